// What spec.md defines: requirements and success criteria by ID, user stories by heading, scenarios by position.
import { SAYS_MUST } from '../../lexicon/labels.js';
import { HAN_NUMBER } from '../../lexicon/numbers.js';
import { stemsOf } from '../../lexicon/stems.js';
import type { Words } from '../../lexicon/words.js';
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import { spanIn } from '../../model/span.js';
import { anywhere } from '../reader/choose.js';
import { type Candidate, type Finder, type RepeatTest, WEAK } from '../reader/format.js';
import type { IdReader } from '../reader/index.js';
import type { Page } from '../reader/page.js';
import { type Passage, sectionsOf } from '../reader/passages.js';
import { byPosition } from '../reader/positions.js';
import { numberedTitles } from '../reader/titles.js';
import { type Preference, writtenIds } from '../reader/written.js';
import type { Unread } from '../unread/facts.js';
import {
  AFTER_PREFIX,
  CHECK,
  grammarOf,
  hasHyphen,
  isPart,
  kindsWithParts,
  PART,
  parseId,
  SCENARIO,
  STANDARD,
  STORY,
  TASK,
  UNHYPHENATED,
} from './ids.js';

export const STORY_WORDS: Words = {
  en: 'user story, story, US, US-',
  zh: '用户故事, 用戶故事, 使用者故事',
  ja: 'ユーザーストーリー, ユーザストーリー, ユーザーストーリ, ユーザストーリ',
  ko: '사용자 스토리, 스토리',
};
/** In any language, the template's heading is words, a number, a dash, and a priority in brackets. */
const TRANSLATED_STORY = new RegExp(
  String.raw`^()(\p{L}[\p{L}\p{M} '’]{1,30}?)(\d{1,3}(?:\.\d{1,2})?[a-z]?|${HAN_NUMBER})(?= ?[-–—:].*\([^()]{0,20}P\d\))`,
  'u',
);
const SCENARIOS = /acceptance|scenario|[验驗]收|受け?入|シナリオ|시나리오/i;
const REMARKS = /assumption|edge case|notes?\b|risks?\b|rationale|constraint|decision|假设|边界|备注|前提/i;
const IN_RECAP = 10;

/** A section of statuses or dependencies defines only what nothing else does, and only in the surest forms. */
export function inRecap(preference: number, passage: Passage, page: Page): number {
  if (!page.isInRecap(passage)) return preference;
  return preference <= 1 ? 4.75 + preference / 10 : preference + IN_RECAP;
}

export const stories = numberedTitles({
  words: STORY_WORDS,
  otherwise: TRANSLATED_STORY,
  identify: (number) => parseId(STORY + number.toLowerCase()),
});

export const scenarios = byPosition({
  under: STORY,
  isLabel: (page, passage) => !passage.item && SCENARIOS.test(page.firstWords(passage).slice(0, 30)),
  identify: ({ id, key }, place) => ({ kind: SCENARIO, id: `${id}/AC${place}`, key: `${key}/AC${place}` }),
});

const isNormative = ({ document }: Page, { content }: Passage): boolean => SAYS_MUST.test(visibleAt(document, content));

/** A bold list item is the template's form, then comes a heading, then a table cell. */
const preference: Preference = ({ id, start, end, setOff }, passage, page) => {
  if ([STORY, TASK, CHECK].includes(id.kind)) return undefined;
  const { visible } = page.document;
  const after = visible.slice(end, end + 4);
  const isBold = /(?:\*\*|__)[[`]?$/.test(visible.slice(passage.content.start, start)) || after.startsWith('**');
  const plain = isNormative(page, passage) && !passage.outer ? 4.5 : WEAK;
  const rank = {
    // With words inside the bold, as in `**FR-001 rationale**`, it may only be about the requirement.
    item: isBold ? (/^[\]`:.]{0,2}(?:\*\*|__)/.test(after) ? 0 : 0.5) : setOff ? 2 : plain,
    heading: 1,
    line: isBold && !passage.group.isWrapped ? 3 : plain,
    row: 4,
  }[passage.form];
  return inRecap(rank, passage, page);
};

