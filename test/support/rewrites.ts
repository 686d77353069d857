import { format } from 'prettier';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';

const FRONT_MATTER = /^---\n[\s\S]*?\n---\n/;
const ID = /\b(?:G|NFR|A|D|R|AC|API|DEC|TASK|TC(?:-[A-Z]+)?)-\d{3,}(?:~\d{3,})?/g;
const ENGLISH = {
  描述: 'Description',
  关联需求: 'Goal',
  关联AC: 'AC',
  关联API: 'API',
  类型: 'Type',
  级别: 'Priority',
  标题: 'Title',
  前置条件: 'Precondition',
  步骤: 'Steps',
  预期结果: 'Expected',
  反向: 'Negative',
  缓解措施: 'Mitigation',
};

const inBody = (change) => (text) => {
  const front = FRONT_MATTER.exec(text)?.[0] ?? '';
  return front + change(text.slice(front.length));
};
const line = (cells) => `| ${cells.join(' | ')} |`;

/** Changes each table, given as rows of cells: the header, the delimiter row and the body. */
const inTables = (change) => (text) =>
  text.replace(/(?:^\|.*\|\n)+/gm, (table) => {
    const rows = table.trim().split('\n');
    const changed = change(
      rows.map((row) =>
        row
          .slice(1, -1)
          .split('|')
          .map((cell) => cell.trim()),
      ),
    );
    return `${changed.map((row) => (Array.isArray(row) ? line(row) : row)).join('\n')}\n`;
  });
const inHeaders = (change) => inTables(([header, ...rest]) => [header.map(change), ...rest]);
const remark = unified().use(remarkParse).use(remarkGfm).use(remarkStringify);

/** Ways to write the same documents. Of each group one may be applied, and the groups go in this order. */
export const REWRITES = [
  { 'English headers': inHeaders((cell) => ENGLISH[cell] ?? cell) },
  {
    'headers in lower case': inHeaders((cell) => cell.toLowerCase()),
    'headers in upper case': inHeaders((cell) => cell.toUpperCase()),
    'bold headers': inHeaders((cell) => `**${cell}**`),
  },
  {
    'columns reversed': inTables((rows) => rows.map((row) => row.toReversed())),
    'columns rotated': inTables((rows) => rows.map(([first, ...rest]) => [...rest, first])),
  },
  {
    'bold IDs': inBody((text) => text.replace(/\*\*(\w+-\d+)\*\*/g, '$1').replace(ID, '**$&**')),
    'backticked IDs': inBody((text) => text.replace(ID, '`$&`')),
    'IDs in lower case in cells': inTables((rows) =>
      rows.map((row) => row.map((cell) => (cell.replace(ID, '') === '' ? cell.toLowerCase() : cell))),
    ),
  },
  {
    'full-width punctuation': inBody((text) =>
      text
        .replaceAll(': ', '：')
        .replaceAll(', ', '，')
        .replaceAll('~', '～')
        .replaceAll('(', '（')
        .replaceAll(')', '）'),
    ),
  },
  { 'capital ticks and star bullets': inBody((text) => text.replaceAll('[x]', '[X]').replace(/^( *)- /gm, '$1* ')) },
  { 'empty rows': inTables((rows) => [...rows.slice(0, 3), rows[0].map(() => ''), ...rows.slice(3)]) },
  {
    padding: inTables((rows) => rows.map((row) => line(row.map((cell) => `  ${cell}\t `)))),
    'no padding': inTables((rows) => rows.map((row) => `|${row.join('|')}|`)),
    'no outer pipes': inTables((rows) => rows.map((row) => row.join(' | '))),
    'full-width pipes': inTables((rows) => rows.map((row) => line(row).replaceAll('|', '｜'))),
    'a blank line in a table': inTables((rows) => [...rows.slice(0, 3), '', ...rows.slice(3)]),
    'a title directly above the header': inTables((rows) => ['**Table**', ...rows]),
    Prettier: (text) => format(text, { parser: 'markdown' }),
    'Prettier, wrapping prose': (text) => format(text, { parser: 'markdown', proseWrap: 'always', printWidth: 40 }),
    remark: inBody((text) => String(remark.processSync(text))),
  },
  {
    'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
    'no final newline': (text) => text.trimEnd(),
  },
  { CRLF: (text) => text.replaceAll('\n', '\r\n'), CR: (text) => text.replaceAll('\n', '\r') },
  { BOM: (text) => `\ufeff${text}` },
];
