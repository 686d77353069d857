// How an ID is written, whatever its dialect.

import { withoutPadding } from '../lexicon/numbers.js';
import { escaped } from '../lexicon/words.js';
import { foldWidth } from '../markdown/fold.js';
import type { Range } from '../model/span.js';

const PARTS = /\d+|[\p{L}\p{M}]+/gu;

/** Equal for `AC-001`, `ac_1` and `AC1`. */
export function essenceOf(id: string): string {
  return (id.normalize('NFKC').toUpperCase().match(PARTS) ?? [id]).map(withoutPadding).join(' ');
}

/** Where a text spells the ID, in any case, padding or punctuation. A letter may follow, as in `FR-003b`. */
export function findSpelling(text: string, id: string): Range | undefined {
  const parts = (id.match(PARTS) ?? []).map((part) =>
    /\d/.test(part) ? `0{0,12}${withoutPadding(part)}(?!\\d)` : part,
  );
  const match = new RegExp(`(?<![A-Za-z0-9])${parts.join('[^\\p{L}\\d]{0,2}')}`, 'iu').exec(foldWidth(text));
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

/** Matches each place where the ID stands whole, in any letter case. */
export function wholeId(id: string): RegExp {
  return new RegExp(`(?<![A-Za-z0-9])${escaped(id)}(?![A-Za-z0-9]|\\.\\d)`, 'gi');
}

/** In lower case where `written` is, as a task's ID is in front matter and file names. */
export function inCaseOf(written: string, id: string): string {
  return written === written.toLowerCase() && written !== written.toUpperCase() ? id.toLowerCase() : id;
}

/** `TC-LOAN-0007` is `TC-LOAN-` and `0007`. */
export function splitNumber(id: string): { stem: string; digits: string } | undefined {
  const digits = /(?<!\d)\d+$/.exec(id)?.[0];
  return digits === undefined ? undefined : { stem: id.slice(0, -digits.length), digits };
}
