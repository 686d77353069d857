// Requirements and their criteria. A criterion's number is its place under its requirement, unless it is written out.
import { fieldAt, labelOf } from '../../markdown/fields.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import type { Range } from '../../model/span.js';
import { type Entry, entriesOf, openingOf, sectionsOf } from '../shared/entries.js';
import { describe, ORNAMENT, sequenceOf, withoutPadding } from '../shared/entry-item.js';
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
const ANY_WORD = new RegExp(String.raw`^(${ORNAMENT}\p{L}[\p{L}\p{M} ]{0,24}?)(${NUMBER})${END}`, 'u');
const DOTTED = new RegExp(String.raw`^(${ORNAMENT}(?:${PREFIX})?)(\d{1,6}(?:\.\d{1,6}){1,4}[a-z]?)${END}`, 'u');
const ACCEPTANCE_LABEL = new RegExp(String.raw`^${ORNAMENT}(?:\d[\d.]{0,8} )?${ACCEPTANCE}`, 'iu');
const STORY_LABEL = /^(?:userstory|objective|用户故事|使用者故事|ユーザー?ストーリー?|目的)$/;

/** How the requirements are numbered, as far as citations need to know. */
export interface Requirements {
  items: Item[];
  /** The prefixes in use, each with the start that it gives to keys. That of the main series is empty. */
  prefixes: Map<string, string>;
  /** Keys that exist by another reasonable way to count. */
  arguable: Set<string>;
  /** No heading says that it is a requirement, so chapter numbers stand in. */
  guessed: boolean;
}

interface Head extends Range {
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
function findHeads(document: Document, entries: readonly Entry[]): { heads: Head[]; guessed: boolean } {
  const read = (some: readonly Entry[], ...patterns: RegExp[]): Head[] =>
    inRealSeries(some.flatMap((entry) => patterns.flatMap((each) => headOf(document, entry, each) ?? []).slice(0, 1)));
  const headings = entries.filter(({ heading }) => heading && (heading.depth > 1 || heading !== document.headings[0]));
  const named = read(headings, WORDED, PREFIXED);
  if (named.some(({ prefix }) => prefix === '')) return { heads: named, guessed: false };

  const labels = entries.filter((entry) => ACCEPTANCE_LABEL.test(openingOf(document, entry)));
  const withCriteria = new Set(labels.map(({ section }) => section));
  for (const { entry } of named) withCriteria.delete(entry);
  const numbered = read(
    headings.filter((entry) => withCriteria.has(entry)),
    BARE,
    ANY_WORD,
  );
  if (named.length + numbered.length > 0)
    return { heads: [...named, ...numbered].sort((a, b) => a.start - b.start), guessed: false };

  const inText = read(
    entries.filter(({ heading, outer }) => !heading && !outer),
    WORDED,
    PREFIXED,
  );
  return { heads: inText.length > 0 ? inText : read(headings, BARE), guessed: true };
}

class RequirementReader {
  readonly result: Requirements = { items: [], prefixes: new Map(), arguable: new Set(), guessed: false };
  private readonly known = new Map<string, Item>();

  constructor(private readonly document: Document) {}

  read(): Requirements {
    const entries = entriesOf(this.document);
    const { heads, guessed } = findHeads(this.document, entries);
    this.result.guessed = guessed;
    const main = heads.some(({ prefix }) => prefix === '') ? '' : heads[0]?.prefix;
    for (const { prefix } of heads) this.result.prefixes.set(prefix, prefix === main ? '' : `${prefix}-`);

    const headAt = new Map(heads.map((head) => [head.entry, head]));
    let inText: Head | undefined;
    const bodies = groupBy(entries, (entry) => {
      const own = headAt.get(entry);
      if (own || (entry.heading && !ACCEPTANCE_LABEL.test(openingOf(this.document, entry))))
        inText = entry.heading ? undefined : own;
      return (
        own ??
        inText ??
        sectionsOf(entry)
          .map((section) => headAt.get(section))
          .find(Boolean)
      );
    });
    const firstOf = new Map<string, Head>();
    for (const head of heads) {
      const key = this.keyOf(head);
      const first = firstOf.get(key) ?? head;
      firstOf.set(key, first);
      const body = bodies.get(head)?.slice(1) ?? [];
      if (first === head) this.addRequirement(head, body);
      else if (!guessed && this.isDuplicate(first, head, body)) this.add(this.requirementOf(head));
      else this.allowUpTo(key, body.length);
    }
    if (guessed) this.addLooseCriteria(bodies.get(undefined) ?? []);
    this.result.items.sort((a, b) => a.span.start - b.span.start);
    return this.result;
  }

