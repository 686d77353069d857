import { describe, expect, it } from 'vitest';
import { fixture, project, run } from '../support/project.js';

const SILENT = { status: 0, stdout: '', stderr: '' };
const CONFIG = 'tracelint.config.yaml';
const SPEC = '.team/spec-lite.md';
const GAPPED = '## Requirements\n\n- G-001: Borrow a book\n- G-003: Renew a loan\n';
const HANDOFF = `## Task Handoff — TASK-001

**From**: backend-dev
**Status**: DONE
**Deliverables**: src/loan.ts
**Summary**: Loans have a due date
**Downstream notes**: none
`;
const INCOMPLETE = HANDOFF.replace(/\*\*Summary.*\n/, '');

async function hook(input, args = []) {
  // The event says where the project is, so the command starts elsewhere.
  const { code, stdout, stderr } = await run(project().root, ['hook', ...args], { stdin: input });
  return { status: code, stdout, stderr };
}

const send = (folder, event, args?) => hook(JSON.stringify({ session_id: 's', cwd: folder.root, ...event }), args);
const write = (folder, name, tool = 'Write') =>
  send(folder, { hook_event_name: 'PostToolUse', tool_name: tool, tool_input: { file_path: folder.path(name) } });
const stop = (folder, more = {}, args?) =>
  send(folder, { hook_event_name: 'Stop', stop_hook_active: false, ...more }, args);
const finish = (folder, message, more = {}) =>
  stop(folder, { hook_event_name: 'SubagentStop', agent_type: 'dev', last_assistant_message: message, ...more });
const blocked = (text) => ({ status: 2, stdout: '', stderr: expect.stringContaining(text) });

describe('PostToolUse', () => {
  it.each(['Write', 'Edit'])("after %s, tells that workspace's errors with place and remedy", async (tool) => {
    const folder = fixture('seed-library').write({ [SPEC]: GAPPED });
    expect(await write(folder, 'docs/requirements.md', tool)).toEqual(SILENT);
    folder.edit('docs/requirements.md', /\| REQ-03.*\n/, '');
    const { status, stdout, stderr } = await write(folder, 'docs/requirements.md', tool);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      /^tracelint found 1 error:\ndocs\/test-plan.md:13:11 \[id\/undefined\] .*REQ-03.*\n {2}help: .+\n$/,
    );
  });

  it('is silent about warnings, other files, other tools and ignored files', async () => {
    const folder = project({
      [SPEC]: GAPPED,
      'src/loan.ts': '',
      'README.md': '',
      'old/.team/spec-lite.md': GAPPED,
      '.claude/agents/a.md': '---\nname: a\ndescription: b\ntimeout: 3\n---\n',
      [CONFIG]: 'ignore: [old]',
    });
    expect(await write(folder, SPEC)).toEqual(blocked('id/gap'));
    for (const name of ['src/loan.ts', 'README.md', 'old/.team/spec-lite.md', '.claude/agents/a.md'])
      expect(await write(folder, name)).toEqual(SILENT);
    expect(await write(folder, SPEC, 'Read')).toEqual(SILENT);
  });

  it('does not read even the configuration after a write to source code', async () => {
    const folder = project({ [CONFIG]: 'lang: fr', [SPEC]: GAPPED, 'src/loan.ts': '' });
    expect(await write(folder, 'src/loan.ts')).toEqual(SILENT);
    expect((await write(folder, SPEC)).status).toBe(1);
  });

  it("stays under 10,000 characters, with the written file's errors first", async () => {
    const broken = Array.from({ length: 60 }, (_, index) => [
      `.claude/agents/${'a'.repeat(200)}/${'b'.repeat(200)}${index}.md`,
      '---\nname: a\n---\n',
    ]);
    const folder = project({ ...Object.fromEntries(broken), '.claude/agents/z.md': '---\nname: z\n---\n' });
    const { stderr } = await write(folder, '.claude/agents/z.md');
    expect(stderr.length).toBeLessThan(10_000);
    expect(stderr).toMatch(/^tracelint found 61 errors:\n.claude\/agents\/z.md:[\s\S]+\nand \d+ more; .*\n$/);
  });
});