const ANY_ID = `[A-Z]{1,6}${AFTER_PREFIX}(?:${PART})?|(?:${STANDARD.join('|')})${UNHYPHENATED}`;
const anyPrefix = writtenIds({ ids: grammarOf(ANY_ID), preference });

/** A home-made series counts from one, which tells `CN-001` from `UTF-8`, `SHA-256` and a ticket's number. */
export const requirements: Finder = (page, defined) => {
  const candidates = anyPrefix(page, defined);
  const opensSeries = (each: Candidate): boolean =>
    each.preference % IN_RECAP < WEAK && /^[A-Z]+-[A-Z-]*[01](?:[-.]1)*$/.test(each.id.key);
  const real = new Set([...STANDARD, ...candidates.filter(opensSeries).map(({ id }) => id.kind)]);
  const withParts = kindsWithParts(candidates.map(({ id }) => id));
  // Beside FR-001, FR1 is a slip or the title of a group.
  const hyphenated = new Set(candidates.flatMap(({ id }) => (hasHyphen(id) ? id.kind : [])));
  return candidates.filter(
    ({ id }) =>
      real.has(id.kind) && (!isPart(id) || withParts.has(id.kind)) && (hasHyphen(id) || !hyphenated.has(id.kind)),
  );
};

const chapterOf = ({ passage }: Candidate): Passage | undefined =>
  sectionsOf(passage).findLast(({ heading }) => heading?.depth !== 1);

/** Another chapter may go over the requirements again, in its own words. */
export const isRepeatedRequirement: RepeatTest = (repeat) =>
  anywhere(repeat) &&
  (chapterOf(repeat.later) === chapterOf(repeat.first) || isNormative(repeat.page, repeat.later.passage));

/** Another chapter gives an ID, in the template's own form, to words that have nothing in common with its first. */
export function reusedIds({ candidates, defined, page }: IdReader['documents'][number]): Unread[] {
  const all = [...candidates.values()]
    .flat()
    .filter(({ id, preference }) => STANDARD.includes(id.kind) && preference === 0);
  const wordsOf = ({ rest }: Candidate): string[] => stemsOf(visibleAt(page.document, rest));
  return [...groupBy(all, ({ id }) => id.key).values()].flatMap(([first, ...later]) => {
    const known = new Set(first && later.length > 0 ? wordsOf(first) : []);
    const isOther = (each: Candidate): boolean => {
      const words = wordsOf(each);
      const isRemark =
        each.isRemark || sectionsOf(each.passage).some((section) => REMARKS.test(page.firstWords(section)));
      return !defined.has(each) && !isRemark && words.length > 2 && !words.some((word) => known.has(word));
    };
    return later
      .filter(isOther)
      .map(({ span }): Unread => ({ cause: 'reused', span: spanIn(page.document.path, span) }));
  });
}

const LABELLED = /^[*_`]{0,3}(([A-Za-z]{1,6})[ _.-]?\d[\w.]{0,9}?)[*_`]{0,3} ?:/;

/** In a spec with no requirement, a series of labels such as `FR_001` or `R1` that say MUST. No near ID gives them away. */
export function unreadRequirements(page: Page, defined: readonly Item[]): Unread[] {
  if (defined.some(({ kind }) => ![STORY, SCENARIO, 'SC'].includes(kind))) return [];
  const labelled = page.passages.flatMap((passage) => {
    const [opening = '', label, prefix] = LABELLED.exec(page.firstWords(passage)) ?? [];
    if (!label || !isNormative(page, passage)) return [];
    const start = passage.content.start + opening.indexOf(label);
    return { prefix, span: spanIn(page.document.path, { start, end: start + label.length }) };
  });
  const read = new Set(defined.map(({ span }) => span.start));
  const unused = labelled.filter(({ span }) => !read.has(span.start));
  return [...groupBy(unused, ({ prefix }) => prefix).values()]
    .flatMap((series) => (series.length > 1 ? series : []))
    .map(({ span }) => ({ cause: 'definition', span, like: 'FR-001' }));
}
