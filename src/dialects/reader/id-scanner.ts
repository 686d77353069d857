import { paddedLike } from '../../lexicon/numbers.js';
import { LIKELY_RANGE_SIGN, SHORT_LIST_SIGN, SURE_RANGE_SIGN } from '../../lexicon/runs.js';
import { cached } from '../../model/collections.js';
import type { Item, Link, LinkStrength } from '../../model/item.js';
import { LIMITS } from '../../model/limits.js';
import { matchAt } from '../../model/patterns.js';
import { type Range, type Span, spanIn } from '../../model/span.js';

export type Identity = Pick<Item, 'kind' | 'id' | 'key' | 'sequence' | 'respelling'>;

/** A format's IDs. The patterns are sources for the `u` flag, without boundaries. */
export interface IdGrammar {
  strict: string;
  /** Spellings that count only where an ID is expected. Matched in any letter case. */
  loose?: string;
  /** A loose spelling that is often something else, as `D-1` is the day before. */
  ambiguous?: RegExp;
  parse(written: string): Identity | undefined;
}

/** For a format whose IDs are found some other way. */
export const NO_IDS: IdGrammar = { strict: '^(?!)', parse: () => undefined };

/** An identity whose key ends in its number: `2.3` is the third of series `2.`, and so is `2.3a`. */
export function numberedId(kind: string, id: string, key: string): Identity {
  const digits = /(?<!\d)(\d{1,9})[a-z]?$/.exec(key);
  return {
    kind,
    id,
    key,
    sequence: digits ? { series: key.slice(0, digits.index), number: Number(digits[1]) } : undefined,
  };
}

export interface Citation extends Range {
  id: Identity;
  written?: Link['written'];
  run?: Range;
  /** Bare digits in prose, which may be a quantity. */
  doubtful?: boolean;
}

export interface Searchable {
  path: string;
  visible: string;
}

// Whole tokens only, where Chinese text and emphasis marks count as boundaries.
const BEFORE = '(?<![A-Za-z0-9]|[A-Za-z0-9][-_])';
const AFTER = '(?![A-Za-z0-9])';
/** `REQ-03-extra` is not REQ-03, though `ADR-001-count-packets.md` is that record's file. */
export const ID_TAIL = String.raw`-[a-z]{2}[\w-]{0,80}(?![\w-]|\.\w|\/)`;
const EMPHASIS = '[`*]{0,3}';
const RANGE_SIGN = new RegExp(`${EMPHASIS}(?:(${SURE_RANGE_SIGN})|${LIKELY_RANGE_SIGN})${EMPHASIS}`, 'iuy');
const LIST_SIGN = new RegExp(`${EMPHASIS} ?${SHORT_LIST_SIGN} ?${EMPHASIS}`, 'y');
const BARE_NUMBER = /([A-Z]{0,3})(\d{1,12}(?:\.\d{1,6}){0,3})([a-z]?)(?![A-Za-z0-9%]|\.\d)/y;
const IN_ADDRESS = /(?:\]\(|:\/\/)[^\s)]*$/;
const ID_NUMBER = /(\d+(?:\.\d+)*)[a-zA-Z]?$/;

/** An ID found in a text, with the full spelling that a short one stands for. */
interface Token extends Range {
  id: Identity;
  spelled: string;
  short?: { sameWidth: boolean; padded: boolean };
}

const numberOf = ({ id }: Token): number => id.sequence?.number ?? 0;

/** What was read from each document. An editor passes the same document again while its text is unchanged. */
export type ReadingMemory<Reading> = WeakMap<Searchable, { reading: Reading; implied: number } | 'seen'>;

type Patterns = Record<'anywhere' | 'here', RegExp>;

const COMPILED = new WeakMap<
  IdGrammar,
  { strict: Patterns; loose: Patterns; parsed: Map<string, Identity | undefined> }
>();

function compile(source: string, flags: string): Patterns {
  return {
    anywhere: new RegExp(`${BEFORE}(?:${source})${AFTER}`, `gu${flags}`),
    here: new RegExp(`(?:${source})${AFTER}`, `yu${flags}`),
  };
}

/** Finds IDs, ranges (`AC-001~005`) and short lists (`AC-001,002`). Use one for each workspace. */
export class IdScanner {
  private readonly parsed: Map<string, Identity | undefined>;
  private readonly patterns: Record<'strict' | 'loose', Patterns>;

