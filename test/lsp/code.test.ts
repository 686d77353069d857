import { expect, test } from 'vitest';
import { fixture } from '../support/project.js';
import { editor } from './editor.js';

const FEATURE = 'specs/001-reading-list';
const [SPEC, TASKS] = [`${FEATURE}/spec.md`, `${FEATURE}/tasks.md`];

async function opened(folder, name, text) {
  const ed = await editor(folder.write({ [name]: text }));
  await ed.open(name);
  return { ...ed, from: async (marked) => (await ed.ask('definition', name, marked))?.map(ed.show) };
}

test.each([
  ['tests/list.test.ts', "test('F‸R-002 holds a book once', () => {});\n", SPEC, 'FR-002'],
  ['tests/test_list.py', 'def test_fr_0‸03_shares():\n    pass\n', SPEC, 'FR-003'],
  ['src/ListTest.java', '@Test\nvoid savesF‸r001() {}\n', SPEC, 'FR-001'],
  ['src/save.go', '// 😀 Implements: FR-001, FR-00‸2\r\nfunc save() {}\r\n', SPEC, 'FR-002'],
  ['db/list.sql', '-- Made by T0‸01\n', TASKS, 'T001'],
])('go to definition from %s, with no spec open', async (name, marked, file, id) => {
  const ed = await opened(fixture('spec-kit-reading-list'), name, marked.replace('‸', ''));
  const line =
    ed
      .text(file)
      .split('\n')
      .findIndex((each) => each.includes(id)) + 1;
  expect(await ed.from(marked)).toEqual([`${file}:${line} ${id}`]);
  expect(ed.published).toEqual([]);
});

test('a Kiro number leads to the criterion, and an OpenSpec title to the scenario', async () => {
  const kiro = await opened(
    fixture('kiro-book-holds'),
    'a.test.js',
    '// Validates: Requirements 1.1, 2.2\nlet a = 1.2;\n',
  );
  expect(await kiro.from(', 2.‸2')).toEqual([expect.stringMatching(/requirements.md:26 /)]);
  expect(await kiro.from('= 1.‸2')).toBeUndefined();
  const titled = await opened(fixture('openspec-renewals'), 'test_loans.py', 'def test_sixth_book():\n    pass\n');
  expect(await titled.from('six‸th')).toEqual(['openspec/specs/loans/spec.md:22 Sixth book']);
});

test('a hover gives the item as its unsaved spec has it, and nothing for a variable or an unknown ID', async () => {
  const name = 'src/save.ts';
  const ed = await opened(fixture('spec-kit-reading-list'), name, 'const fr1 = 1; // FR-001, FR-077\n');
  const hover = (marked) => ed.ask('hover', name, marked);
  const { contents, range } = await hover('FR-‸001');
  expect(ed.show({ uri: ed.uriOf(name), range })).toBe(`${name}:1 FR-001`);
  expect(contents.value).toMatch(/^\*\*FR-001\*\* Members MUST .* · specs\/001-reading-list\n/);
  await ed.open(SPEC);
  await ed.type(SPEC, 'Members MUST be able to save', 'Anybody can save');
  expect((await hover('FR-‸001')).contents.value).toContain('Anybody can save');
  expect([await hover('f‸r1'), await hover('FR-‸077')]).toEqual([null, null]);
});

test('an ID that two features have leads to both, until the file says whose it is', async () => {
  const folder = fixture('spec-kit-reading-list');
  folder.write({ 'specs/002-wish-list/spec.md': folder.read(SPEC) });
  const name = 'tests/a.test.ts';
  const ed = await opened(folder, name, "// Lists\ntest('FR-001 saves', () => {});\n");
  const features = async () => (await ed.from('FR-‸001')).map((place) => place.split('/')[1]);
  expect(await features()).toEqual(['001-reading-list', '002-wish-list']);
  await ed.type(name, 'Lists', '002-wish-list');
  expect(await features()).toEqual(['002-wish-list']);
});

test('typing in code checks no workspace', async () => {
  const folder = fixture('spec-kit-reading-list');
  const ed = await opened(folder, 'src/save.ts', '// FR-001\n');
  await ed.open(SPEC);
  await ed.askOf('codeLens', SPEC);
  folder.edit(TASKS, 'FR-003', 'FR-077');
  await ed.type('src/save.ts', 'FR-001', 'FR-002');
  expect(await ed.problems('id/')).toEqual([]);
  await ed.save('src/save.ts');
  expect(await ed.problems('id/')).toHaveLength(1);
});
