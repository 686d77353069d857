import { describe, expect, it } from 'vitest';
import { Parser } from '../../src/markdown/parser.js';
import { allBlocks } from '../../src/markdown/walk.js';

const parse = (text) => new Parser().parse('/a.md', text);
const typesOf = (text) => parse(text).blocks.map(({ type }) => type);
const cellsOf = (text) =>
  allBlocks(parse(text).blocks)
    .filter(({ type }) => type === 'table')
    .flatMap(({ header, rows }) => [header, ...rows])
    .map(({ cells }) => cells.map(({ start, end }) => text.slice(start, end)).join('|'));

const TABLE =
  '<table>\n<tr>\n<th>ID</th>\n<th>Need</th>\n</tr>\n\n<tr>\n<td>R-1</td>\n<td> Lend </td>\n</tr>\n</table>';

describe('a table in HTML', () => {
  it.each(['\n', '\r\n'])('has rows and cells, with %j line ends', (end) => {
    expect(cellsOf(TABLE.replaceAll('\n', end))).toEqual(['ID|Need', 'R-1|Lend']);
  });

  it('does not take in what follows it without a blank line', () => {
    expect(typesOf(`- one\n${TABLE}\n## Next\n- two\n`)).toEqual(['list', 'table', 'heading', 'list']);
  });

  it('is read inside a list item and inside <details>', () => {
    expect(cellsOf(`- one\n${TABLE.replace(/^/gm, '  ')}\n`)).toHaveLength(2);
    expect(cellsOf(`<details>\n${TABLE}\n</details>\n`)).toHaveLength(2);
  });

  it('is not read in a fence or a comment', () => {
    expect(typesOf(`\`\`\`html\n${TABLE}\n\`\`\`\n# After\n`)).toEqual(['fence', 'heading']);
    expect(cellsOf(`<!--\n${TABLE}\n-->\n`)).toEqual([]);
  });

  it('keeps cells under their headers beside spans and wrappers', () => {
    const rows = [
      '<td><p><b>A</b></p></td><td>B</td><td>C</td>',
      '<td rowspan="2">1</td><td colspan=2>2</td>',
      '<td>3<td>4',
    ];
    const text = `<TABLE>${rows.map((row) => `<tr>${row}</tr>`).join('')}</TABLE>`;
    expect(cellsOf(text)).toEqual(['A|B|C', '1|2|', '|3|4']);
  });

  it.each([
    ['<TD COLSPAN="2">1</TD><TD>3</TD>', '1||3'],
    ['<td colspan = "2">1</td><td>3</td>', '1||3'],
    ['<td colspan="0">1</td><td>2</td><td>3</td>', '1|2|3'],
  ])('reads the span in %s', (row, cells) => {
    expect(cellsOf(`<table><tr><th>A</th><th>B</th><th>C</th></tr><tr>${row}</tr></table>`)).toEqual(['A|B|C', cells]);
  });

  it('is refused when a span passes the limit on columns', () => {
    const { problem } = parse('<table><tr><td colspan="99999999">A</td></tr></table>');
    expect(problem).toMatchObject({ cause: 'limit', limit: 'tableColumns' });
  });
});
