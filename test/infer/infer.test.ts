import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { brief, project, run } from '../support/project.js';

const CONFIG = 'tracelint.config.yaml';
const WORDS = [
  'Lend a book',
  'Return it late',
  'Renew by phone',
  'Reserve a title',
  'Pay the fine',
  'Close an account',
];
const OTHER_WORDS = ['Water seedlings', 'Harvest pumpkins', 'Compost clippings', 'Mulch borders'];
const lines = (count, line, words = WORDS) =>
  `${Array.from({ length: count }, (_, at) => line(at + 1, words[at])).join('\n')}\n`;
const table = (header, rows) => `| ${header} |\n|${'---|'.repeat(header.split('|').length)}\n${rows}`;
const needs = (count = 4, words = WORDS) => lines(count, (n, title) => `- **REQ-0${n}**: ${title}`, words);
const each = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, at) => file(at + 1, WORDS[at])));

const LIBRARY = {
  'docs/requirements.md': `# Needs\n\n${needs()}`,
  'docs/test-plan.md': `# Tests\n\n${table(
    'ID | Covers | Title',
    lines(4, (n) => `| TC-UI-0${n} | REQ-0${n === 4 ? 9 : n} | Case |`),
  )}`,
  'docs/templates/requirement.md': '- **REQ-00**: What it does\n',
};
const AGENT = { '.claude/agents/reader.md': '---\nname: reader\ndescription: Reads\n---\n\nRead.\n' };
const counts = async (files) => (await project(files).check()).workspaces.map((workspace) => workspace.counts);

describe('with no configuration', () => {
  it('says what it inferred, and only warns', async () => {
    const folder = project(LIBRARY);
    const result = await folder.check();
    expect(result).toMatchObject({
      code: 0,
      workspaces: [{ dialect: 'inferred', counts: { REQ: 4, TC: 4 }, files: 2 }],
    });
    expect(brief(result)).toEqual([
      'warning coverage/uncovered docs/requirements.md:6 REQ-04',
      'warning id/undefined docs/test-plan.md:8 REQ-09',
    ]);
    const { stdout } = await folder.run();
    expect(stdout).toContain('REQ: 4, such as REQ-01, in docs/requirements.md');
    expect(stdout).toContain('tracelint init --infer');
  });

  it('makes notes of an unknown ID in prose, and of an open question', async () => {
    const more = '\n## Plans\n\nWe will look at REQ-07 in spring.\n\n## Open questions\n\n- Who pays the fine?\n';
    const result = await project({
      ...LIBRARY,
      'docs/requirements.md': LIBRARY['docs/requirements.md'] + more,
    }).check();
    expect(brief(result).filter((line) => line.startsWith('note'))).toEqual([
      'note id/undefined docs/requirements.md:10 REQ-07',
      'note doc/open-question docs/requirements.md:14',
    ]);
  });

  it('only warns where a rule is configured as an error', async () => {
    const folder = project({ ...LIBRARY, [CONFIG]: 'rules: { id/undefined: error }\n' });
    expect((await folder.check()).summary).toMatchObject({ errors: 0, warnings: 2 });
  });

  it('reads the same with CRLF and a byte order mark', async () => {
    const saved = Object.entries(LIBRARY).map(([name, text]) => [name, `\ufeff${text.replaceAll('\n', '\r\n')}`]);
    expect(await project(Object.fromEntries(saved)).check()).toEqual(await project(LIBRARY).check());
  });

  it.each([
    ['trace', 'REQ-01'],
    ['matrix'],
    ['graph'],
    ['check', 'docs'],
    ['check', 'docs/test-plan.md'],
    ['--dialect', 'inferred'],
  ])('serves %s %s', async (...args) => {
    expect(await project(LIBRARY).run(...args)).toMatchObject({ code: 0, stdout: expect.stringContaining('TC-UI-01') });
  });

  it.each([['--phase', '3'], ['--fix'], ['--since', 'HEAD'], ['--dialect', 'kiro']])(
    'does not guess under %s',
    async (...args) => {
      const { code, stderr } = await project(LIBRARY)
        .commit()
        .run(...args);
      expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('"tracelint init --infer"') });
    },
  );

  it('does not guess for staged files, or in the hook', async () => {
    const folder = project({ 'README.md': '# Desk\n' }).commit().write(LIBRARY);
    folder.git('add', '--all');
    expect((await folder.check('--staged')).workspaces).toEqual([]);
    const event = {
      hook_event_name: 'PostToolUse',
      tool_name: 'Write',
      cwd: folder.root,
      tool_input: { file_path: folder.path('docs/test-plan.md') },
    };
    expect(await run(folder.root, ['hook'], { stdin: JSON.stringify(event) })).toEqual({
      code: 0,
      stdout: '',
      stderr: '',
    });
  });

  it('looks beside agent files, and not beside a workspace', async () => {
    const dialects = async (more) =>
      (await project({ ...LIBRARY, ...more }).check()).workspaces.map(({ dialect }) => dialect);
    expect(await dialects(AGENT)).toEqual(['claude-agents', 'inferred']);
    expect(await dialects({ '.team/spec.md': '# Desk\n\n- G-001: Lend\n' })).toEqual(['agent-teams']);
  });

  it('leaves alone what is left of GSD once every milestone is closed', async () => {
    const { stderr } = await project({ '.planning/phases/requirements.md': LIBRARY['docs/requirements.md'] }).run();
    expect(stderr).toContain('no workspace found');
  });

  it('heeds `ignore`', async () => {
    expect((await project({ ...LIBRARY, [CONFIG]: 'ignore: [docs]\n' }).run()).code).toBe(2);
  });
});

