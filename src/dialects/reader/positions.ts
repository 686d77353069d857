// Items that are known by their place in a list: criterion 2.3 is the third under requirement 2.
import { anyOf, type Words } from '../../lexicon/words.js';
import { groupBy } from '../../model/collections.js';
import { type Range, trimRange } from '../../model/span.js';
import type { Candidate, Finder } from './format.js';
import type { Identity } from './id-scanner.js';
import { CHAPTER_NUMBER, ORNAMENT, openingAt } from './opening.js';
import type { Page } from './page.js';
import { type Passage, sectionsOf } from './passages.js';
import { candidateAt } from './written.js';

export type LabelTest = (page: Page, passage: Passage) => boolean;

export interface PositionOptions {
  /** The kind of the items whose lists these are. */
  under: string;
  /** Whether a passage announces the list. */
  isLabel: LabelTest;
  identify(parent: Identity, place: string): Identity;
  /** After a label, bullets count where nothing is numbered. */
  allowsBullets?: boolean;
}

export interface Ordinal extends Range {
  number: number;
  letter: string;
}

export function opensWithWords(words: Words): LabelTest {
  const pattern = new RegExp(`^${ORNAMENT}${CHAPTER_NUMBER}?${anyOf(words)}`, 'iu');
  return (page, passage) => pattern.test(page.firstWords(passage));
}

export function isOrdered({ item }: Passage): boolean {
  return item !== undefined && /^\d/.test(item.marker);
}

/** The number that a list item shows, or a line typed as one: `3、…`, `３．…`, `4a. …`. */
export function ordinalOf(page: Page, passage: Passage): Ordinal | undefined {
  const { start } = passage.block;
  const written = passage.form === 'line' ? page.firstWords(passage) : (passage.item?.marker ?? '');
  const [whole, digits, letter = ''] = /^(\d{1,6})([a-z]?)(?=[.)、](?!\d))/.exec(written) ?? [];
  return whole ? { number: Number(digits), letter, start, end: start + whole.length } : undefined;
}

/** What follows each parent. The list may have a heading as high as its parent's, and a parent may be no heading at all. */
export function bodiesOf(
  page: Page,
  parents: readonly Passage[],
  isLabel: LabelTest,
): Map<Passage | undefined, Passage[]> {
  const owners = new Set(parents);
  let last: Passage | undefined;
  const bodies = groupBy(page.passages, (passage) => {
    const { heading } = passage;
    if (owners.has(passage)) last = passage;
    else if (heading || last?.heading === undefined) {
      const goesOn =
        !heading || ((heading.depth > 2 || heading.depth === last?.heading?.depth) && isLabel(page, passage));
      last = sectionsOf(passage).find((section) => owners.has(section)) ?? (goesOn ? last : undefined);
    }
    return last;
  });
  for (const parent of parents) bodies.get(parent)?.shift();
  return bodies;
}

/** The numbered items after the label or, for want of numbers, its bullets. */
export function listedIn(
  page: Page,
  body: readonly Passage[],
  { isLabel, allowsBullets }: Pick<PositionOptions, 'isLabel' | 'allowsBullets'>,
): Passage[] {
  const at = body.findIndex((passage) => !isOrdered(passage) && isLabel(page, passage));
  const label = body[at];
  const holder = label?.item && label.block.end > label.content.end ? label : undefined;
  // Markdown takes `4a.` for more of the item before it.
  const isLettered = (passage: Passage): boolean =>
    passage.group.isWrapped && passage.outer?.outer === holder && !!ordinalOf(page, passage)?.letter;
  // Past its heading, the list may go on under another such heading, or with its numbers.
  const goesOn = ({ section, group: { block } }: Passage): boolean =>
    (section !== undefined && isLabel(page, section)) ||
    (block.type === 'list' && Number.parseInt(block.items[0]?.marker ?? '', 10) > 1);
  const within = body
    .slice(at + 1)
    .filter(
      (passage) =>
        (passage.outer === holder || isLettered(passage)) &&
        (!label?.heading || passage.block.start < label.block.end || goesOn(passage)),
    );
  const numbered = within.filter((passage) => ordinalOf(page, passage));
  return numbered.length > 0 || !label || !allowsBullets ? numbered : within.filter(({ form }) => form === 'item');
}

export function partAt(page: Page, passage: Passage, span: Range, id: Identity, parent: Candidate): Candidate {
  const candidate = candidateAt(passage, id, openingAt(page.document.visible, passage.content, span), 0);
  return { ...candidate, parent, retired: candidate.retired || parent.retired, isRemark: false };
}

/** Numbers that rise are taken as written, so that a deleted item does not move those after it. */
export function placeAll(
  page: Page,
  parent: Candidate,
  listed: readonly Passage[],
  identify: PositionOptions['identify'],
): Candidate[] {
  const ordinals = listed.map((passage) => ordinalOf(page, passage));
  const follows = (each: Ordinal, before: Ordinal | undefined): boolean =>
    each.number > (before?.number ?? 0) || (each.number === before?.number && each.letter > before.letter);
  const rises =
    ordinals.every((each, index) => each && follows(each, ordinals[index - 1])) && (ordinals[0]?.number ?? 1) <= 2;
  // Items that are all numbered 1 count on, and one with a letter is an insertion that takes no place.
  let count = 0;
  return listed.map((passage, index) => {
    const ordinal = ordinals[index];
    const place = ordinal && (rises || ordinal.letter) ? ordinal.number + ordinal.letter : String(++count);
    if (ordinal?.letter) count = Math.max(count, ordinal.number);
    const { start } = passage.block;
    return partAt(page, passage, ordinal ?? { start, end: start + 1 }, identify(parent.id, place), parent);
  });
}

export function byPosition(options: PositionOptions): Finder {
  return (page, defined) => {
    const parents = [
      ...groupBy(
        defined.filter(({ id }) => id.kind === options.under),
        ({ id }) => id.key,
      ).values(),
    ].map(([first]) => first as Candidate);
    const bodies = bodiesOf(
      page,
      parents.map(({ passage }) => passage),
      options.isLabel,
    );
    return parents.flatMap((parent) => {
      const listed = listedIn(page, bodies.get(parent.passage) ?? [], options);
      // The parent's own words end where its list starts.
      if (listed[0])
        parent.text = trimRange(
          page.document.text,
          parent.passage.heading?.end ?? parent.passage.content.end,
          listed[0].block.start,
        );
      return placeAll(page, parent, listed, options.identify);
    });
  };
}
