// Tables written in HTML, as Notion and Confluence export them, are read as pipe tables are.
import type { Block, Row, Table } from '../model/document.js';
import { LIMITS } from '../model/limits.js';
import { type Range, trimRange } from '../model/span.js';
import { LimitError } from './limit-error.js';

const TABLE_EDGE = /^[ \t]*(?:(```|~~~)|<table(?=[\s>]))|(<\/table>)|<table(?=[\s>])/gim;
const TAG = /<(\/?)(tr|td|th)(?=[\s>])([^<>]*)>/gi;
const COLUMN_SPAN = /colspan ?= ?["']?(\d+)/i;
const ROW_SPAN = /rowspan ?= ?["']?(\d+)/i;
const OPENING_WRAPPERS = /^(?:\s*<(?:p|div|span|b|strong|code)(?:\s[^<>]*)?>)*/i;
const CLOSING_WRAPPERS = /(?:<\/(?:p|div|span|b|strong|code)>\s{0,40}){1,6}$/i;

/** From the start of a line that opens a table to its closing tag. One that a fence cuts is left alone. */
export function findHtmlTables(layout: string): Range[] {
  if (!/<\/table>/i.test(layout)) return [];
  const found: Range[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: edge, 1: fence, 2: closing, index } of layout.matchAll(TABLE_EDGE)) {
    if (fence) depth = 0;
    else if (closing) {
      if (depth === 1) found.push({ start, end: index + edge.length });
      depth = Math.max(0, depth - 1);
    } else if (depth > 0) depth++;
    else if (index === 0 || layout[index - 1] === '\n') [start, depth] = [index, 1];
  }
  return found;
}

/**
 * The layout with a thematic break standing in for each table. Left in, a table would open an HTML block, which
 * takes in the headings and lists after it as far as the next blank line.
 */
export function withStandIns(layout: string, tables: readonly Range[]): string {
  let done = 0;
  const pieces = tables.map(({ start, end }) => {
    const indent = layout.slice(start, layout.indexOf('<', start));
    const piece = `${layout.slice(done, start)}${`\n${indent}***`.padEnd(end - start - 1)}\n`;
    done = end;
    return piece;
  });
  return pieces.join('') + layout.slice(done);
}

function cellAt(layout: string, start: number, end: number): Range {
  const text = layout.slice(start, end);
  const opening = OPENING_WRAPPERS.exec(text)?.[0].length ?? 0;
  const closing = opening > 0 ? (CLOSING_WRAPPERS.exec(text.slice(opening))?.[0].length ?? 0) : 0;
  return trimRange(layout, start + opening, end - closing);
}

/** A cell takes its own place, even where its span is written as 0. */
function spanOf(attributes: string, span: RegExp): number {
  return Number(span.exec(attributes)?.[1]) || 1;
}

/** A cell that spans rows or columns is followed by empty ones, so that the others stay under their headers. */
function rowsOf(layout: string, table: Range): Row[] {
  const rows: Row[] = [];
  const takenUntilRow: number[] = [];
  let open: { start: number; attributes: string } | undefined;
  for (const { 0: tag, 1: slash, 2: name = '', 3: attributes = '', index } of layout
    .slice(table.start, table.end)
    .matchAll(TAG)) {
    const at = table.start + index;
    const row = rows.at(-1);
    if (row && open) {
      const empty = { start: open.start, end: open.start };
      while ((takenUntilRow[row.cells.length] ?? 0) > rows.length) row.cells.push(empty);
      for (let column = 0; column < spanOf(open.attributes, COLUMN_SPAN); column++) {
        if (row.cells.length >= LIMITS.tableColumns) throw new LimitError('tableColumns', at);
        takenUntilRow[row.cells.length] = rows.length + spanOf(open.attributes, ROW_SPAN);
        row.cells.push(column === 0 ? cellAt(layout, open.start, at) : { start: at, end: at });
      }
    }
    const isRow = name.toLowerCase() === 'tr';
    open = slash || isRow ? undefined : { start: at + tag.length, attributes };
    if (isRow && !slash) rows.push({ start: at, end: at + tag.length, cells: [] });
    else if (row) row.end = at + tag.length;
  }
  return rows;
}

function tableAt(layout: string, range: Range): Block {
  const whole = trimRange(layout, range.start, range.end);
  const [header, ...rows] = rowsOf(layout, range);
  if (!header || rows.length === 0) return { type: 'html', ...whole };
  const filled = rows.filter(({ cells }) => cells.some(({ start, end }) => start < end));
  return { type: 'table', ...whole, header, rows: filled } satisfies Table;
}

/** Puts each table where its stand-in was read. In a fence or a comment, none was. */
export function placeHtmlTables(layout: string, blocks: Block[], tables: readonly Range[]): Block[] {
  if (tables.length === 0) return blocks;
  const byStandIn = new Map(tables.map((table) => [layout.indexOf('<', table.start) + 1, table]));
  const place = (block: Block): Block => {
    const table = byStandIn.get(block.start);
    if (table) return tableAt(layout, table);
    if (block.type !== 'list') return block;
    for (const item of block.items) {
      item.children = item.children.map(place);
      item.end = Math.max(item.end, item.children.at(-1)?.end ?? 0);
      block.end = Math.max(block.end, item.end);
    }
    return block;
  };
  return blocks.map(place);
}
