import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { casesCiting, SPEC, shop, snapshot } from '../edit/workspace.js';
import { fixture } from '../support/project.js';
import { editor } from './editor.js';

const TASK = '.team/tasks/task-001.md';

async function opened(folder, name = SPEC, options?) {
  const ed = await editor(folder, options);
  await ed.open(name);
  return ed;
}

test('go to definition, from a reference, a short entry and the sign of a range', async () => {
  const ed = await opened(shop('', { [TASK]: '# Pay\n\nCovers ac-2 and AC-004~006, not AC-077.\n\nAC: ac-2\n' }), TASK);
  const from = async (marked) => (await ed.ask('definition', TASK, marked))?.map(ed.show);
  expect(await from('AC: a‸c-2')).toEqual([`${SPEC}:12 AC-002`]);
  expect(await from('~00‸6')).toEqual([`${SPEC}:16 AC-006`]);
  await ed.type(TASK, '~006', ' to AC-006');
  expect(await from('t‸o AC')).toEqual([`${SPEC}:14 AC-004`, `${SPEC}:15 AC-005`, `${SPEC}:16 AC-006`]);
  expect(await from('AC-0‸77')).toBeUndefined();
  expect(await from('Co‸vers')).toBeUndefined();
});

test('references include other files and the ranges that take the item in', async () => {
  const ed = await opened(shop(casesCiting('AC-001~003'), { [TASK]: '- [ ] AC-002: paid\n' }));
  const find = async (includeDeclaration) =>
    (await ed.ask('references', SPEC, '| ‸AC-002', { context: { includeDeclaration } })).map(ed.show);
  expect(await find(false)).toEqual([`${SPEC}:25 AC-001~003`, `${TASK}:1 AC-002`]);
  expect(await find(true)).toEqual([`${SPEC}:12 AC-002`, ...(await find(false))]);
});

describe('hover', () => {
  test("gives the item's text and coverage, as the buffer has them", async () => {
    const ed = await opened(fixture('password-reset'));
    const hover = async () => (await ed.ask('hover', SPEC, '| AC-0‸05 | G-001')).contents.value;
    expect(await hover()).toContain('**AC-005** A reset signs the member out everywhere');
    expect(await hover()).toMatch(/- ✓ covered by TC-\d+/);
    expect(await hover()).toContain('- linked to G-001');
    await ed.type(SPEC, '| AC-005 | API', '| AC-004 | API');
    expect(await hover()).toContain('- ✗ not covered by any TC');
  });

  test("keeps a spec's markup as text, and hides a secret", async () => {
    const secret = `ghp_${'a1B2'.repeat(9)}`;
    const ed = await opened(shop(`### API-001: \\[a\\](b) &lt;img&gt;\n\n\`\`\`\n${secret}\n\`\`\`\n`));
    const { value } = (await ed.ask('hover', SPEC, 'API‸-001')).contents;
    expect(value).toMatch(/^\*\*API-001\*\* \\\[a\\\]\(b\) \\<img\\>\n\n````markdown\n[\s\S]*\n````$/);
    expect(value).not.toContain(secret);
  });
});

describe('completion', () => {
  const complete = async (ed, marked, context?) => (await ed.ask('completion', SPEC, marked, { context }))?.items ?? [];

  test('offers the IDs that fit what is typed, then the next unused one', async () => {
    const ed = await opened(shop('- **G-002**: Refunds\n- ~~**G-003**~~: Gone\n\n依据g-。\n'));
    const items = await complete(ed, '依据g-‸');
    expect(items.map(({ label, detail }) => `${label} ${detail}`)).toEqual([
      'G-001 Buyers can pay',
      'G-002 Refunds',
      'G-004 the next unused ID',
    ]);
    await ed.apply({ changes: { [ed.uriOf(SPEC)]: [items[1].textEdit] } });
    expect(ed.text(SPEC)).toContain('依据G-002。');
  });

  test('does not count a half-typed definition, and stays shut on a bullet', async () => {
    const ed = await opened(shop('-\n'));
    await ed.type(SPEC, 'Criterion 9 |\n', 'Criterion 9 |\n| AC-01 |\n');
    expect((await complete(ed, '| AC-01‸ |')).map(({ label }) => label)).toEqual(['AC-010']);
    expect(await complete(ed, '\n-‸\n', { triggerKind: 2, triggerCharacter: '-' })).toEqual([]);
    expect((await complete(ed, '\n-‸\n', { triggerKind: 1 })).length).toBeGreaterThan(9);
  });
});

