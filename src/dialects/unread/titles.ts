// What is nearly a definition: the headings "Requirment 3" and "User Story B", and a requirement with no number.
import { ACCEPTANCE, SAYS_MUST } from '../../lexicon/labels.js';
import { mayStayOpen } from '../../lexicon/states.js';
import { LETTERS } from '../../lexicon/words.js';
import { visibleAt } from '../../markdown/walk.js';
import { cached } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import { slipFor } from '../../model/slips.js';
import { spanIn } from '../../model/span.js';
import type { Page } from '../reader/page.js';
import type { Group, Passage } from '../reader/passages.js';
import { opensWithWords } from '../reader/positions.js';
import type { Unread } from './facts.js';
import type { Ledger } from './ledger.js';

const NUMBER = String.raw`\d{1,3}-1(?!\d)|\d[\w.]{0,5}|(?<= )[A-Z]\d?|(?<= )[IVX]{2,4}`;
const ENDS = '(?=[*_]{0,2} ?(?:[:(.—–-]|$))';
const NUMBERED_TITLE = new RegExp(`^[*_]{0,2}([${LETTERS}][${LETTERS} ]{3,24}?)[ #-]{0,2}(${NUMBER})${ENDS}`);

const BOLD_LINE = /^\*\*[^*]{1,30}\*\*:?\s*$/;
/** Its criteria are for all that went before. */
const CLOSES_WHOLE = /\b(?:completion|success|exit) criteria$|definition of done/i;
const PLAINLY_NUMBERED = /^\D*\d+(?![\d-])|^\D*\d+-\D/;
const isAcceptance = opensWithWords(ACCEPTANCE);

export function unreadTitles(ledger: Ledger): Unread[] {
  const titles = ledger.passages.flatMap((passage) => {
    const [whole, words] = (passage.heading && NUMBERED_TITLE.exec(ledger.firstWords(passage))) || [];
    return whole && words ? [{ passage, whole, words, isRead: ledger.definedAt(passage) !== undefined }] : [];
  });
  const read = new Map(titles.filter(({ isRead }) => isRead).map(({ words, whole }) => [words, whole]));
  return titles.flatMap(({ passage, whole, words, isRead }) => {
    // With the right words and a proper number, the reader had its reasons.
    const meant = slipFor(words, [...read.keys()]) ?? (/ \d+$/.test(whole) ? '' : words);
    const like = isRead ? undefined : read.get(meant);
    const { start } = passage.content;
    const isQuiet = !like || ledger.restated(passage) || ledger.isInReport(passage);
    return isQuiet
      ? []
      : { cause: 'definition', span: spanIn(ledger.document.path, { start, end: start + whole.length }), like };
  });
}

/** A heading with its own acceptance criteria and no number, among headings that have both. */
export function unnumberedTitles(ledger: Ledger, page: Page): Unread[] {
  const isLabel = (passage: Passage): boolean =>
    (passage.heading !== undefined || (!passage.item && BOLD_LINE.test(ledger.firstWords(passage)))) &&
    isAcceptance(page, passage);
  const holders = new Set(ledger.passages.flatMap((passage) => (isLabel(passage) && passage.section) || []));
  const model = [...holders].find((heading) => ledger.definedAt(heading));
  if (!model) return [];
  const like = NUMBERED_TITLE.exec(ledger.firstWords(model))?.[0];
  return [...holders].flatMap((heading): Unread[] => {
    const isSibling = heading.section === model.section && heading.heading?.depth === model.heading?.depth;
    // One with a plain number is read, restates another, or is named as a near miss.
    if (!like || !isSibling || ledger.itemIn(heading.block) || PLAINLY_NUMBERED.test(ledger.firstWords(heading)))
      return [];
    if (CLOSES_WHOLE.test(ledger.firstWords(heading))) return [];
    return [{ cause: 'definition', span: spanIn(ledger.document.path, heading.content), like }];
  });
}

/** A list item or a paragraph with no number that stands among requirements, and says MUST or has an open box as they do. */
export function unnumberedItems(ledger: Ledger, isRequirement: (item: Item) => boolean): Unread[] {
  const { document, passages } = ledger;
  const models = new Map<Group | Passage | undefined, { like: string; hasBox: boolean; start: number }>();
  const others = passages.filter((passage) => {
    const { item, group, section, form, block, box } = passage;
    if (passage.outer || !(item || form === 'line')) return false;
    const defined = ledger.definedAt(passage);
    if (item && defined && isRequirement(defined))
      for (const place of [group, section])
        cached(models, place, () => ({ like: defined.id, hasBox: box !== undefined, start: group.block.start }));
    // A paragraph before the list introduces it, and one with a label is a remark.
    const goesOn =
      models.has(section) && block.start === group.block.start && !/^[*_]/.test(ledger.firstWords(passage));
    return !defined && (item !== undefined || goesOn);
  });
  return others.flatMap((passage): Unread[] => {
    const { group, section, box, content, block } = passage;
    const { like, start = 0 } =
      [group, section, section?.section].map((place) => models.get(place)).find(Boolean) ?? {};
    // A list before the numbered one is the text of what heads them both.
    if (!like || block.start < start) return [];
    const words = ledger.firstWords(passage);
    const isStated = (box === ' ' && models.get(group)?.hasBox) || SAYS_MUST.test(visibleAt(document, content));
    // One that opens with something like an ID restates it, or is named as a near miss.
    if (
      !isStated ||
      /^(?:\S{0,40}|\W{0,3}[A-Z]{1,8} )\d/.test(words) ||
      mayStayOpen(words) ||
      ledger.itemIn(block) ||
      ledger.isInReport(passage)
    )
      return [];
    return [{ cause: 'definition', span: ledger.openingOf(passage), like }];
  });
}
