import { withoutPadding } from '../../lexicon/numbers.js';
import { cached } from '../../model/collections.js';
import { type Identity, type IdGrammar, numberedId } from '../reader/id-scanner.js';
import type { ItemIndex } from '../reader/item-index.js';

export const STORY = 'US';
export const SCENARIO = 'scenario';
export const TASK = 'T';
export const CHECK = 'CHK';
/** The prefixes of the template, and the usual addition to them. Any other is home-made. */
export const STANDARD = ['FR', 'NFR', 'SC'];

const NUMBER = String.raw`(?:[A-Z][A-Z\d]{0,11}-(?:(?!N?FR-|SC-|US-)[A-Z]{2,12}-)?|[A-Z]{1,3})?\d{1,6}(?:\.\d{1,4}){0,3}(?:[a-z]\d?|[A-W])?`;
/** What follows a prefix: `-001`, `-001.1`, `-003a`, `-B4`, `-AUTH-001`, `-SEC-A`. A late letter, as in `-SEC-N`, stands for any. */
export const AFTER_PREFIX = `[-‑](?:${NUMBER}|[A-Z]{2,12}-[A-M](?![A-Z-]))`;
/** As in `FR1` and `FR1.2`. Only a standard prefix is an ID without its hyphen. */
export const UNHYPHENATED = String.raw`\d{1,4}(?:\.\d{1,4}){0,3}[a-z]?`;
export const TASK_ID = String.raw`T-?\d{1,6}(?:\.\d{1,4}){0,3}(?:[a-z]\d?|[A-W])?`;
/** A part after a hyphen, as in `FR-001-2` and `T001-A`. It looks like a range, so it counts only beside a first part. */
export const PART = String.raw`-(?:\d{1,3}|[A-Za-z])`;
/** A team's own series of tasks, as in `SETUP-001` and `US1-004`. */
export const OWN_TASK_ID = String.raw`(?!(?:N?FR|SC|AC|CHK|US|T)-)[A-Z][A-Z\d]{1,11}-\d{1,4}[a-z]?`;
const STORY_ID = String.raw`US-?\d{1,3}(?:\.\d{1,2}(?!\d))?[a-z]?`;

/** Padding means nothing: `FR-1` is FR-001. */
export function parseId(written: string): Identity {
  const id = written.replace('‑', '-');
  const kind = /^[A-Z]+/.exec(id)?.[0] ?? '';
  const number = withoutPadding(id.slice(kind.length).replace(/^-/, ''));
  const key = `${kind}-${number.replace(/[A-W]$/, (letter) => letter.toLowerCase())}`;
  return { ...numberedId(kind, id, key.replace(/(?<=\d)[a-z]\d?$/, '')), key };
}

const OWN_SERIES = new RegExp(`^(?=${OWN_TASK_ID}$)[^-]+`);
const GRAMMARS = new Map<string, IdGrammar>();

/** Most features have the same IDs, and so share one compiled pattern. */
export function grammarOf(strict: string): IdGrammar {
  return cached(GRAMMARS, strict, () => ({ strict, parse: parseId }));
}

export const hasHyphen = ({ id, kind }: Pick<Identity, 'id' | 'kind'>): boolean => id[kind.length] === '-';
export const isPart = ({ key }: Identity): boolean => /-\d[\d.]*-(?:\d+|[a-z])$/.test(key);

/** The kinds that number parts after a hyphen. */
export function kindsWithParts(ids: readonly Identity[]): Set<string> {
  return new Set(ids.filter((id) => isPart(id) && /-[1a]$/.test(id.key)).map(({ kind }) => kind));
}

/** Prefixes are learnt from the definitions, so that `UTF-8` and `INV-2024-001` are no IDs. */
export function citedIds(index: ItemIndex): IdGrammar {
  const prefixes = new Set([
    'FR',
    ...index.kinds.filter((kind) => ![STORY, SCENARIO, TASK, CHECK].includes(kind)).sort(),
  ]);
  // T1 is a task only where tasks are that short.
  const isShort = index.ofKind(TASK).some(({ id }) => /^T-?\d\d?(?!\d|X)/.test(id));
  const withParts = kindsWithParts(index.items);
  const partOf = (kind: string): string => (withParts.has(kind) ? `(?:${PART})?` : '');
  const task = `${isShort ? '' : String.raw`(?=T-?\d{3})`}${TASK_ID}${partOf(TASK)}`;
  const joined = STANDARD.filter((kind) => !index.ofKind(kind).every(hasHyphen));
  const usual = [
    STORY_ID,
    task,
    ...[...prefixes].map((prefix) => prefix + AFTER_PREFIX + partOf(prefix)),
    ...joined.map((prefix) => prefix + UNHYPHENATED),
  ].join('|');
  const series = new Set(index.ofKind(TASK).flatMap(({ id }) => OWN_SERIES.exec(id)?.[0] ?? []));
  const own = [...series].filter((prefix) => !prefixes.has(prefix)).sort();
  if (own.length === 0) return grammarOf(usual);
  const strict = String.raw`(?:${own.join('|')})-\d{1,4}[a-z]?|${usual}`;
  const parse = (written: string): Identity =>
    own.includes(OWN_SERIES.exec(written)?.[0] ?? '') ? { ...parseId(written), kind: TASK } : parseId(written);
  return cached(GRAMMARS, strict, () => ({ strict, parse }));
}