  /** `ranges`: how many IDs the workspace's ranges have implied, and those that were past a limit. */
  constructor(
    readonly grammar: IdGrammar,
    readonly ranges: { implied: number; tooWide: Span[] } = { implied: 0, tooWide: [] },
  ) {
    const compiled = cached(COMPILED, grammar, () => {
      const strict = compile(grammar.strict, '');
      return { strict, loose: grammar.loose ? compile(grammar.loose, 'i') : strict, parsed: new Map() };
    });
    this.patterns = compiled;
    this.parsed = compiled.parsed;
  }

  /** For other IDs of the same workspace. */
  with(grammar: IdGrammar): IdScanner {
    return new IdScanner(grammar, this.ranges);
  }

  /** Whether a range may stand for so many IDs between its ends. If not, it is noted as too wide. */
  mayImply(count: number, run: Span): boolean {
    const fits = count < LIMITS.rangeWidth - 1 && this.ranges.implied + count <= LIMITS.idsFromRanges;
    if (fits) this.ranges.implied += Math.max(0, count);
    else this.ranges.tooWide.push(run);
    return fits;
  }

  parse(written: string): Identity | undefined {
    const known = this.parsed.get(written);
    if (known) return known;
    // A copy, since a long slice would keep its whole document in memory.
    const own = written.length > 12 ? [...written].join('') : written;
    const id = this.grammar.parse(own);
    this.parsed.set(own, id);
    return id;
  }

  /**
   * Reads a document, or recalls it. Its ranges count towards the workspace's limit either way. A reading is kept only
   * from the second time on, so that a single check holds on to none.
   */
  recall<Reading>(memory: ReadingMemory<Reading>, document: Searchable, read: (isKept: boolean) => Reading): Reading {
    const known = memory.get(document);
    const { implied, tooWide } = this.ranges;
    if (typeof known === 'object' && implied + known.implied <= LIMITS.idsFromRanges) {
      this.ranges.implied += known.implied;
      return known.reading;
    }
    const refused = tooWide.length;
    const reading = read(known !== undefined);
    const isKept = known !== undefined && tooWide.length === refused;
    memory.set(document, isKept ? { reading, implied: this.ranges.implied - implied } : 'seen');
    return reading;
  }

  /** The ID that starts exactly at an offset. */
  idAt(text: string, at: number, expected: boolean): (Range & { id: Identity; spelled: string }) | undefined {
    const spelled = matchAt(this.patterns[expected ? 'loose' : 'strict'].here, text, at)?.[0];
    const id = spelled && this.parse(spelled);
    return id ? { id, spelled, start: at, end: at + spelled.length } : undefined;
  }

  /** `expected`: the range is a place for IDs, such as a link column, so loose spellings count. */
  scan(source: Searchable, range: Range, expected: boolean): Citation[] {
    if (this.grammar === NO_IDS) return [];
    const text = source.visible.slice(range.start, range.end);
    const { anywhere } = this.patterns[expected ? 'loose' : 'strict'];
    const citations: Citation[] = [];
    for (let at = 0, match = matchAt(anywhere, text, 0); match; match = matchAt(anywhere, text, at)) {
      at = match.index + Math.max(1, match[0].length);
      const id = this.parse(match[0]);
      if (!id) continue;
      const first = citations.length;
      // `](testcases.md#ac-001)` is spelled as an anchor or a file name must be.
      const isAddress = id.respelling && IN_ADDRESS.test(text.slice(Math.max(0, match.index - 200), match.index));
      const cited = isAddress ? { ...id, respelling: undefined } : id;
      citations.push({ id: cited, start: range.start + match.index, end: range.start + at });
      if (at === text.length) break;
      at = this.readRun(
        { id, spelled: match[0], start: match.index, end: at },
        text,
        expected,
        citations,
        spanIn(source.path, range),
      );
      if (citations.length === first + 1) continue;
      const run = { start: range.start + match.index, end: range.start + at };
      for (const citation of citations.slice(first)) {
        citation.run = run;
        citation.written ??= 'full';
        if (citation.written === 'implied') Object.assign(citation, run);
      }
    }
    return citations;
  }

