// Bare numbers are citations only after a label: `_Requirements: 1.1, 2.3_` and its many translations.

import { LIST_QUALIFIER, LIST_SUFFIX, SERVES, TASK } from '../../lexicon/labels.js';
import { withoutPadding } from '../../lexicon/numbers.js';
import { LIST_SIGN, RANGE_SIGN } from '../../lexicon/runs.js';
import { anyOf, type Words, wordsOf } from '../../lexicon/words.js';
import { matchesIn } from '../../markdown/walk.js';
import type { Item, LinkStrength } from '../../model/item.js';
import { matchAt } from '../../model/patterns.js';
import { slipFor } from '../../model/slips.js';
import { type Range, spanIn } from '../../model/span.js';
import type { Reference } from './format.js';
import type { Citation, Identity } from './id-scanner.js';
import type { ItemIndex } from './item-index.js';
import type { Page } from './page.js';
import { OUTLINE_NUMBER } from './titles.js';

/** `REQ-`, `REQ-NFR-`, `FR`. It means upper case only. */
export const PREFIX = '[A-Z]{1,8}(?:[-_][A-Z]{1,12}){0,2}[-_ ]?';

/** Undefined for a number that is none of this workspace's. */
export type NumberIdentifier = (prefix: string, number: string) => Identity | undefined;

interface CitedNumber extends Range {
  prefix: string;
  number: string;
  /** The label's noun is repeated before it. */
  worded: boolean;
  /** Where what follows it starts, in its entry. */
  next: number;
}

interface CitedRun {
  first: CitedNumber;
  last?: CitedNumber;
  strength: LinkStrength;
}

