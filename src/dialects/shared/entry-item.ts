import { fieldAt } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { countWhile } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field, Item, Sequence } from '../../model/item.js';
import { type Range, spanIn, trimRange } from '../../model/span.js';
import type { Entry } from './entries.js';
import { isMarkedRetired } from './lead.js';

/** A pattern for the emphasis, brackets and symbols that may stand before an ID. */
export const ORNAMENT = String.raw`(?:[\s*_~\x60[\\\u2190-\u2bff\u{1f000}-\u{1faff}]|\ufe0f){0,12}`;

const AFTER_ID = /^(?:[*_~`\]]{0,4}[ \t]{0,4}(?:\\?[:.、)|]|[-–—]{1,2}(?=\s|[^\x21-\x7e]))?(?:\*\*(?=\s|$))?)/;

export type Described = Pick<Item, 'span' | 'block' | 'title' | 'retired'> & { fields: Map<string, Field> };

/** What an entry says of the item whose ID stands at `id`. The field `text` holds its own words in full. */
export function describe(document: Document, entry: Entry, id: Range): Described {
  const { path, visible, text } = document;
  const end = entry.form === 'row' ? entry.block.end : entry.content.end;
  const from = Math.max(id.end, entry.content.start);
  const start = from + (AFTER_ID.exec(visible.slice(from, Math.min(end, from + 16)))?.[0].length ?? 0);
  const words = text.slice(start, end).replace(/\|$/, '');
  const before = visible.slice(entry.content.start, Math.max(entry.content.start, id.start));
  const opening = visible.slice(from, Math.min(end, start + 200));
  const isStruck = before.includes('~~') || /^[\s*_:.\]]*~~[^~]+~~\s*(?:$|[-–—(*_])/.test(opening);
  return {
    span: spanIn(path, id),
    block: spanIn(path, entry.block),
    // The ID's emphasis may run on through the title.
    title: plainText(words.split('**').length % 2 === 0 ? words.replace('**', '') : words),
    fields: new Map([['text', fieldAt(document, trimRange(text, start, entry.item?.end ?? end))]]),
    retired: isStruck || isMarkedRetired(opening) || undefined,
  };
}

/** `02.3` and `2.03` are one number. */
export function withoutPadding(number: string): string {
  return number.replace(/(?<!\d)0+(?=\d)/g, '');
}

/** `2.3` is the third of series `2.`. An insertion such as `2.3a` has no place in the run. */
export function sequenceOf(key: string): Sequence | undefined {
  const digits = /(?<!\d)\d{1,9}$/.exec(key);
  return digits ? { series: key.slice(0, digits.index), number: Number(digits[0]) } : undefined;
}

/** Finds the innermost item whose block holds an offset. Give one file's items, in reading order. */
export function itemFinder(items: readonly Item[]): (offset: number) => Item | undefined {
  const around = new Map<Item, Item | undefined>();
  const enclosing = (nearest: Item | undefined, offset: number): Item | undefined => {
    let item = nearest;
    while (item && item.block.end <= offset) item = around.get(item);
    return item;
  };
  for (const [index, item] of items.entries()) around.set(item, enclosing(items[index - 1], item.block.start));
  return (offset) => enclosing(items[countWhile(items, ({ block }) => block.start <= offset) - 1], offset);
}
