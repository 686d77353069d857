import { describe, expect, test } from 'vitest';
import { VERSION } from '../../src/app/version.js';
import { fixture, project } from '../support/project.js';

const rowsOf = ({ stdout }) => {
  const [header, ...rows] = stdout
    .trim()
    .split('\r\n')
    .map((line) => [...line.matchAll(/"((?:[^"]|"")*)"/g)].map((match) => match[1]));
  return rows.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column]])));
};
const table = async (files, ...args) => rowsOf(await files.run('matrix', '--format', 'csv', ...args));

const feature = (name, owner = 'Desk') => ({
  [`specs/${name}/spec.md`]: `# Lists\n\n## Requirements\n\n- **FR-001**: MUST save\n  - Safety class: **B**\n  - Owner: ${owner}\n- **FR-002**: MUST share\n`,
  [`specs/${name}/plan.md`]: '# Plan\n',
  [`specs/${name}/tasks.md`]: '# Tasks\n\n- [ ] T001 Save (FR-001)\n',
});

describe('--fields', () => {
  test.each([['Safety class,Owner'], ['Safety class， Owner,'], ['Safety class', '--fields', 'Owner']])(
    '%s adds columns after the title',
    async (...given) => {
      const [first, second] = await table(project(feature('001-lists')), '--fields', ...given);
      expect(Object.entries(first).slice(1, 4)).toEqual([
        ['Title', 'MUST save'],
        ['Safety class', 'B'],
        ['Owner', 'Desk'],
      ]);
      expect(second.Owner).toBe('');
    },
  );

  test('takes a name in any letter case, and keeps a value as text', async () => {
    const files = project(feature('001-lists', '=cmd|<b> @all'));
    expect((await table(files, '--fields', 'OWNER'))[0].OWNER).toBe("'=cmd|<b> @all");
    expect((await files.run('matrix', '--fields', 'owner')).stdout).toContain('| `=cmd`\\|`<b>` `@all` |');
  });

  test('gives a wrapped value whole, and not the statement under a short one', async () => {
    const spec = [
      '# Lists\n\n## Requirements\n',
      '- **FR-001**: MUST save the list\n  When it is asked to',
      '  - Rationale: people\n    lose lists',
      '  - Source: the survey of the front desk, the back office and the branch in\n    Leeds',
      '  - Owner: Desk\n    Saving is silent.\n',
    ].join('\n');
    const files = project({ ...feature('001-lists'), 'specs/001-lists/spec.md': spec });
    expect((await table(files, '--fields', 'text,Rationale,Source,Owner'))[0]).toMatchObject({
      text: expect.stringMatching(/^MUST save the list When it is asked to/),
      Rationale: 'people lose lists',
      Source: 'the survey of the front desk, the back office and the branch in Leeds',
      Owner: 'Desk',
    });
  });

  test('has a text for a requirement that is only a story', async () => {
    const files = project({
      '.kiro/specs/lists/requirements.md':
        '# R\n\n### Requirement 1\n\n**User Story:** As a clerk, I save lists\n\n#### Acceptance Criteria\n\n1. It SHALL save\n',
    });
    expect((await table(files, '--fields', 'text'))[0].text).toBe('As a clerk, I save lists');
  });

  test('refuses a field that no requirement has', async () => {
    expect(await project(feature('001-lists')).run('matrix', '--fields', 'Ownr')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no requirement has a field "Ownr"'),
    });
  });
});

describe('--all', () => {
  test('puts every workspace in one table, and adds up their figures', async () => {
    const files = project({ ...feature('001-lists'), ...feature('002-notes') });
    expect((await files.run('matrix')).stderr).toContain('or add --all');
    expect((await table(files, '--all')).map(({ Workspace, ID, T }) => [Workspace, ID, T])).toEqual([
      ['specs/001-lists', 'FR-001', 'T001'],
      ['specs/001-lists', 'FR-002', ''],
      ['specs/002-notes', 'FR-001', 'T001'],
      ['specs/002-notes', 'FR-002', ''],
    ]);
    expect((await files.run('matrix', '--all')).stdout).toContain('- FR→T: 2/4 (50%)');
  });

  test.each(['spec.md', 'tasks.md'])('names a %s that cannot be read, as next does', async (name) => {
    const path = `specs/002-notes/${name}`;
    const files = project({
      ...feature('001-lists'),
      ...feature('002-notes'),
      [path]: Buffer.from([0x23, 0xfa, 0xe9]),
    });
    const Gaps = `cannot read ${name}; tracelint check says why`;
    expect((await table(files, '--all')).at(-1)).toMatchObject({ Workspace: 'specs/002-notes', ID: '', Gaps });
    const alone = await files.run('matrix', 'specs/002-notes');
    if (name === 'spec.md') expect(alone).toMatchObject({ code: 2, stderr: expect.stringContaining(`read ${path}`) });
    else expect(alone.stdout).toContain(`| ${Gaps} |`);
    expect((await files.run('next', 'specs/002-notes')).stdout).toContain(`cannot read ${path}`);
    expect(JSON.parse((await files.run('next', '--format', 'json')).stdout).unread).toEqual([path]);
  });

  test.each([['--all'], ['--fields', 'Owner']])('%s does not go with --write', async (...args) => {
    expect((await fixture('library-loans').run('matrix', '--write', ...args)).code).toBe(2);
  });
});

