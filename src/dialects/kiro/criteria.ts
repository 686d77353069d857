// A criterion's number is its place under its requirement, unless it is written out.

import { withoutPadding } from '../../lexicon/numbers.js';
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import { type Range, spanIn, trimRange } from '../../model/span.js';
import type { Candidate, Finder, RepeatTest } from '../reader/format.js';
import { type Identity, numberedId } from '../reader/id-scanner.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Page } from '../reader/page.js';
import type { Passage } from '../reader/passages.js';
import { listedIn, ordinalOf, partAt, placeAll } from '../reader/positions.js';
import type { Unread } from '../unread/facts.js';
import { dottedHeads, type Head, isAcceptanceLabel, numberingOf, parentKey } from './requirements.js';

const LABELLED = /^\*{0,2}(?:AC|FR|REQ)-?\d{1,3}\.\d{1,3}\*{0,2}:/;

const RUN_ON = /(?<=[a-z.)] ?)(?<!\d\.)\d{1,2}(?=\. (?:WHEN|IF|WHILE|WHERE|THE) )/g;

const identify = (parent: Identity, place: string): Identity =>
  numberedId('criterion', `${parent.id}.${place}`, `${parent.key}.${place}`);

/** Those under a requirement whose numbers are written out, or else the items of its list. */
export function criteriaIn(
  page: Page,
  number: string,
  body: readonly Passage[],
): { written: Head[]; listed: Passage[] } {
  // Under requirement 5b, the numbers of 5 may run on.
  const starts = [number, number.replace(/[a-z]$/i, '')].map((own) => `${withoutPadding(own)}.`);
  const written = dottedHeads(page, body).filter((head) =>
    starts.some((start) => withoutPadding(head.number).startsWith(start)),
  );
  const listed = listedIn(page, body, { isLabel: isAcceptanceLabel, allowsBullets: true });
  // Numbered subheadings may only group a list that runs on through them.
  const isWrittenOut = written.some(({ passage }) => !passage.outer && (!passage.heading || listed.length === 0));
  return isWrittenOut ? { written, listed: [] } : { written: [], listed };
}

/** The lines of a paragraph up to one that starts with a number such as 1.2, a bullet, a label or a title. */
const WRAPPED_LINES = /^(?:\n(?![ \t>]*(?:[^\d\n]{0,12}\d+(?:\.\d|:)|[-+*_#])).*)*/;

function withWrappedLines({ document }: Page, { block, group }: Passage): Range {
  const after = document.visible.slice(block.end, group.block.end);
  const lineEnd = Math.max(0, after.indexOf('\n'));
  const wrapped = WRAPPED_LINES.exec(after.slice(lineEnd))?.[0] ?? '';
  return trimRange(document.visible, block.start, block.end + lineEnd + wrapped.length);
}

function writtenCriteria(page: Page, requirement: Candidate, heads: readonly Head[], depth: number): Candidate[] {
  const known = new Map<string, Candidate>();
  return heads.map((head) => {
    const id = identify(requirement.id, withoutPadding(head.number).split('.').slice(depth).join('.'));
    // Clause 2.3.1 is covered with criterion 2.3.
    const candidate = partAt(page, head.passage, head, id, known.get(parentKey(id.key)) ?? requirement);
    if (head.passage.heading) candidate.text = candidate.rest;
    if (head.passage.form === 'line') candidate.block = withWrappedLines(page, head.passage);
    if (!known.has(id.key)) known.set(id.key, candidate);
    return candidate;
  });
}

export const criteria: Finder = (page, defined) => {
  const { heads, guessed, bodies } = numberingOf(page);
  const numbers = new Map(heads.map(({ passage, number }) => [passage, number]));
  const loose = groupBy(
    dottedHeads(page, (guessed && bodies.get(undefined)) || []),
    ({ number }) => withoutPadding(number).split('.')[0],
  );
  return [...groupBy(defined, ({ id }) => id.key)].flatMap(([key, [first]]) => {
    const requirement = first as Candidate;
    const number = numbers.get(requirement.passage) ?? key;
    const { written, listed } = criteriaIn(page, number, bodies.get(requirement.passage) ?? []);
    return [
      ...writtenCriteria(page, requirement, written, number.split('.').length),
      ...placeAll(page, requirement, listed, identify),
      ...writtenCriteria(page, requirement, loose.get(key) ?? [], 1),
    ];
  });
};

/** Those written as `AC-2.3` that stand under no requirement of that number, and so were not read. */
export function strayCriteria(page: Page, index: ItemIndex): Unread[] {
  const read = new Set(
    index.items.filter(({ span }) => span.file === page.document.path).map(({ block }) => block.start),
  );
  const headed = new Set(numberingOf(page).heads.map(({ number }) => number));
  const prefixed = page.passages.filter(
    (passage) => !passage.outer && !passage.row && LABELLED.test(page.firstWords(passage)),
  );
  return dottedHeads(page, prefixed).flatMap(({ passage, number, end }): Unread[] =>
    read.has(passage.block.start) ||
    page.reportOf(passage) ||
    page.isInRecap(passage) ||
    (passage.box !== undefined && headed.has(number)) ||
    index.find({ kind: 'criterion', key: withoutPadding(number) })
      ? []
      : [
          {
            cause: 'stray',
            span: spanIn(page.document.path, {
              start: passage.content.start + page.firstWords(passage).search(/\w/),
              end,
            }),
            like: number.split('.')[0],
          },
        ],
  );
}

/** Criteria that have lost their line breaks: "… SHALL act 5. WHEN …". Each is given with its requirement. */
export function runOnCriteria(page: Page): { head: Head; range: Range }[] {
  if (page.document.visible.search(RUN_ON) < 0) return [];
  const { heads, bodies } = numberingOf(page);
  return heads.flatMap((head) =>
    (bodies.get(head.passage) ?? []).flatMap((passage) => {
      const { start } = passage.content;
      const found = [...visibleAt(page.document, passage.content).matchAll(RUN_ON)];
      // A sentence may end in any number, so this one must follow the item's own, or another in its line.
      const numbers = new Set([ordinalOf(page, passage)?.number, ...found.map(([digits]) => Number(digits))]);
      return found
        .filter(([digits]) => numbers.has(Number(digits) - 1))
        .map(({ 0: digits, index }) => ({ head, range: { start: start + index, end: start + index + digits.length } }));
    }),
  );
}

export function joinedCriteria(page: Page): Unread[] {
  return runOnCriteria(page).map(({ range }) => ({ cause: 'joined', span: spanIn(page.document.path, range) }));
}

/** Said again in another list or table, it is restated. */
export const isRepeatedCriterion: RepeatTest = ({ later: { passage: later }, first: { passage: first }, page }) =>
  !numberingOf(page).guessed &&
  (later.heading ? first.heading !== undefined && later.section === first.section : later.group === first.group);
