import fc from 'fast-check';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { blocksOf } from '../../src/markdown/blocks.js';
import { Outliner } from '../../src/markdown/outline.js';
import { skeletonOf } from '../../src/markdown/skeleton.js';

const remark = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()]);

const NAMES = { quote: 'blockquote', fence: 'code', indented: 'code', rule: 'thematicBreak' };
const CONTAINERS = ['list', 'listItem', 'blockquote'];

function describeRemark(text, node) {
  const { start, end } = node.position;
  const source = text.slice(start.offset, end.offset);
  const at = start.offset + source.length - source.trimStart().length;
  if (CONTAINERS.includes(node.type)) return [node.type, at, node.children.map((child) => describeRemark(text, child))];
  if (node.type !== 'table') return [node.type, at, source.trim().replace(/\n[\s>]*$/, ''), node.depth];
  const content = ({ children }) =>
    children.length === 0 ? '' : text.slice(children[0].position.start.offset, children.at(-1).position.end.offset);
  const rows = node.children.map((row) => row.children.map(content));
  return ['table', at, rows.filter((cells, index) => index === 0 || cells.some(Boolean))];
}

function describeOurs(text, block) {
  const type = NAMES[block.type] ?? block.type;
  const slice = ({ start, end }) => text.slice(start, end);
  const children = block.items ?? block.children;
  if (children) return [type, block.start, children.map((child) => describeOurs(text, child))];
  if (type !== 'table') return [type, block.start, slice(block).replace(/\n[\s>]*$/, ''), block.depth];
  return [type, block.start, [block.header, ...block.rows].map((row) => row.cells.map(slice))];
}

function expectSameAsRemark(text, outliner) {
  const skeleton = skeletonOf(text);
  const ours = blocksOf(text, skeleton, outliner.outline(skeleton)).map((block) => describeOurs(text, block));
  expect(ours).toEqual(remark.parse(text).children.map((node) => describeRemark(text, node)));
}

const prefix = fc.constantFrom(
  ...[
    '',
    '',
    '',
    '',
    '',
    '',
    '- ',
    '- ',
    '* ',
    '1. ',
    '7. ',
    '12) ',
    '  ',
    '  ',
    '   ',
    '    ',
    '\t',
    '  - ',
    '    - ',
  ],
  ...['> ', '> ', '> - ', '- > ', '- - ', '- [ ] ', '   1. '],
);
const content = fc.constantFrom(
  ...['', '', '', 'text', '文字 **AC-001**', 'a > b', '# One', '### Three ###', '#tag', '---', '===', '***', '-', '2.'],
  ...['```', '```js', '````', '~~~', '``` a ` b', '<!-- note -->', '<!--', 'end -->', '<div>', '</div>', '<b>x</b> y'],
  ...['<!X', '<?x', 'x ?>', '<pre>', 'x </pre>', '<![CDATA[', 'x ]]>', '<!-->'],
  ...['| a | b |', 'a | b', '|---|---|', '--- | :-:', '| 1 | 2 | 3 |', '| x \\| y | z |', '| | |', '1.1 text'],
);
const line = fc.tuple(prefix, content).map((parts) => parts.join(''));
const table = prefix.map((lead) => {
  const under = lead.replace(/[^>\t]/g, ' ');
  return `${lead}| ID | 描述 |\n${under}|----|:--|\n${under}| A-1 | x |\n${under}| A-2 | y |\n${under}A-3 | z`;
});
const document = fc.array(fc.oneof({ weight: 12, arbitrary: line }, table), { maxLength: 40, size: 'max' });

test.each([2, 5, 24])('pieces of %i lines give the blocks that plain remark-parse gives', (pieceLines) => {
  const outliner = new Outliner(pieceLines);
  fc.assert(
    fc.property(document, (lines) => expectSameAsRemark(`${lines.join('\n')}\n`, outliner)),
    { seed: 2026 + pieceLines, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) },
  );
});

test.each([
  ['flat', (n) => `- [ ] ${n}. task\n  - detail\n`],
  ['nested', (n) => `${n === 0 ? '- parent\n' : ''}  ${n + 1}. child\n`],
  ['quoted', (n) => `> - item ${n}\n`],
  ['fenced', (n) => `- item ${n}\n  \`\`\`\n  code\n  \`\`\`\n`],
  ['ruled', (n) => `<!-- note ${n} -->\n---\n`],
  ['tabled', (n) => (n === 0 ? '| a |\n|---|\n' : `| ${n % 2 ? 'b<br>c' : 'd --> e'} |\n| f |\n`)],
  ['commented', (n) => `- item ${n}\n  <!-- note -->\n`],
])('remark never sees a long %s text whole', (_, entry) => {
  const outliner = new Outliner();
  const text = Array.from({ length: 300 }, (_, n) => entry(n)).join('');
  expectSameAsRemark(text, outliner);
  expect(Math.max(...[...outliner.pieces.keys()].map((piece) => piece.split('\n').length))).toBeLessThan(60);
});
