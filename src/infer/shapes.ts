// IDs by their shape: which belong together, and the pattern that a person would write for them.

import { withoutPadding } from '../lexicon/numbers.js';
import { distinct } from '../model/collections.js';
import { FOREIGN, roleOfPrefix } from './words.js';

/** `TC-UI-004b` has the prefix TC, the words `-UI` after it, the joint `-`, the number `004` and the suffix `b`. */
export interface Shape {
  /** Equal for every padding. */
  key: string;
  /** Equal for the IDs of one kind. */
  family: string;
  prefix: string;
  before: string;
  after: string;
  joint: string;
  /** Empty for a slug. */
  number: string;
  suffix: string;
}

const NUMBERED = String.raw`[A-Z][A-Z\d]{0,14}(?:[-_][A-Z\d]{1,15}|\.\d{1,4}){0,6}(?:(?<=\d)[a-z])?`;
const SLUG = String.raw`[A-Z]{2,12}(?:-[A-Z]{2,12}){0,2}-[a-z][a-z\d]{1,30}(?:-[a-z\d]{1,30}){0,20}`;
/** A pattern for a word that may be an ID. */
export const ID_LIKE = String.raw`(?:${SLUG}|${NUMBERED})(?![A-Za-z\d])`;

const NUMBER_AT_END = /^(.*?[A-Z])([-_]?)(\d{1,5}(?:[-.]\d{1,4}){0,3})([a-z]|-?[A-Z]{1,3})?$/;
const SLUG_PARTS = /^([A-Z]+)((?:-[A-Z]+)*)-[a-z]{2}/;

export function shapeOf(id: string): Shape | undefined {
  // E2E and B2B are words.
  if (/[A-Z]2[A-Z]$/.test(id)) return undefined;
  const slug = SLUG_PARTS.exec(id);
  if (slug) {
    const [, prefix = '', after = ''] = slug;
    return { key: id, family: `${prefix} slug`, prefix, before: '', after, joint: '-', number: '', suffix: '' };
  }
  let [, stem = '', joint = '', number = '', suffix = ''] = NUMBER_AT_END.exec(id) ?? [];
  // In US-EP1-01 the first number is part of a word.
  if (joint === '' && /[-_]/.test(stem) && number.includes('-')) {
    const cut = number.indexOf('-');
    [stem, joint, number] = [stem + number.slice(0, cut), '-', number.slice(cut + 1)];
  }
  const words = stem.split(/[-_]/);
  const [first = ''] = words;
  if (stem === '' || (FOREIGN.has(first) && words.length === 1) || (first.length > 2 && FOREIGN.has(first)))
    return undefined;
  // AUTH_FR001 and PAY_FR001 are of one kind.
  const last = words.at(-1) as string;
  const isLast = !roleOfPrefix(first) && first.length > 1 && roleOfPrefix(last) !== undefined;
  const [prefix, before, after] = isLast
    ? [last, stem.slice(0, -last.length), '']
    : [first, '', stem.slice(first.length)];
  // A-1 is no kin of A100.
  const levels = number.includes('-') ? '#-#' : number.includes('.') ? '#.#' : '#';
  return {
    key: withoutPadding(id),
    family: `${prefix} ${levels}${prefix.length === 1 ? joint : ''}`,
    prefix,
    before,
    after,
    joint,
    number,
    suffix,
  };
}

/** The one text that all have, else what `general` makes of them, optional where some have none. */
function partOf(texts: readonly string[], general: (written: string[]) => string): string {
  const written = distinct(texts).filter(Boolean);
  if (written.length === 0) return '';
  const pattern = written.length === 1 ? (written[0] as string) : general(written);
  if (!texts.includes('')) return pattern;
  if (/^\([^()]*\)\+$/.test(pattern)) return `${pattern.slice(0, -1)}*`;
  return /^(?:.|\[[^\]]*\])$/.test(pattern) ? `${pattern}?` : `(${pattern})?`;
}

function wordsPattern(written: readonly string[], isBefore: boolean): string {
  const all = written.join('');
  const separator = all.includes('_') ? (all.includes('-') ? '[-_]' : '_') : '-';
  const word = /\d/.test(all) ? '[A-Z][A-Z0-9]*' : '[A-Z]+';
  const one = isBefore ? word + separator : separator + (/[-_]\d/.test(all) ? '[A-Z0-9]+' : word);
  return written.some((each) => each.split(/[-_]/).length > 2) ? `(${one})+` : one;
}

function numberPattern(numbers: readonly string[]): string {
  const [first = ''] = numbers;
  if (first === '') return '[a-z][a-z0-9-]*[a-z0-9]';
  if (first.includes('.'))
    return numbers.every((each) => each.split('.').length === 2) ? String.raw`\d+\.\d+` : String.raw`\d+(\.\d+)+`;
  const groups = numbers.map((each) => each.split('-'));
  const widthAt = (at: number): string => {
    const digits = groups.map((each) => each[at] ?? '');
    const [width, another] = distinct(digits.map(({ length }) => length));
    return another === undefined && digits.some((each) => /^0\d/.test(each))
      ? String.raw`\d{${width}}`
      : String.raw`\d+`;
  };
  if (distinct(groups.map(({ length }) => length)).length > 1) return String.raw`\d+(-\d+)+`;
  return first
    .split('-')
    .map((_, at) => widthAt(at))
    .join('-');
}

/** One pattern for IDs whose numbers have the same levels. */
export function patternOf(shapes: readonly Shape[]): string {
  const all = (part: keyof Shape): string[] => shapes.map((shape) => shape[part]);
  const prefixes = distinct(all('prefix'));
  const suffixes = all('suffix').map((suffix) =>
    /^[a-z]$/.test(suffix) ? '[a-z]' : /^[A-Z]$/.test(suffix) ? '[A-Z]' : suffix,
  );
  return [
    partOf(all('before'), (written) => wordsPattern(written, true)),
    prefixes.length > 1 ? `(${prefixes.join('|')})` : prefixes[0],
    partOf(all('after'), (written) => wordsPattern(written, false)),
    partOf(all('joint'), () => '[-_]'),
    numberPattern(all('number')),
    partOf(suffixes, (written) => `(${written.slice(0, 8).join('|')})`),
  ].join('');
}

/** Ticket keys and outside codes are scattered, and a team's own numbers mostly have a neighbour. */
export function runInSequence(shapes: readonly Shape[]): boolean {
  const places = shapes.map(({ key }) => /^(.*?)(\d+)\D*$/.exec(key) ?? ['', key, '0']);
  const taken = new Set(places.map(([, series, number]) => `${series} ${number}`));
  const hasNeighbour = ([, series, number]: string[]): boolean =>
    [-10, -1, 1, 10].some((step) => taken.has(`${series} ${Number(number) + step}`));
  const inRuns = places.filter(hasNeighbour).length;
  // An area may have only its first item, but documents are numbered that way too.
  const alone = places.filter((place) => place[2] === '1' && !hasNeighbour(place)).length;
  const counted = roleOfPrefix(shapes[0]?.prefix ?? '') ? alone : Math.min(alone, inRuns * 2);
  return shapes[0]?.number === '' || (inRuns + counted) * 2 > places.length;
}
