// What a candidate says of its item: the title, the fields and, for a task, whether it is done.

import { BOX, isTicked, STATE_SIGN, stateOf } from '../../lexicon/states.js';
import { fieldAt, labelledFields } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { blocksIn, visibleAt } from '../../markdown/walk.js';
import { countWhile } from '../../model/collections.js';
import type { Block, Document, Table } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import { remembered } from '../../model/remembered.js';
import { type Range, trimRange } from '../../model/span.js';
import type { Candidate, Format } from './format.js';
import type { Page } from './page.js';

export type ItemDescription = Pick<Item, 'title' | 'fields' | 'done'>;

/** A line that goes on with a record is a field or a list. One that goes on with a sentence is that only with a marked label. */
const NEXT_FIELD = {
  records: /\r?\n\s*(?=[-*]|[^:：\n]{1,30}[:：])/,
  statements: /\r?\n\s*(?=[*_]{1,2}[^:：*\n]{1,30}[*_]{0,2}[:：])/,
};
const MARK_OF_STATE = new RegExp(`${BOX}|${STATE_SIGN}`, 'u');
const OPENS_WITH_SIGN = new RegExp(`^${STATE_SIGN}`, 'u');
/** What a row's cell holds when it is a category and no title: a method, a priority or one short code. */
const CATEGORY = /^[`*]*(?:GET|POST|PUT|PATCH|DELETE|P\d|[-—–]?)[`*]*$/;

/** The words of a range, up to any field that follows them on a line of its own. */
export const titleIn = remembered(
  ({ text }: Document, { start, end }: Range, itemsAre: Format['itemsAre'] = 'statements'): string => {
    const [words = ''] = text.slice(start, end).split(NEXT_FIELD[itemsAre], 1);
    // The ID's emphasis may run on through the title, as in `**AC-001: title**`.
    return plainText(words.split('**').length % 2 === 0 ? words.replace('**', '') : words);
  },
  ({ start, end }, itemsAre) => `${start} ${end} ${itemsAre}`,
);

/** The blocks in which a candidate's labelled fields stand. */
function bodyOf({ passage, block, rest, owns }: Candidate, document: Document): Block[] {
  if (owns?.heading) return blocksIn(document, { start: owns.heading.end, end: block.end });
  if (passage.heading) return blocksIn(document, { start: passage.heading.end, end: block.end });
  const { siblings, index } = passage.group;
  const own: Block = {
    type: 'paragraph',
    start: rest.start,
    end: Math.min(block.end, passage.item?.content.end ?? passage.group.block.end),
  };
  const following =
    passage.item?.children.slice(1) ??
    siblings.slice(
      index + 1,
      countWhile(siblings, ({ start }) => start < block.end),
    );
  return [own, ...following];
}

/** Adds what a candidate says of its item. The first of a name wins, and a cell that a short row lacks is no field. */
export function addFields(fields: Map<string, Field>, candidate: Candidate, page: Page): Map<string, Field> {
  const { document, vocabulary } = page;
  const { id, passage } = candidate;
  const nameOf = (label: string): string | undefined => vocabulary.fieldName(id.kind, label);
  if (passage.row && !candidate.owns) {
    const table = passage.group.block as Table;
    const [{ idColumn }, { cells }] = [page.columnsOf(table), passage.row];
    page.fieldNamesOf(table, id.kind).forEach((name, column) => {
      const cell = cells[column];
      if (cell && column !== idColumn && !fields.has(name)) fields.set(name, fieldAt(document, cell));
    });
    return fields;
  }
  // What a known field holds is not a field.
  let heldUntil = 0;
  for (const { name, label, value, form } of labelledFields(
    document,
    bodyOf(candidate, document),
    (each) => nameOf(each) !== undefined,
  )) {
    const known = nameOf(name);
    if (label.start < heldUntil || (!known && (form === 'heading' || name === ''))) continue;
    if (known) heldUntil = value.end;
    if (!fields.has(known ?? name)) fields.set(known ?? name, fieldAt(document, value));
  }
  return fields;
}

/** What follows the ID on its line, or on the next; for a row, its title cell, its Given, When and Then, or its prose. */
function titleOf(
  candidate: Candidate,
  fields: ReadonlyMap<string, Field>,
  page: Page,
  itemsAre: Format['itemsAre'],
): string {
  const { document } = page;
  const { row, group, form } = candidate.passage;
  const ownLine = titleIn(document, candidate.title ?? candidate.rest, itemsAre);
  if (ownLine) return ownLine;
  const named = fields.get('title') ?? fields.get('description');
  if (named) return plainText(named.text);
  const steps = ['given', 'when', 'then'].flatMap((name) => fields.get(name)?.text || []);
  if (steps.length > 0) return plainText(steps.join(' → '));
  if (!row) {
    const next = form === 'item' ? undefined : bodyOf(candidate, document).find(({ end }) => end > candidate.rest.end);
    const prose =
      next?.type === 'paragraph'
        ? trimRange(document.text, Math.max(next.start, candidate.rest.end), next.end)
        : undefined;
    return prose && ![...fields.values()].some(({ start }) => start <= prose.end && start - prose.start < 60)
      ? titleIn(document, prose)
      : '';
  }
  const { idColumn, isLink } = page.columnsOf(group.block as Table);
  const cells = row.cells.filter((_, column) => column !== Math.max(0, idColumn) && !isLink[column]);
  const cell = fields.get('path') ?? cells.find((each) => !CATEGORY.test(visibleAt(document, each))) ?? cells[0];
  return cell ? plainText(document.text.slice(cell.start, cell.end)) : '';
}

/** By its box, its status, a sign, or the boxes under it. Undefined when it says none of these. */
function isDone(candidate: Candidate, status: () => Field | undefined, page: Page): boolean | undefined {
  const { passage, block } = candidate;
  if (passage.box !== undefined) return isTicked(passage.box);
  const state = stateOf(status()?.text);
  if (state) return state !== 'open';
  const sign = MARK_OF_STATE.exec(passage.row ? visibleAt(page.document, block) : page.firstWords(passage));
  if (sign && isTicked(sign[0])) return true;
  const before = (offset: number): number => countWhile(page.passages, (each) => each.block.start < offset);
  const marks = page.passages
    .slice(before(block.start + 1), before(block.end))
    .flatMap((each) => each.box ?? OPENS_WITH_SIGN.exec(page.firstWords(each))?.[0] ?? []);
  return marks.length > 0 ? marks.every(isTicked) : sign ? false : undefined;
}

function textOf({ text, passage, rest, block }: Candidate, document: Document): Range {
  const cells = passage.row?.cells;
  if (cells)
    return {
      start: rest.start < rest.end ? rest.start : (cells[1]?.start ?? rest.end),
      end: cells.at(-1)?.end ?? rest.end,
    };
  return text ?? trimRange(document.text, passage.heading?.end ?? rest.start, Math.max(rest.start, block.end));
}

export function describe(candidate: Candidate, page: Page, { itemsAre }: Format): ItemDescription {
  const { document, vocabulary } = page;
  const labelled = (): Map<string, Field> => addFields(new Map(), candidate, page);
  const fields =
    itemsAre === 'records' ? labelled() : new Map([['text', fieldAt(document, textOf(candidate, document))]]);
  const title = titleOf(candidate, fields, page, itemsAre);
  for (const [name, field] of candidate.fields ?? []) fields.set(name, field);
  const status = (): Field | undefined => (itemsAre === 'records' ? fields : labelled()).get('status');
  return {
    title,
    fields,
    done: vocabulary.kind(candidate.id.kind).role === 'task' ? isDone(candidate, status, page) : undefined,
  };
}
