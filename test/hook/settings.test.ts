import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CLI, project, REPOSITORY } from '../support/project.js';

const page = readFileSync(join(REPOSITORY, 'docs/claude-code.md'), 'utf8');
const { hooks } = JSON.parse(/```json\n([^`]+)/.exec(page)[1]);

it.skipIf(process.platform === 'win32').each(['PostToolUse', 'SubagentStop', 'Stop'])(
  'the documented command for %s runs in a folder whose name has a space',
  (name) => {
    const folder = project({ 'my app/.team/spec-lite.md': '- G-001: Borrow\n- G-003: Renew\n' });
    const cwd = folder.path('my app');
    mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
    symlinkSync(CLI, join(cwd, 'node_modules/.bin/tracelint'));
    const input = JSON.stringify({
      hook_event_name: name,
      cwd,
      tool_name: 'Edit',
      tool_input: { file_path: join(cwd, '.team/spec-lite.md') },
      last_assistant_message: '## Task Handoff\n\nStatus: DONE\n',
    });
    const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd };
    const { status, stderr } = spawnSync(hooks[name][0].hooks[0].command, {
      shell: true,
      input,
      env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/\[(id\/gap|handoff\/incomplete)\]/)]);
  },
);