describe('rename', () => {
  test('makes the same files as the command, a moved one included', async () => {
    const [folder, twin] = [fixture('library-loans'), fixture('library-loans')];
    const name = '.team/tasks/task-002.md';
    const ed = await opened(folder, name);
    expect(await ed.ask('prepareRename', name, '[task-‸001')).toMatchObject({ placeholder: 'TASK-001' });
    await ed.apply(await ed.ask('rename', name, '[task-‸001', { newName: 'TASK-004' }));
    folder.write({ [name]: ed.text(name) });
    await twin.run('rename', 'TASK-001', 'TASK-004');
    expect(existsSync(folder.path('.team/tasks/task-004.md'))).toBe(true);
    expect(snapshot(folder)).toEqual(snapshot(twin));
  });

  test('works on the buffer, and on a closed file as it is now', async () => {
    const folder = shop(casesCiting('AC-001'), { [TASK]: 'AC-002\n' });
    const ed = await opened(folder, SPEC, { capabilities: {} });
    await ed.type(SPEC, 'TC-001 | AC-001', 'TC-001 | AC-001~003');
    await ed.diagnostics();
    folder.write({ [TASK]: 'Moved down.\n\nAC-002\n' });
    await ed.apply(await ed.ask('rename', SPEC, '| AC-‸002', { newName: 'AC-010' }));
    expect(ed.text(SPEC)).toContain('| AC-001, AC-010, AC-003 |');
    expect(folder.read(TASK)).toBe('Moved down.\n\nAC-010\n');
  });

  test('says why it refuses', async () => {
    const ed = await opened(shop('See TASK-001.\n', { [TASK]: '# Pay\n' }), SPEC, { capabilities: {} });
    await expect(ed.ask('rename', SPEC, 'AC-‸002', { newName: 'AC-003' })).rejects.toThrow('AC-003 is taken');
    await expect(ed.ask('rename', SPEC, 'TASK‸', { newName: 'TASK-002' })).rejects.toThrow('this editor cannot');
    expect(await ed.ask('prepareRename', SPEC, 'Sh‸op')).toBeNull();
  });
});

describe('code actions', () => {
  const actions = (ed, marked, only) => ed.ask('codeAction', SPEC, marked, { context: { diagnostics: [], only } });

  test.each([
    ['a loose spelling', casesCiting('ac-2'), 'ac-‸2', 'Change to AC-002', true],
    ['an undefined ID', casesCiting('AC-030'), 'AC-‸030', 'Change to AC-003', false],
    [
      'a duplicate',
      casesCiting('AC-001', 'AC-002').replace('TC-002', 'TC-001'),
      'TC-001‸ | AC-002',
      'Change to TC-002',
      false,
    ],
  ])('mend %s', async (_, rest, marked, title, isPreferred) => {
    const ed = await opened(shop(rest));
    const offered = await actions(ed, marked, ['quickfix']);
    expect(offered).toMatchObject([{ title, isPreferred }]);
    await ed.apply(offered[0].edit);
    expect(await ed.problems('id/')).toEqual([]);
  });

  test('fix all applies the safe fixes and no guess', async () => {
    const ed = await opened(shop(casesCiting('ac-1', 'AC-2,3', 'AC-030')));
    const [all] = await actions(ed, '‸# Shop', ['source.fixAll']);
    await ed.apply(all.edit);
    expect(ed.text(SPEC)).toContain(casesCiting('AC-001', 'AC-002,003', 'AC-030'));
  });
});
