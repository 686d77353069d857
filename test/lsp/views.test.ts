import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { casesCiting, shop, snapshot } from '../edit/workspace.js';
import { fixture, REPOSITORY } from '../support/project.js';
import { CAPABILITIES, editor } from './editor.js';

const FEATURE = 'specs/001-reading-list';
const [SPEC, TASKS] = [`${FEATURE}/spec.md`, `${FEATURE}/tasks.md`];

describe('symbols', () => {
  test('of a document nest as its items do, or lie flat for an editor with no tree', async () => {
    const folder = fixture('spec-kit-reading-list');
    const [tree, flat] = [await editor(folder), await editor(folder, { capabilities: {} })];
    await Promise.all([tree.open(SPEC), flat.open(SPEC)]);
    const symbols = await tree.askOf('documentSymbol', SPEC);
    expect(symbols.map(({ name, children }) => `${name.split(' ')[0]} ${children.length}`)).toEqual([
      'US1 2',
      'US2 1',
      'FR-001 0',
      'FR-002 0',
      'FR-003 0',
      'SC-001 0',
    ]);
    expect(symbols[3].name).toBe('FR-002 The list MUST hold each book once');
    const listed = await flat.askOf('documentSymbol', SPEC);
    expect(listed).toHaveLength(9);
    expect(listed[1]).toMatchObject({ containerName: symbols[0].name, location: { uri: flat.uriOf(SPEC) } });
  });

  // VS Code refuses a whole outline over one symbol that breaks this.
  test.each(readdirSync(`${REPOSITORY}/fixtures`))('of %s have names, and ranges that hold their IDs', async (name) => {
    const folder = fixture(name);
    const ed = await editor(folder);
    const files = Object.keys(snapshot(folder));
    await Promise.all(files.map((file) => ed.open(file)));
    const all = (symbols) => symbols.flatMap((each) => [each, ...all(each.children)]);
    const symbols = all((await Promise.all(files.map((file) => ed.askOf('documentSymbol', file)))).flat());
    const order = ({ line, character }) => line * 1e6 + character;
    expect(symbols).toHaveLength((await ed.connection.sendRequest('workspace/symbol', { query: '' })).length);
    expect(symbols).not.toEqual([]);
    for (const { name, range, selectionRange } of symbols) {
      const ends = [range.start, selectionRange.start, selectionRange.end, range.end].map(order);
      expect(ends, name).toEqual(ends.toSorted((a, b) => a - b));
      expect(name.trim()).not.toBe('');
    }
  });

  test('of the workspace are found by ID or by words, in files that are not open', async () => {
    const folder = fixture('spec-kit-reading-list');
    const ed = await editor(folder);
    const find = async (query) =>
      (await ed.connection.sendRequest('workspace/symbol', { query })).map(
        ({ name, containerName }) => `${name.split(' ')[0]} ${containerName}`,
      );
    expect(await find('fr2')).toEqual([`FR-002 ${FEATURE}`]);
    expect(await find('link read-only')).toEqual([`FR-003 ${FEATURE}`]);
    folder.write({ 'specs/002-wish-list/spec.md': folder.read(SPEC) });
    await ed.watched('specs/002-wish-list', 1);
    expect(await find('fr2')).toEqual([`FR-002 ${FEATURE}`, 'FR-002 specs/002-wish-list']);
  });
});