test('each test has its result', async () => {
  const files = project({
    ...feature('001-lists'),
    'tests/test_lists.py': 'def test_fr_001_saves():\n    pass\n\ndef test_fr_001_twice():\n    pass\n',
    'src/lists.py': '# FR-001\ndef save(): pass\n',
    'junit.xml':
      '<testsuite><testcase classname="tests.test_lists" name="test_fr_001_saves"/><testcase classname="tests.test_lists" name="test_fr_001_twice"><failure/></testcase></testsuite>',
  }).commit();
  expect((await table(files, '--results', 'junit.xml'))[0]).toMatchObject({
    Tests: 'tests/test_lists.py::test_fr_001_twice (failed), tests/test_lists.py::test_fr_001_saves (passed)',
    Result: 'failed',
    Code: 'src/lists.py',
  });
});

describe('what it was made from', () => {
  const treeOf = async (files, ...args) => (await table(files, ...args))[0].Tree;

  test('is the commit, its date and the version, in each form', async () => {
    const files = project(feature('001-lists')).commit();
    const [hash, seconds] = files.git('log', '--format=%H %ct').trim().split(' ');
    const [row] = await table(files);
    expect(row).toMatchObject({ Commit: hash, Tree: 'clean', 'Made by': `tracelint ${VERSION}` });
    expect(Date.parse(row['Commit date'])).toBe(seconds * 1000);
    const line = `Commit: ${hash} · Tree: clean · Commit date: ${row['Commit date']} · Made by: tracelint ${VERSION}`;
    expect((await files.run('matrix')).stdout).toContain(`\n\n${line}\n`);
    await files.run('report', '--output', 'page.html');
    for (const text of [hash, row['Commit date']]) expect(files.read('page.html')).toContain(text);
  });

  test('says so outside git, and before the first commit', async () => {
    const files = project(feature('001-lists'));
    expect((await table(files))[0]).toMatchObject({ Commit: 'none', Tree: '', 'Commit date': '' });
    files.git('init', '--quiet');
    expect((await table(files))[0].Commit).toBe('none');
  });

  test.each([
    ['a changed file', { 'README.md': 'changed' }],
    ['a document that was never added', feature('002-notes')],
    ['a document that git ignores', feature('003-local')],
    ['a configuration that was never added', { 'tracelint.config.yaml': 'version: 1\n' }],
    ['a test that was never added', { 'tests/test_lists.py': '# 001-lists\ndef test_fr_001():\n    pass\n' }],
  ])('%s makes the tree unclean', async (_, more) => {
    const files = project({ ...feature('001-lists'), 'README.md': '', '.gitignore': '003-local/tasks.md\n' }).commit();
    files.write(more);
    expect(await treeOf(files, '--all')).toBe('uncommitted changes');
  });

  test("is not the working directory's commit, for documents that lie elsewhere", async () => {
    const [here, elsewhere] = [project(feature('001-lists')).commit(), project(feature('002-notes'))];
    expect((await table(here, elsewhere.root))[0]).toMatchObject({ Commit: 'none', Tree: '' });
  });

  test('a stray file, the results and the report itself leave it clean, so a second run gives the same bytes', async () => {
    const files = project({ ...feature('001-lists'), 'matrix.md': 'old' }).commit();
    files.write({ 'notes.txt': '', 'junit.xml': '<testsuite><testcase name="FR-001 saves"/></testsuite>' });
    const write = async () => {
      await files.run('matrix', '--results', 'junit.xml', '--output', 'matrix.md');
      return files.read('matrix.md');
    };
    const first = await write();
    expect(first).toContain('Tree: clean');
    expect(await write()).toBe(first);
  });
});
