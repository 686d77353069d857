import { headersOf } from '../../markdown/fields.js';
import type { Document, Table } from '../../model/document.js';
import { leadOf, opensWithId } from './lead.js';
import type { DocumentRole, Scheme } from './scheme.js';

export interface Columns {
  headers: string[];
  /** The column of each row's own ID, or -1. */
  idColumn: number;
  /** Its header says that it is one. */
  idColumnNamed: boolean;
  /** The kind of the first ID under such a header. */
  idKind?: string;
  isLink: boolean[];
  /** The headers as names of fields, for each kind of item that a row has defined so far. */
  fieldNames: Map<string, string[]>;
}

/** Reads a table's columns by header, and by what they hold where a header such as 目标 could mean either. */
export function columnsOf(document: Document, table: Table, scheme: Scheme, role: DocumentRole): Columns {
  const headers = headersOf(document, table);
  const { visible } = document;
  const kindIn = (column: number): string | undefined => {
    for (const { cells } of table.rows) {
      const lead = cells[column] && leadOf(scheme.scanner, visible, cells[column]);
      if (lead) return lead.id.kind;
    }
    return undefined;
  };
  const opensWithIds = (column: number): boolean =>
    table.rows.some(({ cells }) => cells[column] && opensWithId(scheme.scanner, visible, cells[column]));
  const isLink = headers.map((header, column) => {
    const label = scheme.linkLabel(header);
    return label === 'always' || (label === 'ifIds' && opensWithIds(column));
  });

  const named = scheme.idHeaders
    .map((header) => headers.indexOf(header))
    .find((column) => column >= 0 && kindIn(column));
  if (named !== undefined)
    return { headers, idColumn: named, idColumnNamed: true, idKind: kindIn(named), isLink, fieldNames: new Map() };
  // With no such header: the first column, or the furthest-downstream kind that this file may define.
  const definable = headers.flatMap((header, column) => {
    const kind = (column === 0 || isLink[column]) && scheme.linkLabel(header) !== 'always' ? kindIn(column) : undefined;
    return kind && role.defines(kind) ? [{ column, rank: scheme.rankOf(kind) }] : [];
  });
  const first = definable[0]?.column === 0 ? definable[0] : definable.sort((a, b) => b.rank - a.rank)[0];
  return {
    headers,
    idColumn: first?.column ?? (kindIn(0) ? 0 : -1),
    idColumnNamed: false,
    isLink,
    fieldNames: new Map(),
  };
}
