// What opens a requirement. Kiro's own heading is `### Requirement 2`; people and other tools write many more.
import { ACCEPTANCE, REQUIREMENT, SAYS_MUST } from '../../lexicon/labels.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { anyOf } from '../../lexicon/words.js';
import { fieldAt, labelOf } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import { cached } from '../../model/collections.js';
import type { Candidate, Finder, RepeatTest } from '../reader/format.js';
import { numberedId } from '../reader/id-scanner.js';
import { PREFIX } from '../reader/labelled-numbers.js';
import { CHAPTER_NUMBER, ORNAMENT, openingAt } from '../reader/opening.js';
import type { Page } from '../reader/page.js';
import { type Passage, sectionsOf } from '../reader/passages.js';
import { bodiesOf, isOrdered, opensWithWords } from '../reader/positions.js';
import { OUTLINE_NUMBER, type Title, titleAt, titlePattern } from '../reader/titles.js';
import { candidateAt } from '../reader/written.js';

const NUMBER = String.raw`(${OUTLINE_NUMBER})(?![A-Za-z\d%]|\.\d)`;
/** Each has the groups of a `titlePattern`. */
const WORDED = titlePattern(`(?:functional |功能|機能)?${anyOf(REQUIREMENT)}\\.?`);
export const PREFIXED = new RegExp(
  `^(${ORNAMENT}${CHAPTER_NUMBER}?(?:(?:Requirement|需求|要件) ?)?)(${PREFIX})${NUMBER}`,
  'u',
);
export const BARE = new RegExp(`^(${ORNAMENT})()${NUMBER}`, 'u');
export const ANY_WORD = new RegExp(String.raw`^(${ORNAMENT})(\p{L}[\p{L}\p{M} -]{0,32}?)${NUMBER}`, 'u');
const DOTTED = new RegExp(String.raw`^(${ORNAMENT})((?:${PREFIX})?)(?=\d{1,6}\.\d)${NUMBER}`, 'u');
const LISTED = /^\*{0,2}NFR-?\d{1,3}\*{0,2}[:.](?!\d)/;
const STORY_LABEL = /^(?:userstory|objective|用户故事|使用者故事|ユーザー?ストーリー?|目的)$/;
const OPENS_STORY = /^\*\*User Story:/i;
const GOES_ON = /\b(?:cont(?:inued|'d|\.)|addendum|amend|revised|updated)|[续続]|补充/i;

export const isAcceptanceLabel = opensWithWords(ACCEPTANCE);

export interface Head extends Title {
  passage: Passage;
  /** `NFR` for `NFR-2`. Empty after a word. */
  prefix: string;
}

/** How one document numbers its requirements. */
export interface Numbering {
  heads: readonly Head[];
  /** No heading says that it is a requirement, so chapter numbers stand in. */
  guessed: boolean;
  /** The prefixes in use, each with the start that it gives to keys. That of the main series is empty. */
  prefixes: ReadonlyMap<string, string>;
  /** What stands under each head. */
  bodies: ReadonlyMap<Passage | undefined, readonly Passage[]>;
}

export function headAt(page: Page, passage: Passage, patterns: readonly RegExp[]): Head | undefined {
  for (const pattern of patterns) {
    const title = titleAt(page, passage, pattern);
    if (!title) continue;
    const written = pattern === PREFIXED ? page.document.visible.slice(title.wordsStart, title.start) : '';
    return { ...title, passage, start: title.start - written.length, prefix: written.replace(/[-_ ]/g, '') };
  }
  return undefined;
}

/** Criteria whose numbers are written out: `2.3`, `AC-2.3`. */
export function dottedHeads(page: Page, passages: readonly Passage[]): Head[] {
  return passages.flatMap((passage) => headAt(page, passage, [DOTTED]) ?? []);
}

/** Beside requirements that have headings, the series NFR-1 may be a plain list under a heading of its own. */
function listedSeries(page: Page, heads: readonly Head[]): Head[] {
  const taken = new Set(heads.map(({ prefix }) => prefix));
  const owners = new Set(heads.map(({ passage }) => passage));
  return page.passages.flatMap((passage) => {
    const head =
      passage.item && !passage.outer && LISTED.test(page.firstWords(passage)) && headAt(page, passage, [PREFIXED]);
    if (!head || taken.has(head.prefix) || page.reportOf(passage) || page.isInRecap(passage)) return [];
    return sectionsOf(passage).some((section) => owners.has(section)) ? [] : head;
  });
}

/** By the surest sign that the document uses. */
function findHeads(page: Page): Pick<Numbering, 'heads' | 'guessed'> {
  const read = (passages: readonly Passage[], ...patterns: RegExp[]): Head[] => {
    const heads = passages.flatMap((passage) => headAt(page, passage, patterns) ?? []);
    // Prefixed series count from one, which tells `NFR-1` from `UTF-8` and `ISO 9001`.
    const real = new Set(heads.filter(({ number }) => /^(?:0|1(?!\d))/.test(number)).map(({ prefix }) => prefix));
    return heads.filter(({ prefix }) => prefix === '' || prefix === 'REQ' || (real.has(prefix) && prefix !== 'AC'));
  };
  const headings = page.passages.filter(
    ({ heading }) => heading && (heading.depth > 1 || heading !== page.document.headings[0]),
  );
  const named = read(headings, WORDED, PREFIXED);
  const withCriteria = new Set(
    page.passages.filter((passage) => isAcceptanceLabel(page, passage)).map(({ section }) => section),
  );
  // In a language that the lexicon lacks, the numbered criteria still say SHALL, or the story keeps its label.
  for (const passage of named.length + withCriteria.size === 0 ? page.passages : [])
    if (
      isOrdered(passage)
        ? SAYS_MUST.test(visibleAt(page.document, passage.content))
        : OPENS_STORY.test(page.firstWords(passage))
    )
      withCriteria.add(sectionsOf(passage).find((section) => headAt(page, section, [ANY_WORD])));
  for (const { passage } of named) withCriteria.delete(passage);
  const numbered = read(
    headings.filter((passage) => withCriteria.has(passage)),
    BARE,
    ANY_WORD,
  );
  // Beside `Requirement 2`, other headings count only if they go on with its numbers, as `Added requirement 3` does.
  const plain = named.filter(({ prefix }) => prefix === '');
  const last = plain.reduce((most, { number }) => Math.max(most, Number.parseInt(number, 10)), -1);
  const goesOn = plain.length === 0 || numbered.every(({ number }, index) => Number(number) === last + index + 1);
  const heads = goesOn ? [...named, ...numbered].sort((a, b) => a.start - b.start) : named;
  if (heads.length > 0) return { heads: [...heads, ...listedSeries(page, heads)], guessed: false };
  const inText = read(
    page.passages.filter(({ heading, outer }) => !heading && !outer),
    WORDED,
    PREFIXED,
  );
  return { heads: inText.length > 0 ? inText : read(headings, BARE), guessed: true };
}

const NUMBERINGS = new WeakMap<Page, Numbering>();

export function numberingOf(page: Page | undefined): Numbering {
  if (!page) return { heads: [], guessed: true, prefixes: new Map(), bodies: new Map() };
  return cached(NUMBERINGS, page, () => {
    const { heads, guessed } = findHeads(page);
    const main = heads.some(({ prefix }) => prefix === '') ? '' : heads[0]?.prefix;
    const prefixes = new Map(heads.map(({ prefix }) => [prefix, prefix === main ? '' : `${prefix}-`]));
    return {
      heads,
      guessed,
      prefixes,
      bodies: bodiesOf(
        page,
        heads.map(({ passage }) => passage),
        isAcceptanceLabel,
      ),
    };
  });
}

export function keyOf({ prefix, number }: Head, { prefixes }: Numbering): string {
  return prefixes.get(prefix) + withoutPadding(number).toLowerCase();
}

export const parentKey = (key: string): string => key.slice(0, Math.max(0, key.lastIndexOf('.')));

/** Criteria written `2.1 WHEN…` under a heading with no number, as in a bug fix. That heading is their requirement. */
function looseRequirements(page: Page, { guessed, bodies }: Numbering, known: Map<string, Candidate>): Candidate[] {
  return dottedHeads(page, (guessed && bodies.get(undefined)) || []).flatMap(({ number, passage }) => {
    const [key = ''] = withoutPadding(number).split('.');
    if (known.has(key)) return [];
    const holder = passage.section ?? passage;
    const { start } = holder.content;
    const opening = openingAt(page.document.visible, holder.content, { start, end: start });
    const candidate = candidateAt(holder, { kind: 'requirement', id: key, key }, opening, 0);
    known.set(key, Object.assign(candidate, { span: holder.content, text: holder.content, parent: null }));
    return candidate;
  });
}

export const requirements: Finder = (page) => {
  const { document } = page;
  const numbering = numberingOf(page);
  const known = new Map<string, Candidate>();
  const found = numbering.heads.map((head) => {
    const { passage } = head;
    const key = keyOf(head, numbering);
    const id = numberedId('requirement', head.prefix ? document.visible.slice(head.start, head.end) : head.number, key);
    const candidate = candidateAt(passage, id, openingAt(document.visible, passage.content, head), 0);
    candidate.parent = known.get(parentKey(key)) ?? null;
    if (passage.heading) candidate.text = candidate.rest;
    const story = numbering.bodies
      .get(passage)
      ?.map(({ content }) => labelOf(document, content))
      .find((label) => STORY_LABEL.test(label?.name ?? ''));
    if (story) candidate.fields = new Map([['story', fieldAt(document, story.value)]]);
    if (story && candidate.rest.start === candidate.rest.end) candidate.title = story.value;
    if (!known.has(key)) known.set(key, candidate);
    return candidate;
  });
  return [...found, ...looseRequirements(page, numbering, known)];
};

/** A later heading may only discuss the requirement, or go on with it. */
export const isRepeatedRequirement: RepeatTest = ({ later: { passage: later }, first: { passage: first }, page }) => {
  const { guessed, bodies } = numberingOf(page);
  const words = page.firstWords(later);
  if (guessed || first.heading?.depth !== later.heading?.depth || GOES_ON.test(words)) return false;
  const hasCriteria = bodies.get(later)?.some((passage) => isAcceptanceLabel(page, passage)) ?? false;
  return first.section === later.section || (hasCriteria && WORDED.test(words));
};