  private keyOf({ prefix, number }: Head): string {
    return this.result.prefixes.get(prefix) + withoutPadding(number).toLowerCase();
  }

  /** A later heading may only discuss the requirement, or go on with it. */
  private isDuplicate(first: Head, later: Head, body: readonly Entry[]): boolean {
    const isSibling = first.entry.section === later.entry.section;
    const goesOn = /\b(?:cont(?:inued|'d|\.)|addendum|amend|revised|updated)|[续続]|补充/i.test(
      openingOf(this.document, later.entry),
    );
    const hasCriteria = body.some((entry) => ACCEPTANCE_LABEL.test(openingOf(this.document, entry)));
    const found = first.entry.heading?.depth === later.entry.heading?.depth && (isSibling || hasCriteria) && !goesOn;
    if (found) this.allowUpTo(this.keyOf(later), body.length);
    return found;
  }

  private allowUpTo(key: string, count: number): void {
    for (let place = 1; place <= count; place++) this.result.arguable.add(`${key}.${place}`);
  }

  private add(item: Item): Item {
    this.result.items.push(item);
    if (!this.known.has(item.key)) this.known.set(item.key, item);
    return item;
  }

  private requirementOf(head: Head): Item {
    const key = this.keyOf(head);
    const parent = this.known.get(key.slice(0, Math.max(0, key.lastIndexOf('.'))));
    return {
      kind: 'requirement',
      id: head.id,
      key,
      sequence: sequenceOf(key),
      parent,
      ...describe(this.document, head.entry, head),
    };
  }

  private addRequirement(head: Head, body: readonly Entry[]): void {
    const requirement = this.add(this.requirementOf(head));
    const story = body
      .map(({ content }) => labelOf(this.document, content))
      .find((label) => STORY_LABEL.test(label?.name ?? ''));
    if (story) {
      const field = fieldAt(this.document, story.value);
      (requirement.fields as Map<string, Field>).set('story', field);
      requirement.title ||= field.text;
    }
    const written = body.flatMap((entry) => headOf(this.document, entry, DOTTED) ?? []);
    const own = written.filter(({ number }) => withoutPadding(number).startsWith(`${withoutPadding(head.number)}.`));
    const listed = this.listedCriteria(body);
    // Numbered subheadings may only group a list that runs on through them.
    const isWrittenOut = own.some(({ entry }) => !entry.outer && (!entry.heading || listed.length === 0));
    if (isWrittenOut) this.addWritten(requirement, own, head.number.split('.').length);
    else this.addListed(requirement, listed);
    for (const { number } of written) this.result.arguable.add(withoutPadding(number));
    const others = body.filter(({ form, outer }) => !outer && (form === 'item' || form === 'row'));
    const isLabelled = body.some((entry) => ACCEPTANCE_LABEL.test(openingOf(this.document, entry)));
    if (!isWrittenOut)
      this.allowUpTo(
        requirement.key,
        listed.length > 0 ? others.filter(isOrdered).length : isLabelled ? body.length - 1 : others.length,
      );
  }

  /** The numbered items after the acceptance label or, for want of numbers, its bullets. */
  private listedCriteria(body: readonly Entry[]): Entry[] {
    const at = body.findIndex((entry) => !isOrdered(entry) && ACCEPTANCE_LABEL.test(openingOf(this.document, entry)));
    const label = body[at];
    const after = body
      .slice(at + 1)
      .filter(({ outer }) => outer === (label?.item && label.block.end > label.content.end ? label : undefined));
    const within = label?.heading ? after.filter(({ block }) => block.start < label.block.end) : after;
    const numbered = within.filter((entry) => isOrdered(entry) || this.ordinalOf(entry) !== undefined);
    return numbered.length > 0 || !label ? numbered : within.filter(({ form }) => form === 'item');
  }

  /** The number that a list item shows, or a line typed as one: `3、…`, `３．…`. */
  private ordinalOf(entry: Entry): (Range & { number: number }) | undefined {
    const { start } = entry.block;
    const digits = /^\d{1,6}(?=[.)、](?!\d))/.exec(
      entry.form === 'line' ? openingOf(this.document, entry) : (entry.item?.marker ?? ''),
    )?.[0];
    return digits ? { number: Number(digits), start, end: start + digits.length } : undefined;
  }

