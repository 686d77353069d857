import { describe, expect, it } from 'vitest';
import { brief, project, run } from '../support/project.js';
import { testedSpec } from '../support/source.js';

const CONFIG = 'tracelint.config.yaml';
const junit = (...cases) =>
  `<testsuite>${cases.map(([name, body = '']) => `<testcase name="${name}">${body}</testcase>`).join('')}</testsuite>`;
const figures = ({ workspaces }) =>
  workspaces[0].coverage
    .filter(({ to }) => to === 'test' || to === 'code')
    .map(({ from, to, threshold, missing }) => `${from}->${to} ${threshold}: ${missing.join(' ')}`.trim());

function scheme(files, coverage = 'REQ->test: 100, REQ->code: 80', pattern = 'REQ-\\d+', ids = ['REQ-1', 'REQ-2']) {
  return project({
    [CONFIG]: `dialects:\n  - name: own\n    workspace: docs\n    kinds:\n      REQ: { pattern: '${pattern}', in: req.md, role: goal }\n    coverage: { ${coverage} }\n`,
    'docs/req.md': `# Requirements\n\n${ids.map((id) => `- **${id}**: A rule\n`).join('')}`,
    ...files,
  });
}

const SPEC_KIT = {
  '.specify/memory/constitution.md': '# Rules\n',
  'specs/001-loans/spec.md': '# Loans\n\n## Requirements\n\n- **FR-001**: MUST lend\n- **FR-002**: MUST renew\n',
  [CONFIG]: 'thresholds:\n  spec-kit: { FR->test: 100 }\n',
};

describe('coverage by tests', () => {
  const kiro =
    '# R\n\n## Requirements\n\n### Requirement 1\n\n#### Acceptance Criteria\n\n1. It SHALL a\n2. It SHALL b\n';
  const scenario = (title) => `#### Scenario: ${title}\n\n- **WHEN** a\n- **THEN** b\n\n`;
  const openSpec = `# a\n\n## Purpose\n\nA.\n\n## Requirements\n\n### Requirement: Lending\n\nIt SHALL lend.\n\n${scenario('Lends')}${scenario('Renews')}`;
  it.each([
    ['spec-kit', 'FR', SPEC_KIT, 'FR-001', 'FR-002', 'FR-002'],
    ['agent-teams', 'G', { '.team/spec-lite.md': testedSpec('TC-001', 'TC-002') }, 'TC-001', 'TC-002', 'G-001'],
    ['kiro', 'requirement', { '.kiro/specs/a/requirements.md': kiro }, 'Requirements 1.1', 'Requirements 1.2', '1'],
    ['openspec', 'scenario', { 'openspec/specs/a/spec.md': openSpec }, 'lends', 'renews', 'Renews'],
  ])('is a gate in %s', async (dialect, kind, files, first, second, missing) => {
    const folder = project({
      ...files,
      [CONFIG]: `thresholds:\n  ${dialect}: { ${kind}->test: 100 }\n`,
      'a.test.js': `it('${first}', f);`,
    });
    const result = await folder.check();
    expect(figures(result)).toEqual([`${kind}->test 100: ${missing}`]);
    expect(brief(result, 'coverage/threshold')).toEqual([expect.stringMatching(/^error/)]);
    const mended = await folder.write({ 'b.test.js': `it('${second}', f);` }).check();
    expect([figures(mended), brief(mended, 'coverage/threshold')]).toEqual([[`${kind}->test 100:`], []]);
  });

  it('asks for a pass when there are results, and never takes a skipped test', async () => {
    const folder = scheme(
      { 'a.test.js': "it('REQ-1', f);\nit('REQ-2', f);", 'a.xml': junit(['REQ-1']) },
      'REQ->test: 100',
    );
    expect(figures(await folder.check())).toEqual(['REQ->test 100:']);
    const { findings } = await folder.check('--results', 'a.xml');
    expect(findings.map(({ message }) => message)).toContain('REQ-2 has no passing test');
    folder.edit('a.test.js', 'it(', 'it.skip(');
    expect(figures(await folder.check())).toEqual(['REQ->test 100: REQ-1']);
  });

  it('is only a figure until work on the feature has begun', async () => {
    const folder = project(SPEC_KIT);
    expect(figures(await folder.check())).toEqual(['FR->test null: FR-001 FR-002']);
    expect(figures(await folder.check('--phase', '4'))).toEqual(['FR->test 100: FR-001 FR-002']);
    folder.write({ 'specs/001-loans/tasks.md': '# Tasks\n\n- [x] T001 Lend (FR-001)\n' });
    expect(figures(await folder.check())).toEqual(['FR->test 100: FR-001 FR-002']);
    expect(figures(await folder.check('--phase', '3'))).toEqual(['FR->test null: FR-001 FR-002']);
  });

  it('refuses a kind that the dialect does not have', async () => {
    const folder = project({ ...SPEC_KIT, [CONFIG]: 'thresholds:\n  spec-kit: { RF->test: 100 }\n' });
    expect(await folder.run()).toMatchObject({ code: 2, stderr: expect.stringContaining('RF->test') });
  });

  it("yields to a scheme's own kind of that name", async () => {
    const folder = scheme(
      { 'docs/cases.md': '- **T-1**: Covers REQ-1\n', 'a.test.js': "it('REQ-2', f);" },
      'REQ->test: 100',
    );
    folder.edit(CONFIG, '    coverage', "      test: { pattern: 'T-\\d+', in: cases.md, role: test }\n    coverage");
    expect(figures(await folder.check())).toEqual(['REQ->test 100: REQ-2']);
  });
});

