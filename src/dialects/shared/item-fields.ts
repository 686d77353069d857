import { fieldAt, labelledFields } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { blocksIn } from '../../markdown/walk.js';
import { cached } from '../../model/collections.js';
import type { Block, Document } from '../../model/document.js';
import type { Field } from '../../model/item.js';
import type { Occurrence } from './occurrences.js';
import type { Scheme } from './scheme.js';

/** Adds the labelled fields of some blocks. The first of a name wins, and what a known field holds is not a field. */
function addLabelledFields(
  fields: Map<string, Field>,
  document: Document,
  blocks: readonly Block[],
  nameOf: (label: string) => string | undefined,
): void {
  let heldUntil = 0;
  for (const { name, label, value, form } of labelledFields(document, blocks, (each) => nameOf(each) !== undefined)) {
    const known = nameOf(name);
    if (label.start < heldUntil || (!known && (form === 'heading' || name === ''))) continue;
    if (known) heldUntil = value.end;
    if (!fields.has(known ?? name)) fields.set(known ?? name, fieldAt(document, value));
  }
}

/** Adds what an occurrence says of its item. A cell that a short row lacks is no field. */
export function addFields(
  fields: Map<string, Field>,
  { document, lead, row, body, block }: Occurrence,
  scheme: Scheme,
): void {
  const nameOf = (label: string): string | undefined => scheme.fieldName(lead.id.kind, label);
  if (!row) {
    const blocks = body ?? blocksIn(document, { start: lead.end, end: block.end });
    const afterId = blocks.map((each) =>
      each.type === 'paragraph' && each.start <= lead.start ? { ...each, start: lead.rest.start } : each,
    );
    addLabelledFields(fields, document, afterId, nameOf);
    return;
  }
  const { headers, fieldNames } = row.columns;
  const names = cached(fieldNames, lead.id.kind, () => headers.map((header) => nameOf(header) ?? header));
  names.forEach((name, column) => {
    const cell = row.row.cells[column];
    if (cell && column !== row.columns.idColumn && !fields.has(name)) fields.set(name, fieldAt(document, cell));
  });
}

/** What follows the ID on its line; for a row, its title cell, its Given, When and Then, or its first cell of prose. */
export function titleOf({ document, lead, row }: Occurrence, fields: ReadonlyMap<string, Field>): string {
  const [ownLine = ''] = document.text
    .slice(lead.rest.start, lead.rest.end)
    .split(/\r?\n\s*(?=[-*]|[^:：\n]{1,30}[:：])/, 1);
  // The ID's emphasis may run on through the title, as in `**AC-001: title**`.
  if (ownLine.trim()) return plainText(ownLine.split('**').length % 2 === 0 ? ownLine.replace('**', '') : ownLine);
  const named = fields.get('title') ?? fields.get('description');
  if (named) return plainText(named.text);
  const steps = ['given', 'when', 'then'].flatMap((name) => fields.get(name)?.text || []);
  if (steps.length > 0 || !row) return plainText(steps.join(' → '));
  const { idColumn, isLink } = row.columns;
  const cell = row.row.cells.find((_, column) => column !== idColumn && !isLink[column]);
  return cell ? plainText(document.text.slice(cell.start, cell.end)) : '';
}
