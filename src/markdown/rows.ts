import type { Row, Table } from '../model/document.js';
import { isRemembering } from '../model/remembered.js';
import { type Range, trimRange } from '../model/span.js';

const DELIMITER_ROW = /^[|: \t]*[-—][-—|:： \t]*$/;
const HAS_CONTENT = /[!-{}-\uffff]/;
const PIPE = 124;
const BACKSLASH = 92;

/** Splits one line at its unescaped pipes; the outer ones are optional. */
export function splitRow(layout: string, line: Range): Row {
  const cells: Range[] = [];
  let cellStart = layout.charCodeAt(line.start) === PIPE ? line.start + 1 : line.start;
  for (let at = cellStart; at < line.end; at++) {
    const code = layout.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === PIPE) {
      cells.push(trimRange(layout, cellStart, at));
      cellStart = at + 1;
    }
  }
  if (cellStart < line.end) cells.push(trimRange(layout, cellStart, line.end));
  return { start: line.start, end: line.end, cells };
}

/** The trimmed lines of a block, without the quote marks that precede all but the first. */
export function linesOf(layout: string, block: Range): Range[] {
  const lines: Range[] = [];
  for (let start = block.start; start < block.end; ) {
    const lineEnd = layout.indexOf('\n', start);
    const end = lineEnd < 0 || lineEnd > block.end ? block.end : lineEnd;
    while (start > block.start && start < end && ' \t>'.includes(layout[start] as string)) start++;
    lines.push(trimRange(layout, start, end));
    start = end + 1;
  }
  return lines;
}

export function isDelimiterRow(layout: string, line: Range): boolean {
  const text = layout.slice(line.start, line.end);
  return text.includes('|') && DELIMITER_ROW.test(text);
}

/** Splits rows, and remembers the latest, since a row's cells are mostly asked for several times running. */
class RowSplitter {
  private latest: Row | undefined;

  constructor(private readonly layout: string) {}

  cellsOf(line: Range): Range[] {
    if (this.latest?.start !== line.start) this.latest = splitRow(this.layout, line);
    return this.latest.cells;
  }
}

/** Kept cells would take more memory than the table's text, so they are found when they are asked for. */
class BodyRow implements Row {
  constructor(
    readonly start: number,
    readonly end: number,
    private readonly splitter: RowSplitter,
  ) {}

  get cells(): Range[] {
    return this.splitter.cellsOf(this);
  }
}

export function bodyRows(layout: string, lines: readonly Range[]): Row[] {
  const splitter = new RowSplitter(layout);
  const filled = lines.filter(({ start, end }) => HAS_CONTENT.test(layout.slice(start, end)));
  // An editor would rather spend the memory than split each row six times at a keystroke.
  return filled.map((line) => (isRemembering() ? splitRow(layout, line) : new BodyRow(line.start, line.end, splitter)));
}

/** A table from its lines: the header, the delimiter row and the body. */
export function tableOf(layout: string, lines: readonly Range[]): Table {
  const header = splitRow(layout, lines[0] as Range);
  const end = lines.at(-1)?.end ?? header.end;
  return { type: 'table', start: header.start, end, header, rows: bodyRows(layout, lines.slice(2)) };
}
