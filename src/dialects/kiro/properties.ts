// The correctness properties of design.md, and the tasks that name them.
import { fieldAt } from '../../markdown/fields.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import { type Range, spanIn, trimRange } from '../../model/span.js';
import { type Entry, entriesOf, openingOf } from '../shared/entries.js';
import { describe, itemFinder, ORNAMENT, sequenceOf, withoutPadding } from '../shared/entry-item.js';
import { NUMBER, PROPERTY } from './words.js';

const LEAD = new RegExp(`^(${ORNAMENT}${PROPERTY} ?)(${NUMBER})[*_ ]{0,3}(?::|[-–—] |$)`, 'iu');
const FORMS = ['heading', 'line', 'item', 'row'];

interface Named extends Range {
  entry: Entry;
  id: string;
  key: string;
}

function namedIn(document: Document, entry: Entry): Named | undefined {
  const [, before = '', id] = LEAD.exec(openingOf(document, entry)) ?? [];
  const start = entry.content.start + before.length;
  return id ? { entry, id, key: withoutPadding(id), start, end: start + id.length } : undefined;
}

/** Designs discuss their properties before and after stating them, so of several the fullest form defines. */
export function readProperties(design: Document): Item[] {
  const marks = entriesOf(design).flatMap((entry) => {
    const named = namedIn(design, entry);
    return named || entry.heading ? [{ entry, named }] : [];
  });
  const found = marks.flatMap(({ entry, named }, index) => {
    if (!named) return [];
    const end = entry.form === 'line' ? (marks[index + 1]?.entry.block.start ?? design.text.length) : entry.block.end;
    const described = describe(design, entry, named);
    described.fields.set(
      'text',
      fieldAt(design, trimRange(design.text, entry.content.end, Math.max(end, entry.content.end))),
    );
    const block = spanIn(design.path, trimRange(design.text, entry.block.start, end));
    const { id, key } = named;
    return [{ entry, item: { ...described, block, kind: 'property', id, key, sequence: sequenceOf(key) } }];
  });
  const rankOf = ({ entry }: { entry: Entry }): number => FORMS.indexOf(entry.form);
  const chosen = [...groupBy(found, ({ item }) => item.key).values()].flatMap((group) => {
    const best = group.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
    return group.filter((each) => each === best || (each.entry.heading && each.entry.section === best.entry.section));
  });
  return chosen.map(({ item }) => item).sort((a, b) => a.span.start - b.span.start);
}

export function propertyLinks(document: Document, entries: readonly Entry[], tasks: readonly Item[]): Link[] {
  const taskAt = itemFinder(tasks);
  return entries.flatMap((entry) => {
    const named = namedIn(document, entry);
    if (!named) return [];
    const { id, key, start } = named;
    return [
      { from: taskAt(start), kind: 'property', id, key, span: spanIn(document.path, named), strength: 'mention' },
    ];
  });
}