  /** Reads on through the ranges and short entries that follow an ID, and gives where they end. */
  private readRun(first: Token, text: string, expected: boolean, citations: Citation[], place: Span): number {
    let last = first;
    for (;;) {
      const rangeEnd = this.rangeEnd(last, text, expected);
      const next = rangeEnd ?? this.listEntry(last, text);
      if (!next) return last.end;
      const doubtful = !expected && next.short?.padded === false;
      const [start, end] = [place.start + next.start, place.start + next.end];
      const run = { file: place.file, start: place.start + last.start, end };
      if (rangeEnd && !this.expand(last, next, run, doubtful, citations)) return next.end;
      citations.push({ id: next.id, start, end, written: next.short ? 'short' : 'full', doubtful });
      last = next;
    }
  }

  private expand(from: Token, to: Token, run: Span, doubtful: boolean, citations: Citation[]): boolean {
    const [first, last] = [numberOf(from), numberOf(to)];
    if (!this.mayImply(last - first - 1, run)) return false;
    const [, stem = '', digits = ''] = /^(.*\D)?(\d+)[a-zA-Z]?$/.exec(from.spelled) ?? [];
    for (let number = first + 1; number < last; number++) {
      const id = this.parse(stem + paddedLike(digits, number));
      if (id) citations.push({ id, start: 0, end: 0, written: 'implied', doubtful });
    }
    return true;
  }

  private rangeEnd(from: Token, text: string, expected: boolean): Token | undefined {
    const sign = matchAt(RANGE_SIGN, text, from.end);
    if (!sign) return undefined;
    const at = from.end + sign[0].length;
    const to: Token | undefined = this.idAt(text, at, expected) ?? this.shortAt(from, text, at);
    const { kind, sequence } = from.id;
    if (!to || !sequence || to.id.kind !== kind || to.id.sequence?.series !== sequence.series) return undefined;
    // A spaced hyphen also starts a remark.
    if (!to.short) return numberOf(to) > numberOf(from) || !sign[0].includes(' - ') ? to : undefined;
    // After a word or a hyphen, as in "API-001 to 200 users", only digits that look like an ID's end a range.
    const isPlainRange = sign[1] !== undefined && numberOf(to) > numberOf(from);
    const passesNine = expected && sign[0] === '-' && numberOf(from) < 10 && numberOf(to) >= 10 && numberOf(to) < 20;
    return isPlainRange ||
      (passesNine && !/0\d$/.test(text.slice(from.start, from.end))) ||
      (to.short.sameWidth && (to.short.padded || expected))
      ? to
      : undefined;
  }

  private listEntry(last: Token, text: string): Token | undefined {
    const sign = matchAt(LIST_SIGN, text, last.end);
    const at = last.end + (sign?.[0].length ?? 0);
    // In `T112, T113` the second is written in full.
    const entry = sign && !this.idAt(text, at, false) ? this.shortAt(last, text, at) : undefined;
    return entry?.short?.sameWidth ? entry : undefined;
  }

  /** Bare digits that stand for the end of the ID before them. */
  private shortAt(previous: Token, text: string, at: number): Token | undefined {
    const bare = matchAt(BARE_NUMBER, text, at);
    const number = bare && ID_NUMBER.exec(previous.spelled);
    if (!bare || !number) return undefined;
    const [whole, letters = '', digits = '', suffix = ''] = bare;
    const stem = previous.spelled.slice(0, number.index);
    const before = (number[1] as string).split('.');
    const now = digits.split('.');
    if (!stem.endsWith(letters) || now.length > before.length) return undefined;
    const ownDigits = before.at(-1) as string;
    const last = now.pop() as string;
    const groups = [...before.slice(0, before.length - now.length - 1), ...now];
    const spelled = stem + [...groups, paddedLike(ownDigits, last)].join('.') + suffix;
    const id = this.parse(spelled);
    const short = { sameWidth: last.length === ownDigits.length, padded: last.startsWith('0') || now.length > 0 };
    return id && { id, spelled, start: at, end: at + whole.length, short };
  }
}

const TAIL = new RegExp(ID_TAIL, 'y');

/** Where a link is declared, such an ID is no link, and is named as unread. */
export function hasTail(text: string, { id, end, run }: Citation): boolean {
  return text[end] === '-' && !run && id.sequence !== undefined && matchAt(TAIL, text, end) !== null;
}

export function linkOf(file: string, citation: Citation, strength: LinkStrength, from?: Link['from']): Link {
  const { id, written, run } = citation;
  return {
    from,
    kind: id.kind,
    id: id.id,
    key: id.key,
    span: spanIn(file, citation),
    strength: citation.doubtful ? 'tentative' : strength,
    written,
    run: run && spanIn(file, run),
    respelling: written === undefined || written === 'full' ? id.respelling : undefined,
  };
}