describe('coverage by code', () => {
  it.each([
    ['lib/a.dart', "/// Implements: REQ-1/A+B\nvar s = '''\n// REQ-2\n''';"],
    ['src/a.ts', "const url = 'http://x/REQ-2'; /* see\r\n REQ-1 */"],
    ['src/a.py', 'def a():\n    """Lends (REQ-1)."""\n    return "# REQ-2"'],
    ['src/a.rs', "fn a<'x>() {} // REQ-1\n\n#[cfg(test)]\nmod tests {\n    // REQ-2\n    #[test]\n    fn b() {}\n}"],
    ['db/a.sql', "-- REQ-1\nSELECT '-- REQ-2';"],
    ['bin/a.sh', '# REQ-1\n# TODO: REQ-2'],
    ['Dockerfile', '# REQ-1\nRUN echo REQ-2'],
    ['deploy.yaml', '# Implements: REQ-1\n# not REQ-2'],
  ])('counts the comments of %s, and no test', async (path, text) => {
    const folder = scheme({ [path]: text, 'test/a_test.dart': '// Verifies: REQ-2\n' }, 'REQ->code: 80');
    expect(figures(await folder.check())).toEqual(['REQ->code 80: REQ-2']);
  });

  it('gives a comment that several features could claim to the one whose task names its file', async () => {
    const folder = project({
      ...SPEC_KIT,
      [CONFIG]: 'thresholds:\n  spec-kit: { FR->code: 50 }\n',
      'specs/002-holds/spec.md': SPEC_KIT['specs/001-loans/spec.md'],
      'specs/001-loans/tasks.md': '# Tasks\n\n- [x] T001 Write src/a.ts\n',
      'src/a.ts': '// FR-001',
      'src/b.ts': '// FR-002',
    });
    const result = await folder.check();
    expect(figures(result)).toEqual(['FR->code 50: FR-002']);
    expect(result.findings.find(({ message }) => message === 'FR-002 has no code').help).toContain('folder name');
  });
});

describe('tests and code in the views', () => {
  const tagged = () =>
    scheme({
      'src/a.ts': '\n// Implements: REQ-1\n',
      'a.test.js': "// Verifies: REQ-1\nit('lends', f);",
      'a.xml': junit(['lends', '<failure/>']),
    });

  it('are in a trace', async () => {
    const { stdout } = await tagged().run('trace', 'REQ-1', '--results', 'a.xml');
    expect(stdout).toMatch(/Tests\n.*lends \(failed\) +a\.test\.js:2\n\n?Code\n.*src\/a\.ts:2\n/);
  });

  it('are in the matrix', async () => {
    const { stdout } = await tagged().run('matrix', '--results', 'a.xml', '--format', 'csv');
    expect(
      stdout
        .trim()
        .split('\r\n')
        .map((row) => row.split(',', 6).join()),
    ).toEqual([
      '"REQ","Title","Gaps","Tests","Result","Code"',
      '"REQ-1","A rule","no passing test: REQ-1","a.test.js::lends (failed)","failed","src/a.ts"',
      '"REQ-2","A rule","no passing test: REQ-2; no code: REQ-2","","untested",""',
    ]);
  });

  it('are in the graph and the page', async () => {
    const folder = tagged();
    const [first, second] = (await folder.graph()).workspaces[0].items;
    expect(first).toMatchObject({
      tests: [{ name: 'lends', status: 'written', file: 'a.test.js', line: 2 }],
      code: [{ file: 'src/a.ts', line: 2 }],
    });
    expect(second).not.toHaveProperty('code');
    await folder.run('report', '--output', 'a.html');
    expect(folder.read('a.html')).toContain('"code":["src/a.ts:2"]');
  });

  it('stop an agent, though not at each write', async () => {
    const folder = tagged();
    const hook = (event, results) =>
      run(folder.root, ['hook', '--results', results], { stdin: JSON.stringify({ cwd: folder.root, ...event }) });
    const stop = { hook_event_name: 'Stop' };
    const write = {
      hook_event_name: 'PostToolUse',
      tool_name: 'Write',
      tool_input: { file_path: folder.path('docs/req.md') },
    };
    expect(await hook(stop, 'a.xml')).toMatchObject({ code: 2, stderr: expect.stringContaining('"lends"') });
    expect(await hook(write, 'a.xml')).toMatchObject({ code: 0 });
    expect(await hook(stop, 'none.xml')).toMatchObject({ code: 2, stderr: expect.stringContaining('REQ→test') });
    folder.edit(CONFIG, /coverage.*/, '');
    expect(await hook(stop, 'none.xml')).toMatchObject({ code: 1, stderr: expect.stringContaining('matches no file') });
  });
});

