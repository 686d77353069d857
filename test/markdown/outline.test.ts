import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Memo } from '../../src/markdown/memo.js';
import { outlineOf } from '../../src/markdown/outline.js';
import { askRemark } from '../../src/markdown/step.js';
import { STEP_NUMBERS, STEPS } from '../../src/markdown/usual-steps.generated.js';
import { runsOf } from '../support/runs.js';
import { expectSameAsRemark } from './same-as-remark.js';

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
  ...['>', '>- ', '>\t', '-\t', '-   ', '-     ', '      ', '> > '],
);
const content = fc.constantFrom(
  ...['', '', '', 'text', '文字 **AC-001**', 'a > b', '# One', '### Three ###', '#tag', '---', '===', '***', '-', '2.'],
  ...['```', '```js', '````', '~~~', '``` a ` b', '<!-- note -->', '<!--', 'end -->', '<div>', '</div>', '<b>x</b> y'],
  ...['<!X', '<?x', 'x ?>', '<pre>', 'x </pre>', '<![CDATA[', 'x ]]>', '<!-->'],
  ...['| a | b |', 'a | b', '|---|---|', '--- | :-:', '| 1 | 2 | 3 |', '| x \\| y | z |', '| | |', '1.1 text'],
  ...['|', '|-|', ':-', '| a |', '<b>', '<div> a', '<pre> a', '<b> | c', '| a --> | b |', '-----', '#', '1.'],
);
const line = fc.tuple(prefix, content).map((parts) => parts.join(''));
const table = prefix.map((lead) => {
  const under = lead.replace(/[^>\t]/g, ' ');
  return `${lead}| ID | 描述 |\n${under}|----|:--|\n${under}| A-1 | x |\n${under}| A-2 | y |\n${under}A-3 | z`;
});
const document = fc.array(fc.oneof({ weight: 12, arbitrary: line }, table), { maxLength: 40, size: 'max' });

test.each([2028, 2031, 2050])('the blocks are those that plain remark-parse gives, from seed %i', (seed) => {
  const memo = new Memo();
  fc.assert(
    fc.property(document, (lines) => expectSameAsRemark(`${lines.join('\n')}\n`, memo)),
    { seed, numRuns: runsOf(300) },
  );
});

test.each([
  ['a fence that follows one cut off by its quote', '> ```js\n```js\n'],
  ['a table whose header lacks the quote mark', '> text\n| a |\n> |-|\n> | b |\n'],
  ['HTML that lacks the quote mark', '> text\n<b>\nmore\n'],
  ['a delimiter row with fewer cells than its header', 'a | b\n|-|\n'],
  ['a header that looks like an item with a fence', 'text\n2. ```\n|-|\n'],
  ['a lone tag above a delimiter row', 'text\n<b>\n|-|\n'],
  ['an empty item and a blank line', '-\n\n  text\n'],
  ['indented code after a quote', '> # a\n    one\n    two\n'],
])('%s is read as plain remark-parse reads it', (_, text) => expectSameAsRemark(text, new Memo()));

test.each([
  ['flat', (n) => `- [ ] ${n}. task\n  - detail\n`],
  ['nested', (n) => `${n === 0 ? '- parent\n' : ''}  ${n + 1}. child\n`],
  ['quoted', (n) => `> - item ${n}\n`],
  ['fenced', (n) => `- item ${n}\n  \`\`\`\n  code\n  \`\`\`\n`],
  ['ruled', (n) => `<!-- note ${n} -->\n---\n`],
  ['tabled', (n) => (n === 0 ? '| a |\n|---|\n' : `| ${n % 2 ? 'b<br>c' : 'd --> e'} |\n| f |\n`)],
  ['commented', (n) => `- item ${n}\n  <!-- note -->\n`],
  ['lazily quoted', (n) => `> a ${n}\nb\n`],
  ['indented', (n) => `    code ${n}\n\n`],
])('remark is asked little about a long %s text', (_, entry) => {
  const memo = new Memo();
  expectSameAsRemark(Array.from({ length: 300 }, (_, n) => entry(n)).join(''), memo);
  expect(memo.questions).toBeLessThan(15);
});

test('remark is asked nothing about the fixtures that are correct', () => {
  const memo = new Memo();
  const files = ['library-loans', 'kiro-book-holds', 'spec-kit-reading-list', 'openspec-renewals'].flatMap((name) =>
    readdirSync(`fixtures/${name}`, { recursive: true }).map((file) => `fixtures/${name}/${file}`),
  );
  const nodes = files.filter((file) => file.endsWith('.md')).map((file) => outlineOf(readFileSync(file, 'utf8'), memo));
  expect(nodes.flat().length).toBeGreaterThan(100);
  expect(memo.questions).toBe(0);
});

test("the stored steps are remark's answers", () => {
  const stored = Object.entries(STEP_NUMBERS).flatMap(([context, numbers]) =>
    Object.entries(JSON.parse(numbers)).map(([skeleton, number]) => ({ context, skeleton, step: STEPS[number] })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...stored), ({ context, skeleton, step }) => {
      expect(JSON.parse(step)).toEqual(askRemark(context, skeleton));
    }),
    { seed: 2026 },
  );
});