describe('Stop', () => {
  it('is silent when all is clean, or there is no workspace', async () => {
    expect(await stop(fixture('seed-library'))).toEqual(SILENT);
    expect(await stop(project())).toEqual(SILENT);
  });

  it('sends the agent back once', async () => {
    const folder = project({ [SPEC]: GAPPED });
    expect(await stop(folder)).toEqual(blocked(`${SPEC}:4:3 [id/gap]`));
    expect(await stop(folder, { stop_hook_active: true })).toEqual(SILENT);
  });

  it('finds the workspaces from a folder of source code', async () => {
    const folder = project({ [SPEC]: GAPPED, 'src/loan.ts': '' }).commit();
    expect(await stop(folder, { cwd: folder.path('src') })).toEqual(blocked(`../${SPEC}:4:3`));
  });

  it('does not hold the agent to what a baseline records', async () => {
    const folder = project({ [SPEC]: GAPPED });
    const args = ['--baseline', 'known.json'];
    await folder.run(...args, '--update-baseline');
    expect(await stop(folder, {}, args)).toEqual(SILENT);
    expect(await stop(folder.write({ [SPEC]: `${GAPPED}- G-005: Pay a fine\n` }), {}, args)).toEqual(blocked('G-004'));
  });

  it('speaks the language that it is asked to', async () => {
    expect(await stop(project({ [SPEC]: GAPPED }), {}, ['--lang', 'zh'])).toEqual(blocked('之前缺少'));
  });
});

describe('SubagentStop', () => {
  it('sends an incomplete handoff back once, naming what is missing', async () => {
    const folder = project();
    expect(await finish(folder, `All done.\n\n${HANDOFF}`)).toEqual(SILENT);
    expect(await finish(folder, `All done.\n\n${INCOMPLETE}`)).toEqual(blocked('lacks Summary'));
    expect(await finish(folder, INCOMPLETE, { stop_hook_active: true })).toEqual(SILENT);
  });

  it("leaves alone a message with no handoff, and the workspace's own errors", async () => {
    const folder = project({ [SPEC]: GAPPED });
    expect(await finish(folder, 'The bug is in loan.ts.')).toEqual(SILENT);
    expect(await finish(folder, undefined)).toEqual(SILENT);
  });

  it('takes a fenced handoff for an example, unless it is the whole message', async () => {
    const fenced = `\`\`\`md\n${INCOMPLETE}\`\`\`\n`;
    expect(await finish(project(), `The template starts like this:\n\n${fenced}`)).toEqual(SILENT);
    expect(await finish(project(), fenced)).toEqual(blocked('lacks Summary'));
  });

  it('looks the task up in the workspace, from a folder below it too', async () => {
    const folder = fixture('library-loans').write({ 'src/loan.ts': '' }).commit();
    const cwd = folder.path('src');
    expect(await finish(folder, HANDOFF, { cwd })).toEqual(SILENT);
    expect(await finish(folder, HANDOFF.replace('001', '099'), { cwd })).toEqual(blocked('TASK-099'));
  });

  it('holds an agent type to its configured template', async () => {
    const folder = project({ [CONFIG]: 'agentTemplates:\n  dev: task\n  reviewer: [qa-pass, qa-fail]\n' });
    const pass = '## QA PASS — TASK-001\n\nReviewer: me\nVerdict: APPROVED\nScope: loans\n\n### Passed\n\n- due date\n';
    expect(await finish(folder, 'Done.')).toEqual(blocked('no Task Handoff heading'));
    expect(await finish(folder, 'Done.', { agent_type: 'crew:dev' })).toEqual(blocked('no Task Handoff heading'));
    expect(await finish(folder, `Here:\n\n\`\`\`\n${HANDOFF}\`\`\`\n`)).toEqual(SILENT);
    expect(await finish(folder, 'Done.', { agent_type: 'constructor' })).toEqual(SILENT);
    expect(await finish(folder, HANDOFF, { agent_type: 'reviewer' })).toEqual(blocked('no QA PASS / QA FAIL heading'));
    expect(await finish(folder, pass, { agent_type: 'reviewer' })).toEqual(SILENT);
  });
});

describe('its own failure exits 1, and never blocks', () => {
  const failed = (text) => ({ status: 1, stdout: '', stderr: expect.stringMatching(`^tracelint: .*${text}.*\n$`) });

  it.each([
    ['', 'empty'],
    ['{"hook_event_name":', 'not JSON'],
    ['[]', 'not an object'],
    ['null', 'not an object'],
    ['{}', 'hook_event_name is absent'],
    ['{"hook_event_name":"Stop","cwd":7}', 'cwd is not a string'],
    ['{"hook_event_name":"PostToolUse","tool_name":"Write"}', 'file_path is absent'],
    ['{"hook_event_name":"SubagentStop","last_assistant_message":{}}', 'not a string'],
    [Buffer.from([0xff, 0xfe]), 'not UTF-8'],
  ])('on the input %j', async (input, reason) => {
    expect(await hook(input)).toEqual(failed(reason));
  });

  it('on a bad option or configuration', async () => {
    const folder = project({ [SPEC]: GAPPED });
    expect(await stop(folder, {}, ['--colour'])).toEqual(failed('unknown option'));
    expect(await stop(folder.write({ [CONFIG]: 'lang: fr' }))).toEqual(failed('lang'));
  });
});

it('is silent on an event that it does not know', async () => {
  expect(await send(project({ [SPEC]: GAPPED }), { hook_event_name: 'SessionStart' })).toEqual(SILENT);
});