describe('what it finds', () => {
  it.each([
    ['a file for each item', each(3, (n, title) => [`needs/req-00${n}-x.md`, `# ${title}\n`]), { REQ: 3 }],
    ['IDs in front matter', each(3, (n, title) => [`stories/${title}.md`, `---\nid: US-${n}\n---\n`]), { US: 3 }],
    [
      'areas before the prefix',
      { 'srs.md': lines(4, (n, title) => `## ${n > 2 ? 'PAY' : 'AUTH'}_FR00${n} ${title}`) },
      { FR: 4 },
    ],
    [
      'slugs',
      { 'spec/prd.md': lines(4, (_, title) => `## LIB-${title.toLowerCase().replaceAll(' ', '-')}: ${title}`) },
      { LIB: 4 },
    ],
    [
      'areas as prefixes, in a matrix alone',
      {
        'docs/rtm.md': table(
          'ID | Requirement',
          lines(6, (n, title) => `| ${n > 3 ? 'PAY' : 'LOAN'}-0${((n - 1) % 3) + 1} | ${title} |`),
        ),
      },
      { REQ: 6 },
    ],
    [
      'a whole and its parts',
      each(3, (n) => [`requirements/REQ-00${n}.md`, lines(2, (part, title) => `- REQ-00${n}-00${part}: ${title}`)]),
      { REQ: 3, 'REQ-part': 6 },
    ],
    [
      'numbers that start again under each story',
      {
        'stories.md': lines(
          3,
          (n, title) => `## US-${n} ${title}\n\n${lines(3, (at, words) => `- AC-${at}: ${words}`)}`,
        ),
      },
      { US: 3, AC: 9 },
    ],
    ['a name that is no glob', { 'docs [v2]/requirements (new).md': needs() }, { REQ: 4 }],
  ])('%s', async (_, files, expected) => {
    expect(await counts(files)).toEqual([expected]);
  });

  it.each([
    ['folder', ['features/desk/needs.md', 'features/garden/needs.md']],
    ['file', ['prd/desk.md', 'prd/garden.md', 'prd/yard.md']],
  ])('numbers that start again in each %s', async (_, paths) => {
    const files = Object.fromEntries(paths.map((path, at) => [path, at === 0 ? needs() : needs(3, OTHER_WORDS)]));
    expect(await counts(files)).toEqual(paths.map((_, at) => ({ REQ: at === 0 ? 4 : 3 })));
  });

  it('takes neither a copy, a translation nor a matrix for a home', async () => {
    const rows = (count, words) =>
      table(
        'ID | Title',
        lines(count, (n, title) => `| FR-0${n} | ${title} |`, words),
      );
    const files = {
      'docs/srs.md': rows(4),
      'docs/export/srs.md': rows(4),
      'docs/srs.fr.md': rows(4, OTHER_WORDS),
      'docs/traceability.md': table('ID | Test', ['01', '02', '03', '07'].map((n) => `| FR-${n} | yes |\n`).join('')),
    };
    expect(brief(await project(files).check())).toEqual([
      'warning matrix/incomplete docs/traceability.md:1 FR-04',
      'warning id/undefined docs/traceability.md:6 FR-07',
    ]);
  });

  it('more prefixes than one pattern can hold', async () => {
    const areas = Array.from({ length: 60 }, (_, at) => `AREA${String.fromCharCode(65 + (at % 26), 65 + at / 26)}`);
    const text = areas.map((area) => lines(3, (n, title) => `- ${area}-0${n}: ${title}`)).join('');
    const [found] = await counts({ 'requirements.md': text });
    expect(Object.values(found).reduce((a, b) => a + b)).toBe(180);
  });

  it('gives up a kind most of whose IDs it finds no home for', async () => {
    const cited = lines(6, (n, title) => `- **REQ-0${n}**: ${title}, shown by TC-1${n}`);
    const files = { 'docs/requirements.md': cited, 'docs/tests.md': lines(3, (n, title) => `- TC-0${n}: ${title}`) };
    expect(await project(files).check()).toMatchObject({ findings: [], workspaces: [{ files: 2 }] });
    expect(await counts(files)).toEqual([{ REQ: 6 }]);
  });

  it('leaves out a file that numbers items of its own', async () => {
    const flows = lines(6, (n, title) => `## REQ-0${n + 1}: ${title}\n`);
    const files = { 'docs/needs/requirements.md': needs(5), 'docs/flows/desk.md': flows };
    expect(await project(files).check()).toMatchObject({ findings: [], workspaces: [{ files: 1 }] });
  });

  it('reports two files of one ID', async () => {
    const files = {
      ...each(3, (n, title) => [`needs/REQ-${n}.md`, `# ${title}\n`]),
      'needs/REQ-2-again.md': '# Again\n',
    };
    expect(brief(await project(files).check())).toEqual([expect.stringMatching(/^warning id\/duplicate .* REQ-2$/)]);
  });

  it.each([
    ['openfasttrace', { 'doc/spec.md': lines(3, (n, title) => `### ${title}\n\`req~step${n}~1\`\n`) }, { req: 3 }],
    ['tracey', { 'doc/spec.md': lines(3, (n, title) => `r[desk.step${n}]\n${title}.\n`) }, { rule: 3 }],
    [
      'doorstop',
      {
        'sys/.doorstop.yml': 'settings: { prefix: SYS, sep: "", itemformat: markdown }\n',
        'sys/SYS001.md': '---\nlinks: []\n---\n# Lend\n',
        'sys/tests/.doorstop.yml': 'settings: { prefix: TST, sep: "-", parent: SYS, itemformat: markdown }\n',
        'sys/tests/TST-001.md': '---\nlinks: [SYS001]\n---\n# Lends\n',
      },
      { SYS: 1, TST: 1 },
    ],
  ])("%s's files", async (tool, files, expected) => {
    const folder = project(files);
    expect((await folder.check()).workspaces).toMatchObject([{ dialect: 'inferred', counts: expected }]);
    await folder.run('init', '--infer');
    expect(folder.read(CONFIG)).toContain(`like: ${tool}`);
    expect((await folder.check()).workspaces).toMatchObject([{ dialect: tool, counts: expected }]);
  });

  it.each([
    ['ticket keys', { 'docs/requirements.md': lines(5, (n, title) => `- DESK-${n * 137}: ${title}`) }],
    ['rule codes', { 'docs/rules.md': lines(5, (n, title) => `## LNT00${n} - ${title}`) }],
    [
      'error codes in a specification',
      {
        'spec/errors.md': table(
          'Code | Meaning',
          lines(5, (n, title) => `| E-10${n} | ${title} |`),
        ),
      },
    ],
    ['decisions alone', each(4, (n, title) => [`docs/adr/ADR-00${n}.md`, `# ${title}\n`])],
    ['samples', { 'examples/requirements.md': needs(), 'README.md': `\`\`\`md\n${needs()}\`\`\`\n` }],
  ])('no scheme in %s', async (_, files) => {
    const { code, stderr } = await project(files).run();
    expect({ code, stderr }).toEqual({
      code: 2,
      stderr: expect.stringMatching(/no workspace found.*looked for.*kiro.*own-scheme\.md/),
    });
  });
});