const MARKS = String.raw`[*_\\ ]{0,6}`;
const OPENS_LABEL = /(?:^[\s>]*(?:[-*+] +)?|[*_([|])$/;
/** A criterion of a requirement that was put in later, as in `4a.1`. */
const UNDER_A_LETTER = String.raw`\d{1,3}[a-zA-Z]\.\d{1,3}`;
const NUMBER = new RegExp(
  String.raw`(${PREFIX})?(${UNDER_A_LETTER}|${OUTLINE_NUMBER})(?:\.[x*]|\.(?!\d))?(?![A-Za-z\d%]|\.\d)`,
  'uy',
);
const TO = new RegExp(`${RANGE_SIGN}|to|through`, 'iuy');
const SEPARATOR = new RegExp(String.raw`${LIST_SIGN}|(?<=\.\d{1,6}) (?=\d{1,6}\.\d)`, 'uy');
const CLOSED = /^[\s*_`\].。\\]*(?:$|[(|)]|(?<= )[-–—] \D)/;
const UNIT = /^ ?(?:m?s|sec(?:ond)?s?|min(?:ute)?s?|[kmg]b|x|秒|倍)(?![a-z])|^\+/i;
const DASHED = /(?<![\d.-])(\d{1,3})-(\d{1,3})(?![\d-]|\.\d)/g;
const NAMES_A_SOURCE = /^\W{0,8}(?:from|of|in)\b|\b(?:from|of|in) `?\w+-\w|\bspec\b|\.md/i;
/** A list that is wrapped after its label or a comma goes on in the next line. */
const LIST = /^(?:[^\n]|^\n(?= *\d+\.\d)|(?<=[,、] {0,3})\n)*/;
/** One short word with a digit, all that its entry holds. */
const NEARLY_A_NUMBER = /^[\s*_`[]*((?=[^\s_*]*\d)[^\s_*`\]]{1,10}?)[\s*_`\].。\\]*$/;
/** A script with no spaces makes one word of "all requirements (E2E)". */
const SAYS_IT_IN_WORDS = /\p{Script=Han}{3}/u;
const NUMBER_AFTER_WORDS = /(?=\d{1,3}\.\d)(?<=[a-z](?:[^\n,]{0,4}|,: ))(?<![\d.])\d{1,3}\.\d{1,3}/g;
/** The last words of a line, from where emphasis or a bullet starts them. */
const LABEL_AT_END = /(?<=^|[\n(]|[-*+] )[^\n]{0,22}$/;
/** In "Req 4: Tasks 5, 11" the later numbers are those of tasks. */
const OPENS_TASK_LIST = new RegExp(String.raw`${anyOf(TASK)}s? ?\d[\d.]*$`, 'i');
const OWN_LABEL = /^\*{0,2}([A-Z][\w.-]{1,9}?)\*{0,2}:/;
const LONGEST_LABEL = 24;
const LONGEST_LIST = 5000;

/** The entries of a list, up to the mark that closes it. What stands in brackets belongs to its entry. */
function entriesIn(value: string): Range[] {
  const entries: Range[] = [];
  let [start, depth, at] = [0, 0, 0];
  for (; at < value.length; at++) {
    const char = value[at] as string;
    depth += char === '(' ? 1 : char === ')' ? -1 : 0;
    if (depth < 0) break;
    if (depth > 0 || (char >= '0' && char <= '9')) continue;
    if (char === '|' || ('*_'.includes(char) && /^[*_]{1,3}(?:\s|$)/.test(value.slice(at, at + 4)))) break;
    const separator = matchAt(SEPARATOR, value, at)?.[0];
    if (!separator) continue;
    entries.push({ start, end: at });
    start = at + separator.length;
    at = start - 1;
  }
  return [...entries, { start, end: at }];
}

/** `NFR 1.1, 1.2` and `NFR-001, 002` write their prefix once. */
function sharesPrefix(before: CitedNumber, { number }: CitedNumber): boolean {
  return before.number.includes('.') === number.includes('.') && (before.prefix.endsWith(' ') || !number.includes('.'));
}

/** Some write criterion 2.3 as `2-3`. That is sure where no citation has a dot, and a pair such as `2-1` is no range. */
function isDashed(values: readonly string[]): boolean {
  const pairs = values.flatMap((value) => [...value.matchAll(DASHED)]);
  return pairs.some(([, a, b]) => Number(b) <= Number(a)) && !values.some((value) => /^\D{0,12}\d+\.\d/.test(value));
}

export class LabelledNumbers {
  private readonly label: RegExp;
  private readonly noun: RegExp;
  private readonly nouns: readonly string[];
  private readonly serves = new RegExp(`^${anyOf(SERVES)}`, 'iu');

  constructor(nouns: Words) {
    this.nouns = wordsOf(nouns).toReversed();
    const noun = `${anyOf(nouns)}\\.?`;
    const served = `${anyOf(SERVES)}${MARKS}:?${MARKS}${noun}(?!-[0-9])${MARKS}:?`;
    const listed = `(?:${anyOf(LIST_QUALIFIER)} ?)?${noun}(?: ?${anyOf(LIST_SUFFIX)})?${MARKS}[:|]?`;
    this.label = new RegExp(`(?:${served}|${listed}|validates${MARKS}:)(?:(?<=:)|(?![a-z]))${MARKS}`, 'giu');
    this.noun = new RegExp(String.raw`[\s*_\x60[#]{0,24}(${noun} ?#?)?`, 'iuy');
  }

  /** A label with a colon, or one that says "validates", declares. Without one, as in "(Requirement 2)", it mentions. */
  referencesIn(page: Page, index: ItemIndex, identify: NumberIdentifier): Reference[] {
    const { visible } = page.document;
    const labels = matchesIn(page.document, this.label).filter(({ index: at }) => {
      const nearby = visible.slice(Math.max(0, at - 40), at);
      return OPENS_LABEL.test(nearby.slice(nearby.lastIndexOf('\n') + 1));
    });
    const lists = labels.map(({ 0: label, index: at }, place) => {
      const start = at + label.length;
      const end = Math.min(labels[place + 1]?.index ?? visible.length, start + LONGEST_LIST);
      return {
        value: LIST.exec(visible.slice(start, end))?.[0] ?? '',
        start,
        isDeclared: label.includes(':') || this.serves.test(label),
      };
    });
    this.notePassedOver(page, lists);
    const dashed = isDashed(lists.filter(({ isDeclared }) => isDeclared).map(({ value }) => value));
    const expand = rangeExpander(page, index);
    return lists
      .flatMap(({ value, start, isDeclared }) =>
        this.runsIn(dashed ? value.replace(DASHED, '$1.$2') : value, start, isDeclared ? 'declared' : 'mention'),
      )
      .flatMap((run) =>
        citationsOf(run, identify, expand).map((citation) => ({ citation, strength: run.strength, dependency: false })),
      );
  }

  /** Entries that are nearly numbers, and labels that are nearly the label. Those that turn out to be read are dropped later. */
  private notePassedOver(page: Page, lists: readonly { value: string; start: number; isDeclared: boolean }[]): void {
    const { document, passedOver, role } = page;
    if (role.onlyMentions) return;
    const { path, visible } = document;
    // A document may have a short series of its own, such as IV1, and cite it beside the numbers.
    let labels: Set<string | undefined> | undefined;
    const opensPassage = (word: string): boolean => {
      labels ??= new Set(page.passages.map((passage) => OWN_LABEL.exec(page.firstWords(passage))?.[1]));
      return labels.has(word);
    };
    for (const { value, start } of lists.filter(({ isDeclared }) => isDeclared)) {
      // No word explains why such a list would hold no citation.
      if (/^\P{L}{0,8}\d\P{L}{0,8}$/u.test(value))
        passedOver.push({
          cause: 'citation',
          span: { file: path, start, end: start + value.replace(/[\s*_]+$/, '').length },
        });
      for (const entry of entriesIn(value)) {
        const [whole, word] = NEARLY_A_NUMBER.exec(value.slice(entry.start, entry.end)) ?? [];
        if (!whole || !word) break;
        const from = start + entry.start + whole.indexOf(word);
        if ((/^[A-Z]/.test(word) && opensPassage(word)) || SAYS_IT_IN_WORDS.test(word)) continue;
        passedOver.push({ cause: 'citation', span: { file: path, start: from, end: from + word.length } });
      }
    }
    for (const { 0: number, index } of matchesIn(document, NUMBER_AFTER_WORDS)) {
      const [label = ''] = LABEL_AT_END.exec(visible.slice(Math.max(0, index - LONGEST_LABEL), index)) ?? [];
      const letters = label.replace(/\P{L}/gu, '').toLowerCase();
      const like =
        /[:_*]/.test(label) &&
        letters.length > 5 &&
        (this.nouns.includes(letters) ? letters : slipFor(letters, this.nouns));
      const span = { file: path, start: index - label.length, end: index + number.length };
      if (like) passedOver.push({ cause: 'label', like: like.replace(/^./, (letter) => letter.toUpperCase()), span });
    }
  }

  private numberAt(text: string, at: number, offset: number): CitedNumber | undefined {
    const word = matchAt(this.noun, text, at) as RegExpExecArray;
    // `REQ-1` is a prefix, and `Req 1` a word.
    const bare = at + word[0].length - (word[1]?.length ?? 0);
    const id = matchAt(NUMBER, text, bare) ?? matchAt(NUMBER, text, at + word[0].length);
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

  private runsIn(value: string, offset: number, strength: LinkStrength): CitedRun[] {
    const runs: CitedRun[] = [];
    // After "Property 1" or "other-spec 2.1", a bare number may go on with that list.
    let strayed = false;
    let before: CitedNumber | undefined;
    for (const { start, end } of entriesIn(value)) {
      const text = value.slice(start, end);
      const first = this.numberAt(text, 0, offset + start);
      strayed = first ? strayed && !first.worded && !first.prefix : strayed || /\d/.test(text);
      if (!first) continue;
      if (!first.worded && !first.prefix && before && sharesPrefix(before, first)) first.prefix = before.prefix;
      before = first;
      const sign = matchAt(TO, text, first.next)?.[0];
      const last = sign ? this.numberAt(text, first.next + sign.length, offset + start) : undefined;
      const rest = text.slice((last ?? first).next);
      const isClosed = CLOSED.test(rest.slice(0, 40)) && !NAMES_A_SOURCE.test(rest);
      // `2.3 performance` is still criterion 2.3, though `2.5 seconds` is none.
      const isRemarkedOn =
        strength === 'declared' && first.number.includes('.') && !NAMES_A_SOURCE.test(rest) && !UNIT.test(rest);
      const isQuantity = !isClosed && !first.worded && !first.prefix && !first.number.includes('.');
      // `4-1.7` is no range, but may be criterion 7 of a requirement 4-1.
      const isBackwards =
        !first.number.includes('.') &&
        Number.parseInt(last?.number.includes('.') ? last.number : first.number, 10) < Number(first.number);
      if (!strayed && !isQuantity)
        runs.push({
          first,
          last,
          strength: isBackwards ? 'mention' : isClosed ? strength : isRemarkedOn ? 'mention' : 'tentative',
        });
      strayed ||= OPENS_TASK_LIST.test(rest.slice(-20));
    }
    return runs;
  }
}

type RangeExpander = (first: Identity, last: Identity, run: Range) => Item[];

/** What a range takes in besides its ends. Between two parts it goes by place, so it may run from one parent into the next. */
function rangeExpander({ scanner, document }: Page, index: ItemIndex): RangeExpander {
  const places = new Map<string, { items: Item[]; byKey: Map<string, number> }>();
  return (first, last, run) => {
    if (!places.has(first.kind)) {
      const items = index.ofKind(first.kind);
      places.set(first.kind, {
        items,
        byKey: new Map(items.flatMap(({ key, parent }, place) => (parent ? [[key, place]] : []))),
      });
    }
    const { items = [], byKey } = places.get(first.kind) ?? {};
    const [from, to] = [byKey?.get(first.key), byKey?.get(last.key)];
    const byPlace = from !== undefined && to !== undefined;
    const { series = '', number = 0 } = first.sequence ?? {};
    const width =
      (byPlace ? to - from : first.sequence && last.sequence?.series === series ? last.sequence.number - number : 0) -
      1;
    if (width <= 0 || !scanner.mayImply(width, spanIn(document.path, run))) return [];
    if (byPlace) return items.slice(from + 1, to);
    return Array.from(
      { length: width },
      (_, step) => index.find({ kind: first.kind, key: series + (number + step + 1) }) ?? [],
    ).flat();
  };
}

function citationsOf({ first, last }: CitedRun, identify: NumberIdentifier, expand: RangeExpander): Citation[] {
  const from = identify(first.prefix, first.number);
  if (!from) return [];
  // `1.3-7` ends at 1.7.
  const stem = last && !last.number.includes('.') ? withoutPadding(first.number).replace(/[^.]*$/, '') : '';
  const to = last && identify(last.prefix || first.prefix, stem + last.number);
  if (!last || !to) return [{ id: from, start: first.start, end: first.end }];
  const run = { start: first.start, end: last.end };
  return [
    { id: from, start: first.start, end: first.end, run, written: 'full' },
    ...expand(from, to, run).map((id): Citation => ({ id, ...run, run, written: 'implied' })),
    { id: to, start: last.start, end: last.end, run, written: stem ? 'short' : 'full' },
  ];
}
