import { symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { brief, project } from '../support/project.js';

const SPEC = 'specs/001-loans/spec.md';
const spec = (text) => `## Requirements\n\n- **FR-001**: Members can renew a loan\n\n## Notes\n\n${text}\n`;
const POLICY = `# Policy

## 1. Fines & \`late_fees\` (2026)

## 🚀 Launch

## 续借（规则）

## Terms

## Terms

Setext title
---

## Custom {#own-id}

<a name="Old-Name"></a>

\`\`\`
## In code
\`\`\`
`;
const FILES = {
  'docs/policy.md': POLICY,
  'docs/My Guide (old).md': '',
  'docs/a/twice.md': '',
  'docs/b/twice.md': '',
  'src/loans.ts': '',
  'specs/001-loans/research.md': '',
  'specs/002-holds/spec.md': spec(''),
  'specs/002-holds/quickstart.md': '',
  '.gitignore': 'build/\n',
  '.gitmodules': '[submodule "kit"]\n\tpath = kit\n',
};
const linksOf = ({ findings }) => findings.filter(({ rule }) => rule === 'doc/link');
const withLinks = (...lines) => project({ ...FILES, [SPEC]: spec(lines.join('\n\n')) });

it('follows every form of link', async () => {
  const lines = [
    '[a](one.md)',
    '![a](two.png "Title")',
    '[`a` [b]\nc](<three four.md>)',
    '[label]: five.md',
    '<img alt="" src="six.png">',
    '| a |\n|---|\n| [a](seven/) |',
    '[a](/docs/eight.md)',
    '[a](#nine)',
    '[a](../../docs/policy.md#in-code)',
    '[a](../../docs/policy.md#terms-2)',
  ];
  expect(linksOf(await withLinks(...lines).check()).map(({ message }) => /to (.*) leads/.exec(message)[1])).toEqual([
    'one.md',
    'two.png',
    'three four.md',
    'five.md',
    'six.png',
    'seven/',
    '/docs/eight.md',
    '#nine',
    '../../docs/policy.md#in-code',
    '../../docs/policy.md#terms-2',
  ]);
});

it("knows GitHub's slugs and explicit anchors", async () => {
  const anchors = [
    '1-fines--late_fees-2026',
    '-launch',
    '续借规则',
    encodeURI('续借规则'),
    'terms-1',
    'TERMS',
    'setext-title',
    'own-id',
    'old-name',
    'L3-L9',
    'top',
    '',
  ];
  const lines = anchors.map((anchor) => `[a](../../docs/policy.md#${anchor})`);
  const others = [
    '[a](#notes)',
    '[a](../../src/loans.ts#renew)',
    '[a](../../src/loans.ts:12)',
    '[a](/docs/policy.md?plain=1)',
    '[a](../../docs/My%20Guide%20(old).md)',
    '[a](../../docs/)',
  ];
  expect(linksOf(await withLinks(...lines, ...others).check())).toEqual([]);
});

it('leaves alone what is no link, or cannot be known', async () => {
  const folder = withLinks(
    '`[a](gone.md)` and ``a ` [a](gone.md)``',
    '```\n[a](gone.md)\n```',
    '    [a](gone.md)',
    '<!-- [a](gone.md) -->',
    '\\[a](gone.md) rows[0](x) [a](link) 【a】（gone.md） [a]（gone.md）',
    '[a]({name}.md) [a](../[###-feature]/gone.md) [a](path/to/gone.md) [a](.../gone.md)',
    '[a](https://example.com/gone.md) [a](mailto:a@example.com) [a](/account/settings) [a](../../docs/policy)',
    '[a](../../build/report.html) [a](../../kit/gone.md) [a](../../node_modules/a/gone.md) [a](../../../gone.md)',
  );
  expect(linksOf(await folder.check())).toEqual([]);
});

it('reads nothing through a link that leaves the project', async () => {
  const outside = project({ 'page.md': '# Title\n' });
  const folder = withLinks(
    '[a](../../linked/page.md#gone)',
    `[a](../../../${outside.root.split('/').at(-1)}/page.md#gone)`,
  );
  symlinkSync(outside.root, folder.path('linked'));
  expect(linksOf(await folder.check())).toEqual([]);
});

it.each([
  ['docs/policy.md#terms', '../../docs/policy.md#terms'],
  ['./Research.md', './research.md'],
  ['../research.md', 'research.md'],
  ['../../old/policy.md', '../../docs/policy.md'],
  ['/home/ana/library/src/loans.ts', '../../src/loans.ts'],
  ['../../002-holds/spec.md', '../002-holds/spec.md'],
  ['<My Guide (old).md>', '<../../docs/My%20Guide%20%28old%29.md>'],
  ['../../docs/policy.md#launch', '../../docs/policy.md#-launch'],
  ['../../docs/policy.md#1-fines', '../../docs/policy.md#1-fines--late_fees-2026'],
])('mends %s', async (written, mended) => {
  const folder = withLinks(`[a](${written})`);
  expect(linksOf(await folder.check('--fix'))).toEqual([]);
  expect(folder.read(SPEC)).toBe(spec(`[a](${mended})`));
});

it.each(['twice.md', 'quickstart.md', '../003-fines/spec.md', '../../docs/policy.md#fines'])(
  'offers no fix for %s',
  async (written) => {
    expect(linksOf(await withLinks(`[a](${written})`).check()).map(({ fix }) => fix)).toEqual([undefined]);
  },
);

it('gives one finding for one absent file, and none where doc/missing has it', async () => {
  const folder = withLinks('[a](gone.md) [b](./gone.md#terms) [c](plan.md)').write({
    'specs/001-loans/checklists/a.md': '[a](../gone.md)\n',
  });
  const result = await folder.check('specs/001-loans', '--phase', '2');
  expect(linksOf(result).map(({ related }) => related.length)).toEqual([2]);
  expect(brief(result, 'doc/missing')).toHaveLength(1);
});

it('checks a workspace that git ignores, and no archive', async () => {
  const proposal = '## Why\n\nSee [the notes](notes.md).\n';
  const folder = project({
    '.gitignore': '.team/\n',
    '.team/spec.md': '## Requirements\n\n- G-001: Members can renew a loan, by [the notes](notes.md)\n',
    'openspec/changes/holds/proposal.md': proposal,
    'openspec/changes/archive/2026-01-05-fines/proposal.md': proposal,
  }).commit();
  expect(brief(await folder.check('.', 'openspec/changes/archive'), 'doc/link')).toEqual([
    'warning doc/link .team/spec.md:3',
    'warning doc/link openspec/changes/holds/proposal.md:3',
  ]);
});

it('only notes a link to a source file that an open task is to write, and passes over a sample anchor', async () => {
  const linking = (box) =>
    project({
      [SPEC]: spec('See [the store](../../src/store.ts), and write links as [text](#anchor).'),
      'specs/001-loans/tasks.md': `- [${box}] T001 Change src/store.ts (FR-001)\n`,
    });
  expect(brief(await linking(' ').check(), 'doc/link')).toEqual([`note doc/link ${SPEC}:7`]);
  expect(brief(await linking('x').check(), 'doc/link')).toEqual([`warning doc/link ${SPEC}:7`]);
});
