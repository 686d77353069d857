// What a row means when its first cell holds IDs and the shared reader has given it to no item.
import { fieldAt } from '../../markdown/fields.js';
import { plainText } from '../../markdown/plain-text.js';
import { allBlocks } from '../../markdown/walk.js';
import { countWhile } from '../../model/collections.js';
import type { Document, Row, Table } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import { type Range, spanIn } from '../../model/span.js';
import { citedIn } from '../shared/cited.js';
import type { ItemReader } from '../shared/item-reader.js';
import type { Scheme } from '../shared/scheme.js';
import type { Member } from './members.js';

// Each speaker gets a copy of each link of its row, so a row that a wider range leads stays a report.
const MOST_SPEAKERS = 20;

function tablesOf(document: Document): Table[] {
  return allBlocks(document.blocks).filter((block) => block.type === 'table');
}

/** The values that start within a range, of some that are sorted by their start. */
function within<Value extends { span: Range }>(sorted: readonly Value[], { start, end }: Range): Value[] {
  const before = (offset: number): number => countWhile(sorted, ({ span }) => span.start < offset);
  return sorted.slice(before(start), before(end));
}

/**
 * In a table of definitions, a row such as `NFR-008–010` defines those of its IDs that nothing else does.
 * So does any row of a matrix that is named as a kind's home.
 */
export function defineByRows(member: Member, own: readonly Item[], reader: ItemReader, scheme: Scheme): void {
  const { document, kinds, isMatrix } = member;
  for (const table of kinds.length > 0 ? tablesOf(document) : []) {
    const defining = new Set(within(own, table).map(({ block }) => block.start));
    for (const row of isMatrix || defining.size > 0 ? table.rows : []) {
      const [cell, title] = row.cells;
      if (!cell || defining.has(row.start)) continue;
      for (const { citation, strength } of citedIn(document, cell, scheme, 'value')) {
        const { kind, id, key, series, number } = citation.id;
        if (strength !== 'declared' || !kinds.includes(kind) || reader.find(key)) continue;
        reader.addItem({
          kind,
          id,
          key,
          span: spanIn(document.path, citation),
          block: spanIn(document.path, row),
          title: title ? plainText(fieldAt(document, title).text) : '',
          fields: new Map(),
          sequence: { series, number },
        });
      }
    }
  }
}

/** For a matrix that declares: the items in a row's first cell link to those in its other cells. */
export function tieRows(document: Document, links: readonly Link[], reader: ItemReader): Link[] {
  const loose = links.filter(({ from, strength }) => !from && strength === 'declared');
  loose.sort((a, b) => a.span.start - b.span.start);
  const copies: Link[] = [];
  const tie = ({ cells: [first], end }: Row): void => {
    const speakers = first ? within(loose, first).flatMap(({ key }) => reader.find(key) ?? []) : [];
    if (!first || speakers.length > MOST_SPEAKERS) return;
    for (const link of within(loose, { start: first.end, end })) {
      link.from = speakers[0];
      for (const from of speakers.slice(1)) copies.push({ ...link, from, respelling: undefined });
    }
  };
  for (const table of tablesOf(document)) table.rows.forEach(tie);
  return copies;
}