  /** Numbers that rise are taken as written, so that a deleted criterion does not move those after it. */
  private addListed(requirement: Item, listed: readonly Entry[]): void {
    const ordinals = listed.map((entry) => this.ordinalOf(entry));
    const rises = ordinals.every((each, index) => each && each.number > (ordinals[index - 1]?.number ?? 0));
    const asWritten = rises && (ordinals[0]?.number ?? 1) <= 2;
    this.allowUpTo(requirement.key, listed.length);
    listed.forEach((entry, index) => {
      const ordinal = ordinals[index];
      if (ordinal) this.result.arguable.add(`${requirement.key}.${ordinal.number}`);
      const place = asWritten ? ordinal?.number : index + 1;
      this.addCriterion(
        requirement,
        String(place),
        entry,
        ordinal ?? { start: entry.block.start, end: entry.block.start + 1 },
      );
    });
  }

  private addWritten(requirement: Item, heads: readonly Head[], depth: number): void {
    const groups = new Map<string, Range>();
    for (const head of heads) {
      const place = withoutPadding(head.number).split('.').slice(depth).join('.');
      const group = groups.get(place);
      // Said again in another list or table, it is restated.
      if (group && (group !== head.entry.group || this.result.guessed)) continue;
      groups.set(place, head.entry.group);
      this.addCriterion(requirement, place, head.entry, head);
    }
  }

  private addCriterion(parent: Item, place: string, entry: Entry, id: Range): void {
    const key = `${parent.key}.${place}`;
    const described = describe(this.document, entry, id);
    this.add({
      ...described,
      kind: 'criterion',
      id: `${parent.id}.${place}`,
      key,
      sequence: sequenceOf(key),
      parent,
      retired: described.retired || parent.retired,
    });
  }

  /** Criteria written `2.1 WHEN…` under a heading with no number, as in a bug fix. That heading is their requirement. */
  private addLooseCriteria(entries: readonly Entry[]): void {
    const written = entries.flatMap((entry) => headOf(this.document, entry, DOTTED) ?? []);
    for (const [number, heads] of groupBy(written, (head) => withoutPadding(head.number).split('.')[0] as string)) {
      const { entry } = heads[0] as Head;
      const holder = entry.section ?? entry;
      const { start } = holder.content;
      const described = describe(this.document, holder, { start, end: start });
      const span = { ...described.span, end: holder.content.end };
      const requirement =
        this.known.get(number) ?? this.add({ ...described, span, kind: 'requirement', id: number, key: number });
      this.addWritten(
        requirement,
        heads.filter((head) => !this.known.has(withoutPadding(head.number))),
        1,
      );
    }
  }
}

function isOrdered({ item }: Entry): boolean {
  return item !== undefined && /^\d/.test(item.marker);
}

export function readRequirements(document: Document): Requirements {
  return new RequirementReader(document).read();
}