describe('lenses', () => {
  const TESTS = 'tests/list.test.ts';
  const results = (second = '') => ({
    'out/junit.xml': `<testsuite><testcase name="FR-001 saves"/><testcase name="FR-001 lists">${second}</testcase></testsuite>`,
  });
  const tested = () =>
    fixture('spec-kit-reading-list').write({
      [TESTS]: "test('FR-001 saves', () => {});\ntest('FR-001 lists', () => {});\n",
      'src/save.ts': '\n// FR-001\n',
    });
  async function opened(folder, options?) {
    const ed = await editor(folder, options);
    await ed.open(SPEC);
    const lensOf = async (id) =>
      (await ed.askOf('codeLens', SPEC)).find(({ range }) => ed.show({ uri: ed.uriOf(SPEC), range }).endsWith(id))
        ?.command;
    const follow = async (id) => ed.connection.sendRequest('workspace/executeCommand', await lensOf(id));
    return { ...ed, follow, titleOf: async (id) => (await lensOf(id))?.title };
  }

  test('count tests, tasks and code, and follow the results and the buffers', async () => {
    const folder = tested();
    const ed = await opened(folder, { args: ['--results', 'out/*.xml'] });
    expect(await ed.titleOf('FR-001')).toBe('2 tests written · 1 task done · 1 place in code');
    folder.write(results());
    await ed.watched('out', 1);
    await ed.open(TASKS);
    await ed.type(TASKS, '[x] T003', '[ ] T003');
    expect(await ed.titleOf('FR-001')).toBe('2 tests passed · 1 task open · 1 place in code');
    await ed.type(SPEC, '# Feature', '\n\n# Feature');
    expect(await ed.titleOf('FR-001')).toBe('2 tests passed · 1 task open · 1 place in code');
    folder.write(results('<failure/>'));
    await ed.watched('out/junit.xml');
    expect(await ed.titleOf('FR-001')).toMatch(/^1 test failed · 1 test passed · /);
  });

  test('see a test that another program writes, and speak Chinese', async () => {
    const folder = tested();
    const ed = await opened(folder, { initializationOptions: { lang: 'zh' } });
    expect(await ed.titleOf('FR-002')).toBe('1 个任务已完成');
    folder.write({ 'tests/once.test.ts': "test('FR-002 once', () => {});\n" });
    await ed.watched('tests/once.test.ts', 1);
    expect(await ed.titleOf('FR-002')).toBe('1 个测试已编写 · 1 个任务已完成');
  });

  test('follow a new link as it is typed, and find the tests of a new item once it is saved', async () => {
    const spec = '.team/spec-lite.md';
    const tests = "test('TC-001 pays', () => {});\ntest('TC-002 refunds', () => {});\n";
    const ed = await editor(shop(casesCiting('AC-001'), { 'pay.test.js': tests }));
    const onSecondCriterion = async () =>
      (await ed.askOf('codeLens', spec)).find(({ range }) => range.start.line === 11).command.title;
    await ed.open(spec);
    expect(await onSecondCriterion()).toBe('no TC');
    await ed.type(spec, 'AC-001 | Case', 'AC-001, AC-002 | Case');
    expect(await onSecondCriterion()).toBe('1 test written');
    await ed.save(spec);
    expect(await onSecondCriterion()).toBe('1 test written');
    await ed.type(spec, 'Case |\n', 'Case |\n| TC-002 | AC-002 | Case |\n');
    await ed.save(spec);
    expect(await onSecondCriterion()).toBe('2 tests written');
  });

  test('name a gap', async () => {
    const ed = await editor(shop(casesCiting('AC-001~008')));
    await ed.open('.team/spec-lite.md');
    const lenses = await ed.askOf('codeLens', '.team/spec-lite.md');
    expect(lenses).toMatchObject([{ range: { start: { line: 18 } }, command: { title: 'no TC', command: '' } }]);
  });

  test('lead any editor to the place that the user chooses', async () => {
    const capabilities = { ...CAPABILITIES, window: { showDocument: { support: true } } };
    const ed = await opened(tested(), { capabilities });
    const [asked, shown] = [[], []];
    ed.connection.onRequest('window/showMessageRequest', ({ actions }) => {
      asked.push(actions.map(({ title }) => title));
      return actions[1];
    });
    ed.connection.onRequest('window/showDocument', ({ uri, selection }) => {
      shown.push(ed.show({ uri, range: selection }).trim());
      return { success: true };
    });
    await ed.follow('FR-001');
    await ed.follow('FR-002');
    expect(asked).toEqual([
      [
        `FR-001 saves (with no result · ${TESTS}:1)`,
        `FR-001 lists (with no result · ${TESTS}:2)`,
        expect.stringMatching(/^T003 .* \(done · .*tasks.md:10\)$/),
        'src/save.ts:2 (Code)',
      ],
    ]);
    expect(shown).toEqual([`${TESTS}:2`, `${TASKS}:5`]);
  });

  test('list the places for an editor that cannot be sent to one', async () => {
    const ed = await opened(tested());
    await ed.follow('FR-002');
    expect(ed.messages).toEqual([expect.stringContaining('tasks.md:5')]);
  });
});

test('the report is the page that the command writes', async () => {
  const folder = fixture('broken').commit();
  await folder.run('report', '--output', 'page.html', '--phase', '3');
  const ed = await editor(folder, { initializationOptions: { phase: 3 } });
  expect(await ed.connection.sendRequest('tracelint/report', { uri: ed.uriOf('.') })).toBe(folder.read('page.html'));
  const commit = folder.git('rev-parse', '--short=7', 'HEAD').trim();
  expect(folder.read('page.html')).toContain(commit);
  await ed.open('.team/spec-lite.md', '- **G-001**: Not yet saved\n');
  const unsaved = await ed.connection.sendRequest('tracelint/report', { uri: ed.uriOf('.') });
  expect([unsaved.includes('Not yet saved'), unsaved.includes(commit)]).toEqual([true, false]);
  await ed.close('.team/spec-lite.md');
  folder.remove('.team');
  await expect(ed.connection.sendRequest('tracelint/report', { uri: ed.uriOf('.') })).rejects.toThrow('no workspace');
});
