import { expect, test } from 'vitest';
import { Parser, sourceFileOf } from '../../src/markdown/parser.js';
import { richInline } from '../../src/markdown/rich-inline.js';
import { richTextAt } from '../../src/markdown/rich-text.js';

/** What stands between « and ». */
function excerpt(marked) {
  const range = { start: marked.indexOf('«'), end: marked.indexOf('»') - 1 };
  return richTextAt(new Parser().parse('a.md', marked.replace(/[«»]/g, '')), range);
}

test.each([
  ['1. plain_name, not a list', ['1. plain_name, not a list']],
  ['**Bold** and `*code*`', [['strong', 'Bold'], ' and ', ['code', '*code*']]],
  ['**`a`** _b_ &lt;\\*', [['strong', ['code', 'a']], ' ', ['em', 'b'], ' <*']],
  ['[plan](plan.md) <https://example.com>', ['plan', ' (plan.md)', ' ', 'https://example.com']],
  ['a<br>b <name><!-- note -->\n- C#', ['a', '\n', 'b ', '<name>', '\n- C#']],
])('reads the line %j', (line, expected) => {
  expect(richInline(line)).toEqual(expected);
});

test('keeps every word of a line that is too long to parse', () => {
  const brackets = '[*a '.repeat(50_000);
  expect(richInline(`${brackets}**end**`)).toEqual([brackets, ['strong', 'end']]);
});

test.each(['\n', '\r\n'])('gives a section without its heading, with lines that end in %j', (end) => {
  const text = `Before

«## Seats

Hold a seat
for ten minutes.
Then free it.

<!-- hidden -->

3. First
   > Quoted
   > twice
   \`\`\`js
   if (a)
     b();
   \`\`\`

### Decks

| Deck | Seats |
|---|---|
| \`A\` | 10 |
»
## After
`;
  expect(excerpt(text.replaceAll('\n', end))).toEqual([
    ['p', 'Hold a seat for ten minutes.\nThen free it.'],
    ['ul', ['li', '3.', ['p', 'First'], ['blockquote', ['p', 'Quoted twice']], ['pre', 'if (a)\n  b();']]],
    ['h4', 'Decks'],
    ['table', ['tr', ['th', 'Deck'], ['th', 'Seats']], ['tr', ['td', ['code', 'A']], ['td', '10']]],
  ]);
});

test('gives a nested item without its marker or its neighbours', () => {
  expect(excerpt('- Outer\n  - First\n  «- Second\n    - Step»\n  - Third\n')).toEqual([
    ['p', 'Second'],
    ['ul', ['li', '•', ['p', 'Step']]],
  ]);
});

test('gives one line of a paragraph', () => {
  expect(excerpt('R1: One\n«R2: Two»\nR3: Three\n')).toEqual([['p', 'R2: Two']]);
});

test("gives a row's filled cells under their columns' names", () => {
  expect(excerpt('| ID | Note | Text |\n|---|---|---|\n| R1 | a | b |\n«| R2 | | c \\| d |»\n')).toEqual([
    ['dl', ['dt', 'ID'], ['dd', 'R2'], ['dt', 'Text'], ['dd', 'c | d']],
  ]);
});

test('shows front matter, and a file that is not Markdown, as it is', () => {
  expect(excerpt('«---\nid: a_b_\n---\n\nText\n»')).toEqual([
    ['pre', 'id: a_b_'],
    ['p', 'Text'],
  ]);
  expect(richTextAt(sourceFileOf('a.yaml', 'a: *b\n'), { start: 0, end: 6 })).toEqual([['pre', 'a: *b']]);
});
