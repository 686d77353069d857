// What opens a requirement. Kiro's own heading is `### Requirement 2`; people and other tools write many more.
import type { Document } from '../../model/document.js';
import type { Range } from '../../model/span.js';
import { type Entry, openingOf } from '../shared/entries.js';
import { ORNAMENT, withoutPadding } from '../shared/entry-item.js';
import { ACCEPTANCE, NUMBER, PREFIX, REQUIREMENT } from './words.js';

const END = String.raw`(?![A-Za-z\d%]|\.\d)`;
const WORDED = new RegExp(
  String.raw`^(${ORNAMENT}(?:\d[\d.]{0,8} )?(?:functional |功能|機能)?${REQUIREMENT} ?#?)(${NUMBER}|[一二三四五六七八九十]{1,3})${END}`,
  'iu',
);
const PREFIXED = new RegExp(
  String.raw`^(${ORNAMENT}(?:\d[\d.]{0,8} )?(?:(?:Requirement|需求|要件) ?)?)(${PREFIX})(${NUMBER})${END}`,
  'u',
);
const BARE = new RegExp(`^(${ORNAMENT})(${NUMBER})${END}`, 'u');
const ANY_WORD = new RegExp(String.raw`^(${ORNAMENT}\p{L}[\p{L}\p{M} -]{0,32}?)(${NUMBER})${END}`, 'u');
const DOTTED = new RegExp(String.raw`^(${ORNAMENT}(?:${PREFIX})?)(\d{1,6}(?:\.\d{1,6}){1,4}[a-z]?)${END}`, 'u');
const ACCEPTANCE_LABEL = new RegExp(String.raw`^${ORNAMENT}(?:\d[\d.]{0,8} )?${ACCEPTANCE}`, 'iu');
const ANY_ID = new RegExp(`(?<![A-Za-z])(${PREFIX})(${NUMBER})`, 'gu');

export interface Head extends Range {
  entry: Entry;
  prefix: string;
  number: string;
  id: string;
}

export const prefixName = (written: string): string => written.replace(/[-_ ]/g, '');

function arabic(number: string): string {
  if (/^\d/.test(number)) return number;
  const digit = (han: string | undefined): number => (han ? '一二三四五六七八九'.indexOf(han) + 1 : 0);
  const [tens, ones] = number.split('十');
  return String(ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones));
}

function headOf(document: Document, entry: Entry, pattern: RegExp): Head | undefined {
  const match = pattern.exec(openingOf(document, entry));
  if (!match) return undefined;
  const written = match.slice(2).join('');
  const start = entry.content.start + (match[1] as string).length;
  const prefix = match.length > 3 ? prefixName(match[2] as string) : '';
  const number = arabic(match.at(-1) as string);
  return { entry, prefix, number, id: prefix ? written : number, start, end: start + written.length };
}

/** Prefixed series count from one, which tells `NFR-1` from `UTF-8` and `ISO 9001`. */
function inRealSeries(heads: readonly Head[]): Head[] {
  const real = new Set(heads.filter(({ number }) => /^(?:0|1(?!\d))/.test(number)).map(({ prefix }) => prefix));
  return heads.filter(({ prefix }) => prefix === '' || prefix === 'REQ' || (real.has(prefix) && prefix !== 'AC'));
}

/** What opens each requirement, by the surest sign that the document uses. */
export function findHeads(document: Document, entries: readonly Entry[]): { heads: Head[]; guessed: boolean } {
  const read = (some: readonly Entry[], ...patterns: RegExp[]): Head[] =>
    inRealSeries(some.flatMap((entry) => patterns.flatMap((each) => headOf(document, entry, each) ?? []).slice(0, 1)));
  const headings = entries.filter(({ heading }) => heading && (heading.depth > 1 || heading !== document.headings[0]));
  const named = read(headings, WORDED, PREFIXED);
  const labels = entries.filter((entry) => isAcceptanceLabel(document, entry));
  const withCriteria = new Set(labels.map(({ section }) => section));
  for (const { entry } of named) withCriteria.delete(entry);
  const numbered = read(
    headings.filter((entry) => withCriteria.has(entry)),
    BARE,
    ANY_WORD,
  );
  // Beside `Requirement 2`, other headings count only if they go on with its numbers, as `Added requirement 3` does.
  const plain = named.filter(({ prefix }) => prefix === '');
  const last = plain.reduce((most, { number }) => Math.max(most, Number.parseInt(number, 10)), -1);
  const goesOn = plain.length === 0 || numbered.every(({ number }, index) => Number(number) === last + index + 1);
  const heads = goesOn ? [...named, ...numbered].sort((a, b) => a.start - b.start) : named;
  if (heads.length > 0) return { heads, guessed: false };

  const inText = read(
    entries.filter(({ heading, outer }) => !heading && !outer),
    WORDED,
    PREFIXED,
  );
  return { heads: inText.length > 0 ? inText : read(headings, BARE), guessed: true };
}

export function isAcceptanceLabel(document: Document, entry: Entry): boolean {
  return ACCEPTANCE_LABEL.test(openingOf(document, entry));
}

/** A criterion's number, written out: `2.3`, `AC-2.3`. */
export function dottedHeadOf(document: Document, entry: Entry): Head | undefined {
  return headOf(document, entry, DOTTED);
}

export function isWorded(document: Document, { entry }: Head): boolean {
  return WORDED.test(openingOf(document, entry));
}

/** Every prefixed ID in a document, and every number that opens a heading or is dotted, as `FR 2` or ` 2.1`. */
export function numbersWrittenIn(document: Document, entries: readonly Entry[]): Set<string> {
  const ids = [...document.visible.matchAll(ANY_ID)].map(([, prefix = '', number = '']) => writtenAs(prefix, number));
  const numbers = entries.flatMap((entry) => {
    const head =
      dottedHeadOf(document, entry) ??
      (entry.heading && [BARE, PREFIXED, ANY_WORD].map((each) => headOf(document, entry, each)).find(Boolean));
    return head ? [writtenAs('', head.number)] : [];
  });
  return new Set([...ids, ...numbers]);
}

export function writtenAs(prefix: string, number: string): string {
  return `${prefixName(prefix)} ${withoutPadding(number)}`;
}
