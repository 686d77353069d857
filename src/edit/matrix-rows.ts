// Brings the rows of written matrices up to date. A cell that already says the right thing keeps its spelling.
import { MAIN_LINE, roleOf, writtenStepsFrom } from '../graph/chain.js';
import { rowReader } from '../graph/matrix-rows.js';
import { append } from '../model/collections.js';
import type { Document, Row } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import type { Edit, Range } from '../model/span.js';
import { holdsNote, notedCellEdits } from './matrix-notes.js';
import type { CitingRow, MatrixTable } from './matrix-table.js';

export interface RowChanges {
  edits: Edit[];
  updated: number;
  added: number;
  removed: Row[];
}

const listOf = (items: readonly Item[]): string => items.map(({ id }) => id).join(', ') || '-';

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** The column that says what this row is about. A row that continues the one above leaves its first cells blank. */
function ownColumn({ subject, lead, kinds }: MatrixTable, { row, cited }: CitingRow): number {
  if (cited[subject]?.length) return subject;
  const first = row.cells.findIndex(({ start, end }, column) => kinds[column]?.length && start < end);
  return kinds[first]?.every(({ role }) => MAIN_LINE.includes(role)) ? first : lead;
}

class RowEditor {
  readonly changes: RowChanges = { edits: [], updated: 0, added: 0, removed: [] };
  /** The items that some row is about. */
  private readonly listed = new Set<Item>();
  /** The last row that stays in each table: of each kind of subject, and under '' of any. */
  private readonly lastRows = new Map<MatrixTable, Map<string, Row>>();
  private readonly tracedOf: (item: Item) => Item[];

  constructor(
    private readonly graph: Graph,
    private readonly document: Document,
  ) {
    this.tracedOf = rowReader(graph, writtenStepsFrom);
  }

  updateRows(table: MatrixTable): void {
    const lastRows = new Map<string, Row>();
    this.lastRows.set(table, lastRows);
    for (const written of table.rows) {
      const { row, cited } = written;
      const column = ownColumn(table, written);
      const named = (cited[column] ?? []).filter(({ kind }) => this.lists(table, column, kind));
      // A total, a caption, or a forecast of items whose document is yet to come.
      if (named.every(({ kind }) => this.graph.kind(kind)?.unknown)) continue;
      const subjects = this.liveItems(named).filter(
        (item) => column !== table.lead || column === table.subject || this.standsAlone(table, item),
      );
      if (!subjects[0]) this.changes.removed.push(row);
      else {
        for (const item of subjects) this.listed.add(item);
        lastRows.set(subjects[0].kind, row).set('', row);
        this.updateCells(table, written, column, subjects);
      }
    }
  }

  /** An item with no row gets one in the longest table that has rows of its kind, or else a column for them. */
  addRows(tables: readonly MatrixTable[]): void {
    const additions = new Map<MatrixTable, Item[]>();
    const longestFirst = tables.toSorted((a, b) => b.rows.length - a.rows.length);
    for (const { name } of this.graph.workspace.kinds) {
      const holds = (table: MatrixTable): boolean =>
        [table.subject, table.lead].some((column) => this.lists(table, column, name));
      const holders = longestFirst.filter(holds);
      const table = holders.find((each) => this.lastRows.get(each)?.has(name)) ?? holders[0];
      if (!table) continue;
      for (const item of this.graph.ofKind(name)) {
        if (item.retired || this.listed.has(item)) continue;
        if (this.lists(table, table.subject, name) || this.standsAlone(table, item)) append(additions, table, item);
      }
    }
    for (const [table, items] of additions) for (const item of items) this.addRow(table, item);
  }

  /** Last of all, since a removal starts where the additions after the row above it stand. */
  removeRows(): void {
    for (const row of this.changes.removed) {
      const { lines } = this.document;
      const line = lines.lineAt(row.start);
      this.replace({ start: lines.rangeOf(line - 1).end, end: lines.rangeOf(line).end }, '');
    }
  }

