import { spawn } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { casesCiting, SPEC, shop } from '../edit/workspace.js';
import { CLI, project, REPOSITORY } from '../support/project.js';

const PATIENCE = { timeout: 60_000 };

test('Helix, set up as the manual says, shows a finding, jumps and renames', async () => {
  const [, setUp] = /```toml\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, 'docs/editors.md'), 'utf8'));
  const home = project({ '.config/helix/languages.toml': setUp });
  symlinkSync(CLI, home.path('tracelint'));
  const task = '.team/tasks/task-001.md';
  const folder = shop(casesCiting('AC-001~003'), { [task]: 'AC-002 comes before AC-077.\n' }).commit();
  // Helix has no headless mode, so script(1) gives it a terminal.
  const helix = spawn('script', ['-qec', `stty rows 40 cols 160 && exec hx ${task}:1:22`, '/dev/null'], {
    cwd: folder.root,
    env: { PATH: home.root + delimiter + process.env.PATH, HOME: home.root, TERM: 'xterm', LANG: 'C.UTF-8' },
  });
  onTestFinished(() => void helix.kill());
  let drawn = '';
  helix.stdout.on('data', (chunk) => {
    drawn += chunk;
  });
  /** Helix draws only the cells that change, so each look asks for the whole screen again. */
  const press = async (keys, expected) => {
    drawn = '';
    helix.stdin.write(keys);
    const screen = () => {
      if (drawn !== '' && !keys.endsWith('r')) helix.stdin.write(':redraw\r');
      return stripVTControlCharacters(drawn);
    };
    await expect.poll(screen, { ...PATIENCE, interval: 200 }).toContain(expected);
  };

  await press('', 'AC-077 is mentioned and not defined');
  await press('ghgd', 'Criterion 9');
  await press(' r', 'rename-to:');
  helix.stdin.write('\x15AC-010\r:wa\r');
  await expect.poll(() => folder.read(task), PATIENCE).toBe('AC-010 comes before AC-077.\n');
  await expect.poll(() => folder.read(SPEC), PATIENCE).toContain('| AC-001, AC-010, AC-003 |');
});
