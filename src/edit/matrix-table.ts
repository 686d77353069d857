// Reads a table that someone wrote as a matrix: which kinds each column lists, and what each row is about.
import { MAIN_LINE } from '../graph/chain.js';
import { isNone, isPlaceholder } from '../lexicon/placeholders.js';
import { normalizeLabel } from '../markdown/fields.js';
import { allBlocks, visibleAt } from '../markdown/walk.js';
import { countWhile } from '../model/collections.js';
import type { Document, Row, Table } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import type { Link } from '../model/item.js';
import type { Range } from '../model/span.js';
import type { Kind, Role } from '../model/workspace.js';

const ROLE_HEADERS: Readonly<Partial<Record<Role, RegExp>>> = {
  goal: /^(?:需求|目标|goal|requirement)$/,
  criterion: /^(?:验收标准|验收条件|(?:acceptance)?criteri(?:a|on))$/,
  test: /^(?:测试|用例|测试用例|test|testcase)$/,
  task: /^(?:任务|task)$/,
  decision: /^(?:决策|设计决策|decision)$/,
  contract: /^(?:接口|契约|接口契约|contract)$/,
  risk: /^(?:风险|risk)$/,
};

export interface CitingRow {
  row: Row;
  /** The IDs in each cell. */
  cited: Link[][];
}

export interface MatrixTable {
  table: Table;
  /** For each column. One with no kinds is the author's own. */
  kinds: Kind[][];
  /** The first column of IDs. */
  lead: number;
  /** The column that says what a row is about: the lead or, where each goal has many rows, the one after it. */
  subject: number;
  rows: CitingRow[];
}

function kindsNamed(header: string, kinds: readonly Kind[]): Kind[] {
  const names = header
    .split(/[/,、&]/)
    .map((part) => normalizeLabel(part).replace(/^(?:关联|对应|related|linked)|(?<=.)(?:ids?|编号|s)$/g, ''));
  return kinds.filter(({ name, role }) =>
    names.some((each) => each === name.toLowerCase() || ROLE_HEADERS[role]?.test(each)),
  );
}

/** A column for one kind takes the others of its role too, as one headed G takes NFR, unless they have their own. */
function kindsOfColumn(graph: Graph, document: Document, headers: Kind[][], rows: CitingRow[], column: number): Kind[] {
  const { kinds } = graph.workspace;
  const named = headers[column] ?? [];
  const ofRoles = (some: readonly Kind[]): Kind[] =>
    kinds.filter(({ role }) => some.some((kind) => kind.role === role));
  const opening = rows.flatMap(
    ({ cited }) => cited[column]?.find(({ strength }) => strength === 'declared')?.kind ?? [],
  );
  const found = kinds.filter(({ name }) => opening.includes(name));
  if (named.length === 0) return column === 0 ? ofRoles(found) : [];
  const elsewhere = headers.flat().filter((kind) => !named.includes(kind));
  const listed = ofRoles(named).filter((kind) => !elsewhere.includes(kind));
  // Under a header such as Goal or Tests there may be titles or counts, which are not ours to replace.
  const isProse = ({ row }: CitingRow): boolean => {
    const text = row.cells[column] ? visibleAt(document, row.cells[column]) : '';
    return /[\p{L}\p{N}]/u.test(text) && !isNone(text) && !isPlaceholder(text);
  };
  return found.some((kind) => listed.includes(kind)) || !rows.some(isProse) ? listed : [];
}

function subjectColumn(rows: readonly CitingRow[], lead: number, next: number): number {
  const filled = rows.filter(({ cited }) => cited[lead]?.length || cited[next]?.length);
  const leads = filled.map(({ cited }) => cited[lead]?.[0]?.key);
  const repeats = leads.includes(undefined) || new Set(leads).size < leads.length;
  return repeats && filled.every(({ cited }) => (cited[next]?.length ?? 0) <= 1) ? next : lead;
}

/** The tables with two or more columns of IDs, of which the first is on the line from goals to tasks. */
export function matrixTables(graph: Graph, document: Document): MatrixTable[] {
  const links = graph.links
    .filter(({ span }) => span.file === document.path)
    .sort((a, b) => a.span.start - b.span.start);
  const before = (offset: number): number => countWhile(links, ({ span }) => span.start < offset);
  const citedIn = ({ start, end }: Range): Link[] => links.slice(before(start), before(end));
  return allBlocks(document.blocks).flatMap((table) => {
    if (table.type !== 'table') return [];
    const rows = table.rows.map((row) => ({ row, cited: row.cells.map(citedIn) }));
    const headers = table.header.cells.map((cell) => kindsNamed(visibleAt(document, cell), graph.workspace.kinds));
    const kinds = headers.map((_, column) => kindsOfColumn(graph, document, headers, rows, column));
    const [lead, ...others] = [...kinds.keys()].filter((column) => kinds[column]?.length);
    const isMain = (column: number): boolean => !!kinds[column]?.every(({ role }) => MAIN_LINE.includes(role));
    if (lead === undefined || others.length === 0 || !isMain(lead)) return [];
    return { table, kinds, lead, subject: subjectColumn(rows, lead, others.find(isMain) ?? lead), rows };
  });
}
