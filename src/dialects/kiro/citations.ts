// Finds `_Requirements: 1.1, 2.3_` and its many translations. Nothing is resolved here.

import type { Document } from '../../model/document.js';
import type { LinkStrength } from '../../model/item.js';
import { matchAt } from '../../model/patterns.js';
import type { Range } from '../../model/span.js';
import { NUMBER, PREFIX, REQUIREMENT, VALIDATES } from './words.js';

/** A number as cited, with the prefix written before it. */
export interface Cited extends Range {
  prefix: string;
  number: string;
}

export interface Citation {
  first: Cited;
  /** The end of a range. */
  last?: Cited;
  strength: LinkStrength;
}

const MARKS = String.raw`[*_\\ ]{0,6}`;
const QUALIFIER = '(?:related |linked |对应|對應|相关|相關|关联|满足|覆盖|(?:対応|関連)(?:する)?)?';
const SUFFIX = '(?: covered| addressed| refs?| ids?|引用|[编編][号號]|[参參]考|参照|追溯|番号)?';
const LABEL = new RegExp(
  `(?:${VALIDATES}${MARKS}:?${MARKS}${REQUIREMENT}${MARKS}:?|${QUALIFIER}${REQUIREMENT}${SUFFIX}${MARKS}[:|]?|validates${MARKS}:)(?![a-z])${MARKS}`,
  'giu',
);
const OPENS_LABEL = /(?:^[\s>]*(?:[-*+] +)?|[*_([|])$/;
const WORD = new RegExp(String.raw`[\s*_\x60[]{0,24}(${REQUIREMENT} ?)?`, 'iuy');
const ID = new RegExp(String.raw`(${PREFIX})?(${NUMBER})(?:\.[x*]|\.(?!\d))?(?![A-Za-z\d%]|\.\d)`, 'uy');
const RANGE_SIGN = / ?(?:[-–—~]|\\~|\.{2,3}|to|through|到|至|から) ?/y;
const SEPARATOR = /[,、;/&+・]| and |[和与及と]|(?<=\.\d{1,6}) (?=\d{1,6}\.\d)/y;
const CLOSED = /^[\s*_`\].。\\]*(?:$|[(|)]|(?<= )[-–—] \D)/;
const DASHED = /(?<![\d.-])(\d{1,3})-(\d{1,3})(?![\d-]|\.\d)/g;
const NAMES_A_SOURCE = /^\W{0,8}(?:from|of|in)\b|\b(?:from|of|in) `?\w+-\w|\bspec\b|\.md/i;

/** The entries of a list, up to the mark that closes it. What stands in brackets belongs to its entry. */
function entriesIn(value: string): Range[] {
  const entries: Range[] = [];
  let start = 0;
  let depth = 0;
  let at = 0;
  for (; at < value.length && depth >= 0; at++) {
    const char = value[at];
    if (char === '(') depth++;
    else if (char === ')') depth--;
    if (depth !== 0) continue;
    if (char === '|' || (/[*_]/.test(char as string) && /^[*_]{1,3}(?:\s|$)/.test(value.slice(at, at + 4)))) break;
    const separator = matchAt(SEPARATOR, value, at)?.[0];
    if (!separator) continue;
    entries.push({ start, end: at });
    start = at + separator.length;
    at = start - 1;
  }
  return [...entries, { start, end: at }];
}

function citedAt(text: string, at: number, offset: number): (Cited & { worded: boolean; next: number }) | undefined {
  const word = matchAt(WORD, text, at) as RegExpExecArray;
  // `REQ-1` is a prefix, and `Req 1` a word.
  const bare = at + word[0].length - (word[1]?.length ?? 0);
  const id = matchAt(ID, text, bare) ?? matchAt(ID, text, at + word[0].length);
  if (!id) return undefined;
  const [whole, prefix = '', number = ''] = id;
  const start = offset + id.index;
  return {
    prefix,
    number,
    start,
    end: start + prefix.length + number.length,
    worded: word[1] !== undefined,
    next: id.index + whole.length,
  };
}

function sharesPrefix(before: Cited, { number }: Cited): boolean {
  const isSameShape = before.number.includes('.') === number.includes('.');
  return isSameShape && (before.prefix.endsWith(' ') || !number.includes('.'));
}

function citationsIn(value: string, offset: number, strength: LinkStrength): Citation[] {
  const citations: Citation[] = [];
  // After "Property 1" or "other-spec 2.1", a bare number may go on with that list.
  let strayed = false;
  let before: Cited | undefined;
  for (const { start, end } of entriesIn(value)) {
    const text = value.slice(start, end);
    const first = citedAt(text, 0, offset + start);
    if (!first) {
      strayed ||= /\d/.test(text);
      continue;
    }
    if (first.worded || first.prefix) strayed = false;
    // `NFR 1.1, 1.2` and `NFR-001, 002` write their prefix once.
    else if (before && sharesPrefix(before, first)) first.prefix = before.prefix;
    before = first;
    const sign = matchAt(RANGE_SIGN, text, first.next)?.[0];
    const last = sign ? citedAt(text, first.next + sign.length, offset + start) : undefined;
    const rest = text.slice((last ?? first).next);
    const isClosed = CLOSED.test(rest.slice(0, 40)) && !NAMES_A_SOURCE.test(rest);
    const isQuantity = !isClosed && !first.worded && !first.prefix && !first.number.includes('.');
    if (!strayed && !isQuantity) citations.push({ first, last, strength: isClosed ? strength : 'tentative' });
  }
  return citations;
}

/** Some write criterion 2.3 as `2-3`. That is sure where no citation has a dot, and a pair such as `2-1` is no range. */
function isDashed(values: readonly string[]): boolean {
  const pairs = values.flatMap((value) => [...value.matchAll(DASHED)]);
  return pairs.some(([, a, b]) => Number(b) <= Number(a)) && !values.some((value) => /^\D{0,12}\d+\.\d/.test(value));
}

/** A label with a colon, or one that says "validates", declares. Without one, as in "(Requirement 2)", it mentions. */
export function findCitations({ visible }: Document): Citation[] {
  const validates = new RegExp(`^${VALIDATES}`, 'iu');
  const labels = [...visible.matchAll(LABEL)].filter(({ index }) => {
    const nearby = visible.slice(Math.max(0, index - 40), index);
    return OPENS_LABEL.test(nearby.slice(nearby.lastIndexOf('\n') + 1));
  });
  const lists = labels.map(({ 0: label, index }, place) => {
    const start = index + label.length;
    // A list that is wrapped after its label or a comma goes on in the next line.
    const value =
      /^(?:[^\n]|^\n(?= *\d+\.\d)|(?<=[,、] {0,3})\n)*/.exec(
        visible.slice(start, Math.min(labels[place + 1]?.index ?? visible.length, start + 5000)),
      )?.[0] ?? '';
    const isDeclared = label.includes(':') || validates.test(label);
    return { value, start, isDeclared };
  });
  const dashed = isDashed(lists.filter(({ isDeclared }) => isDeclared).map(({ value }) => value));
  return lists.flatMap(({ value, start, isDeclared }) =>
    citationsIn(dashed ? value.replace(DASHED, '$1.$2') : value, start, isDeclared ? 'declared' : 'mention'),
  );
}