describe('IDs with no number', () => {
  const ids = ['REQ-UI-dark-mode', 'REQ-UI-dark', `REQ-UI-${'averyveryverylongwordindeed-'.repeat(4)}name`];
  const slugs = (files) => scheme(files, 'REQ->test: 100', 'REQ-UI-[a-z]+(?:-[a-z]+)*', ids);

  it.each([
    [`// Verifies: ${ids[0]}/A+B\nit('a', f);`, [ids[0]]],
    [`it('${ids[1]}: dims', f);\nit('${ids[2]}', f);`, [ids[1], ids[2]]],
    ['def test_req_ui_dark_mode_dims(): pass', [ids[0]]],
    ["it('a', () => {\n  reqUiDark();\n});", []],
    ["it('REQ-UI-dark-matter', f);", []],
  ])('are found in %j', async (text, named) => {
    const { workspaces } = await slugs({ 'tests/a.js': text }).check();
    expect(workspaces[0].tests[0].written).toEqual(named);
  });

  it('are reported when nothing defines them', async () => {
    const result = await slugs({ 'tests/a.js': "it('REQ-UI-dark-matter', f);" }).check();
    expect(brief(result, 'evidence/')).toEqual(['warning evidence/undefined docs/req.md:1 REQ-UI-dark-matter']);
  });
});

describe('the tests that a matrix names', () => {
  const tests = { 'api/tests/test_a.py': 'class TestA:\n    def test_b(self): pass\n# def test_gone(): pass\n' };
  const matrix = (cell) => `\n## Traceability\n\n| Requirement | Test |\n|---|---|\n| FR-001 | ${cell} |\n`;
  const messages = async (folder) =>
    (await folder.check()).findings.filter(({ rule }) => rule === 'evidence/missing').map(({ message }) => message);

  it.each([
    ['`api/tests/test_a.py::TestA::test_b`, tests\\test_a.py, test_a.py::test_b[1]', []],
    ['tests/test_*.py, test_a.py::test_*, src/absent.py, ~~tests/test_old.py~~, https://x.example/tests/a.py', []],
    ['tests/test_c.py.', ['the matrix names tests/test_c.py, and the project has no such file']],
    ['test_a.py::test_gone', ['the matrix names the test test_gone, which is not in test_a.py']],
  ])('%s', async (cell, expected) => {
    const spec = SPEC_KIT['specs/001-loans/spec.md'] + matrix(cell);
    const folder = project({ ...SPEC_KIT, ...tests, 'specs/001-loans/spec.md': spec });
    expect(await messages(folder)).toEqual(expected);
    expect(await messages(folder.write({ 'specs/001-loans/tasks.md': '# Tasks\n\n- [ ] T001 Test it\n' }))).toEqual([]);
  });

  it('are checked in an own scheme', async () => {
    const folder = scheme(tests);
    folder.edit('docs/req.md', /$/, matrix('tests/test_c.py').replace('FR-001', 'REQ-1'));
    expect(await messages(folder)).toHaveLength(1);
  });
});

it('makes one finding of a matrix whose test files are all absent', async () => {
  const rows = [1, 2, 3, 4, 5].map((number) => `| FR-001 | tests/test_${number}.py |\n`).join('');
  const spec = `- **FR-001**: It MUST lend\n\n## Traceability\n\n| Requirement | Test |\n|---|---|\n${rows}`;
  const { findings } = await project({ 'specs/001-a/spec.md': spec }).check();
  expect(findings.map(({ rule, size }) => `${rule} ${size}`)).toEqual(['evidence/missing 5']);
});