  private lists(table: MatrixTable, column: number, kind: string): boolean {
    return !!table.kinds[column]?.some(({ name }) => name === kind);
  }

  /** In a table with a row for each criterion, a goal that has none still needs a row. */
  private standsAlone(table: MatrixTable, item: Item): boolean {
    return !this.tracedOf(item).some(({ kind }) => this.lists(table, table.subject, kind));
  }

  private liveItems(links: readonly Link[]): Item[] {
    return [...new Set(links.flatMap((link) => this.graph.target(link) ?? []))].filter(({ retired }) => !retired);
  }

  /** What each column should list; undefined where it is not ours to say. */
  private wanted(table: MatrixTable, own: number, subjects: Item[], cited: Link[][]): (Item[] | undefined)[] {
    const traced = [...new Set(subjects.flatMap(this.tracedOf))];
    return table.kinds.map((kinds, column) => {
      if (column === own) return subjects;
      if (kinds.every(({ unknown }) => unknown)) return undefined;
      // Often the matrix alone ties a goal to a contract or a risk, so those stay.
      const kept = this.liveItems(cited[column] ?? []).filter((item) => !MAIN_LINE.includes(roleOf(this.graph, item)));
      return [...new Set([...kept, ...traced.filter(({ kind }) => this.lists(table, column, kind))])];
    });
  }

  private updateCells(table: MatrixTable, { row, cited }: CitingRow, own: number, subjects: Item[]): void {
    const before = this.changes.edits.length;
    const wanted = this.wanted(table, own, subjects, cited);
    row.cells.forEach((cell, column) => {
      const items = wanted[column];
      const links = (cited[column] ?? []).filter(({ kind }) => column !== own || this.lists(table, own, kind));
      const written = new Set(links.map((link) => this.graph.target(link)));
      if (!items || (written.size === items.length && items.every((item) => written.has(item)))) return;
      const noted = {
        cell,
        links: cited[column] ?? [],
        wanted: items,
        lists: (kind: string) => this.lists(table, column, kind),
      };
      if (!holdsNote(this.document, cell, noted.links))
        this.replace(cell, listOf(items) + (cell.start === cell.end ? ' ' : ''));
      else for (const edit of notedCellEdits(this.graph, this.document, noted)) this.changes.edits.push(edit);
    });
    const absent = wanted.slice(row.cells.length);
    if (absent.some((items) => items?.length)) {
      const closing = row.cells.at(-1)?.end === row.end ? ' |' : '';
      this.replace(
        { start: row.end, end: row.end },
        closing + absent.map((items) => ` ${listOf(items ?? [])} |`).join(''),
      );
    }
    if (this.changes.edits.length > before) this.changes.updated++;
  }

  private addRow(table: MatrixTable, item: Item): void {
    const { lines, text } = this.document;
    const lastRows = this.lastRows.get(table);
    const above = lastRows?.get(item.kind) ?? lastRows?.get('');
    const { start, end } = lines.rangeOf(above ? lines.lineAt(above.start) : lines.lineAt(table.table.start) + 1);
    const indent = /^[ \t>]*/.exec(text.slice(start, end))?.[0] ?? '';
    const own = this.lists(table, table.subject, item.kind) ? table.subject : table.lead;
    const cells = this.wanted(table, own, [item], []).map((items) => listOf(items ?? []));
    this.replace({ start: end, end }, `${lineEndOf(text)}${indent}| ${cells.join(' | ')} |`);
    this.changes.added++;
  }

  private replace({ start, end }: Range, replacement: string): void {
    this.changes.edits.push({ file: this.document.path, start, end, replacement });
  }
}

export function rowChanges(graph: Graph, document: Document, tables: readonly MatrixTable[]): RowChanges {
  const editor = new RowEditor(graph, document);
  for (const table of tables) editor.updateRows(table);
  editor.addRows(tables);
  editor.removeRows();
  return editor.changes;
}