describe('init --infer', () => {
  it('writes a configuration under which errors are errors', async () => {
    const folder = project(LIBRARY);
    expect(await folder.run('init', '--infer')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`wrote ${CONFIG}`),
    });
    expect(folder.read(CONFIG)).toContain(
      String.raw`REQ: { pattern: 'REQ-\d{2}', in: docs/requirements.md, role: goal } # 4, such as REQ-01`,
    );
    expect(brief(await folder.check())).toEqual([
      'warning coverage/uncovered docs/requirements.md:6 REQ-04',
      'error id/undefined docs/test-plan.md:8 REQ-09',
    ]);
  });

  it('leaves alone what a built-in format reads', async () => {
    const folder = project({ '.team/spec.md': `# Desk\n\n${lines(4, (n, title) => `- FR-00${n}: ${title}`)}` });
    expect((await folder.run('init', '--infer')).stderr).toContain('no scheme found');
  });

  it.each([CONFIG, 'tracelint.config.json'])('keeps %s, and prints the scheme', async (name) => {
    const folder = project({ ...LIBRARY, [name]: '{}\n' });
    expect((await folder.run('init', '--infer')).stdout).toMatch(/^kept .*pattern: 'REQ-/s);
    expect([folder.read(name), existsSync(folder.path(CONFIG))]).toEqual(['{}\n', name === CONFIG]);
  });

  it.each([
    [[], 'no scheme found'],
    [['absent'], 'no such folder'],
    [['--grade', 'S'], 'has no --grade'],
    [['--lang', 'zh'], '没有找到 ID 体系'],
  ])('%j writes nothing where it cannot', async (args, message) => {
    const folder = project({ 'README.md': '# Desk\n' });
    expect(await folder.run('init', '--infer', ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(folder.path(CONFIG))).toBe(false);
  });
});

it('a pass that read only agent files says so', async () => {
  expect((await project(AGENT).run()).stdout).toMatch(/Only agent files were read.*\nPASS/);
});
