import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { toString as textOf } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { markdownTable, markdownText } from '../../src/report/markdown-text.js';
import { printable } from '../../src/report/printable.js';
import { cases, someCriteria, team, testcases, times } from '../support/agent-teams.js';
import { fixture, project, run } from '../support/project.js';
import { runsOf } from '../support/runs.js';

const SPEC = '.team/spec-lite.md';
const ODD_FOLDER = '::a, b:%0A @team `<b>` & ##[x]\n::y';
const ODD_TEXT = '@octocat #12 <img src=x> [a](b) *c* :tada: www.example.com ##[error]d ]]> \x1b[31m \uffff | `e';

/** A workspace whose folder's name, and a line that a finding quotes, are full of other formats' syntax. */
function oddWorkspace() {
  const spec = fixture('broken').read(SPEC).replace('## 验收标准', `[NEEDS CLARIFICATION: ${ODD_TEXT}\n\n$&`);
  return project({ [`${ODD_FOLDER}/${SPEC}`]: spec }).commit();
}

const report = async ({ root }, format, ...args) => (await run(root, ['--format', format, ...args])).stdout;
const fromSubfolder = (format) => report({ root: fixture('broken').commit().path('.team') }, format);

const parseMarkdown = (text) => unified().use(remarkParse).use(remarkGfm).parse(text);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

function parseJunit(xml) {
  expect(XMLValidator.validate(xml)).toBe(true);
  const isArray = (name) => name === 'testsuite' || name === 'testcase';
  const options = { ignoreAttributes: false, attributeNamePrefix: '', htmlEntities: true, isArray };
  const { testsuites } = new XMLParser(options).parse(xml);
  return { ...testsuites, cases: testsuites.testsuite.flatMap(({ testcase }) => testcase) };
}

describe('github', () => {
  test("gives each finding as an annotation, from the repository's root, and then the verdict", async () => {
    const lines = (await fromSubfolder('github')).trimEnd().split('\n');
    expect(lines.map((line) => line.split(' ')[0])).toEqual(['::error', '::warning', '::error', '::error', 'FAIL']);
    expect(lines[0]).toContain('2/3 (66.6%25)');
    expect(lines[3]).toContain(
      `file=${SPEC},line=33,endLine=33,col=24,endColumn=30,title=id/undefined::TC-003 tests AC-040, which is not defined%0A`,
    );
  });

  test('a note is a notice', async () => {
    const repository = fixture('broken').write({ 'tracelint.config.yaml': 'rules:\n  id/gap: note\n' });
    expect(await report(repository, 'github')).toMatch(/^::notice .*title=id\/gap::/m);
  });

  test('no name or text ends a property or starts a command', async () => {
    const repository = oddWorkspace();
    const output = await report(repository, 'github');
    const commands = output.trimEnd().split('\n').slice(0, -1);
    expect(commands).toHaveLength((await repository.check()).findings.length);
    for (const line of commands) expect(line).toMatch(/^::\w+ file=[^,:]*%2C b%3A%250A[^,:]*(,\w+=[^,:]+)+::/);
    expect(output).toContain('@octocat');
    expect(output).not.toContain('##[');
  });
});

describe('gitlab', () => {
  test('is a Code Quality array, with a fingerprint of its own for each finding', async () => {
    const issues = JSON.parse(await fromSubfolder('gitlab'));
    expect(issues.map(({ severity }) => severity)).toEqual(['major', 'minor', 'major', 'major']);
    expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(4);
    expect(issues[3]).toMatchObject({
      description: 'TC-003 tests AC-040, which is not defined',
      check_name: 'id/undefined',
      location: { path: SPEC, lines: { begin: 33 } },
    });
  });

  test('is empty on a clean run', async () => {
    expect(await report(fixture('password-reset'), 'gitlab')).toBe('[]\n');
  });
});

describe('junit', () => {
  test('has a case for each finding, and errors fail', async () => {
    const { tests, failures, cases } = parseJunit(await fromSubfolder('junit'));
    expect([tests, failures, new Set(cases.map(({ name }) => name)).size]).toEqual(['4', '3', 4]);
    expect(cases[3].failure['#text']).toContain(`${SPEC}:33:24: error: TC-003 tests AC-040`);
  });

  test('has one passing case on a clean run', async () => {
    expect(parseJunit(await report(fixture('password-reset'), 'junit'))).toMatchObject({ tests: '1', failures: '0' });
  });

  test.each([
    [[], '0'],
    [['--max-warnings', '0'], '1'],
    [['--max-warnings', '0', '--quiet'], '1'],
  ])('one warning with %j gives %s failures', async (args, failures) => {
    const repository = fixture('password-reset');
    repository.edit(SPEC, '| TC-002 | AC-001', '| TC-002 | AC-1');
    expect(parseJunit(await report(repository, 'junit', ...args)).failures).toBe(failures);
  });

  test('keeps any text as text', async () => {
    const xml = await report(oddWorkspace(), 'junit');
    expect(JSON.stringify(parseJunit(xml).cases)).toContain('@octocat #12 <img src=x>');
    expect(xml.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\uffff]|<img|##\[|\]\]>/u);
  });
});

describe('markdown', () => {
  const ACTIVE = /@|#\d|:\w+:|www\.|:\/\/|\$|GH-\d|\b[0-9a-f]{7,}\b/;

  test('gives the verdict, the coverage, and the findings by severity', async () => {
    const text = await fromSubfolder('markdown');
    const headings = parseMarkdown(text).children.filter(({ type }) => type === 'heading');
    expect(headings.map((heading) => textOf(heading))).toEqual(['tracelint: FAIL', 'Errors (3)', 'Warnings (1)']);
    expect(text).toContain('**AC→TC 2/3 66.6%** (needs 70%)');
    expect(text).toContain(`- \`${SPEC}:33\` TC-003 tests AC-040, which is not defined`);
  });

  test('gives the test results, where they were read', async () => {
    const xml = '<testsuite><testcase name="TC-001 asks for a link"/></testsuite>';
    const repository = fixture('password-reset').write({ 'results.xml': xml });
    expect(await report(repository, 'markdown', '--results', 'results.xml')).toMatch(/<br>tests +TC 1 passed/);
  });

  test('no name or text becomes markup or a mention', async () => {
    const nodes = nodesOf(parseMarkdown(await report(oddWorkspace(), 'markdown')));
    const valuesOf = (wanted) => nodes.filter(({ type }) => type === wanted).map(({ value }) => value);
    expect(valuesOf('inlineCode')).toEqual(expect.arrayContaining(['@octocat', '@team', '#12']));
    expect(valuesOf('text').join(' ')).not.toMatch(ACTIVE);
    expect(new Set(valuesOf('html'))).toEqual(new Set(['<br>']));
    expect(nodes.filter(({ type }) => ['link', 'image', 'emphasis'].includes(type))).toEqual([]);
  });

  test('any text renders as itself, in a table cell too', () => {
    const pieces = [...'\\`|*_~[]()<>&#@!$:;/. \n-1a需', 'www.', 'http://', 'amp;', 'GH-', 'a.co', 'abc1234'];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), (parts) => {
      const text = `x ${parts.join('')} x`;
      const [, row] = parseMarkdown(markdownTable(['a'], [[markdownText(text)]]).join('\n')).children[0].children;
      expect(row.children).toHaveLength(1);
      expect(textOf(row)).toBe(printable(text));
      for (const { type, value } of row.children[0].children) {
        if (type !== 'inlineCode') expect([type, value]).toEqual(['text', expect.not.stringMatching(ACTIVE)]);
      }
    });
    fc.assert(property, { seed: 6, numRuns: runsOf(1500) });
  });

  test("stays within a step summary's size, and says what it left out", async () => {
    const rows = times(6000, (n) => `TC-${n + 999} | AC-${n + 999} | Title | Expected`);
    const text = await report(team({ 'testcases.md': testcases(someCriteria(1), cases(...rows)) }), 'markdown');
    expect(Buffer.byteLength(text)).toBeLessThan(1024 * 1024);
    expect(text).toMatch(/^\d+ errors not shown/m);
  });
});

describe('several formats in one run', () => {
  test('each file gets what its format alone would print', async () => {
    const repository = fixture('broken');
    const names = ['github', 'gitlab', 'junit', 'markdown'];
    const { code, stdout } = await repository.run(...names.flatMap((name) => ['--format', `${name}:out/${name}`]));
    expect([code, stdout]).toEqual([1, await report(repository, 'text')]);
    for (const name of names) expect(repository.read(`out/${name}`)).toBe(await report(repository, name));
  });

  test('two cannot share a file', async () => {
    const repository = fixture('broken');
    const { code, stderr } = await repository.run('--format', 'junit:out', '--format', 'gitlab:./out');
    expect([code, existsSync(repository.path('out'))]).toEqual([2, false]);
    expect(stderr).toContain('two reports');
  });

  test('none overwrites a document', async () => {
    const repository = fixture('broken');
    const before = repository.read(SPEC);
    expect((await repository.run('--format', `markdown:${SPEC}`)).stderr).toContain('would overwrite');
    expect(repository.read(SPEC)).toBe(before);
  });
});
