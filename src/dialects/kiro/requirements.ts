// Requirements and their criteria. A criterion's number is its place under its requirement, unless it is written out.
import { fieldAt, labelOf } from '../../markdown/fields.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import type { Range } from '../../model/span.js';
import { type Entry, entriesOf, openingOf, sectionsOf } from '../shared/entries.js';
import { describe, sequenceOf, withoutPadding } from '../shared/entry-item.js';
import { dottedHeadOf, findHeads, type Head, isAcceptanceLabel, isWorded, numbersWrittenIn } from './heads.js';

const STORY_LABEL = /^(?:userstory|objective|用户故事|使用者故事|ユーザー?ストーリー?|目的)$/;

export const parentKey = (key: string): string => key.slice(0, Math.max(0, key.lastIndexOf('.')));

/** How the requirements are numbered, as far as citations need to know. */
export interface Requirements {
  items: Item[];
  /** The prefixes in use, each with the start that it gives to keys. That of the main series is empty. */
  prefixes: Map<string, string>;
  /** Keys that exist by another reasonable way to count. `3.*` stands for requirement 3 and all its criteria. */
  arguable: Set<string>;
  /** Numbers that stand in the document, perhaps in a form that was not read as a definition. */
  written: Set<string>;
  /** No heading says that it is a requirement, so chapter numbers stand in. */
  guessed: boolean;
}

class RequirementReader {
  readonly result: Requirements = {
    items: [],
    prefixes: new Map(),
    arguable: new Set(),
    written: new Set(),
    guessed: false,
  };
  private readonly known = new Map<string, Item>();

  constructor(private readonly document: Document) {}

  read(): Requirements {
    const entries = entriesOf(this.document);
    const { heads, guessed } = findHeads(this.document, entries);
    this.result.guessed = guessed;
    const main = heads.some(({ prefix }) => prefix === '') ? '' : heads[0]?.prefix;
    for (const { prefix } of heads) this.result.prefixes.set(prefix, prefix === main ? '' : `${prefix}-`);

    this.result.written = numbersWrittenIn(this.document, entries);
    const bodies = this.bodiesOf(heads, entries);
    const firstOf = new Map<string, Head>();
    for (const head of heads) {
      const key = this.keyOf(head);
      const first = firstOf.get(key) ?? head;
      firstOf.set(key, first);
      const body = bodies.get(head)?.slice(1) ?? [];
      if (first === head) this.addRequirement(head, body);
      else this.allowUpTo(key, body.length);
      if (first !== head && !guessed && this.isDuplicate(first, head, body)) this.add(this.requirementOf(head));
    }
    if (guessed) this.addLooseCriteria(bodies.get(undefined) ?? []);
    else this.allowUnnumbered(heads, entries);
    this.result.items.sort((a, b) => a.span.start - b.span.start);
    return this.result;
  }

  /** The entries of each requirement, its own first. */
  private bodiesOf(heads: readonly Head[], entries: readonly Entry[]): Map<Head | undefined, Entry[]> {
    const owners = new Map(heads.map((head) => [head.entry, head]));
    let last: Head | undefined;
    return groupBy(entries, (entry) => {
      const owner = [entry, ...sectionsOf(entry)].map((each) => owners.get(each)).find(Boolean);
      // The criteria may have a heading as high as the requirement's, and a requirement may have no heading at all.
      const goesOn =
        !entry.heading ||
        ((entry.heading.depth > 2 || entry.heading.depth === last?.entry.heading?.depth) &&
          isAcceptanceLabel(this.document, entry));
      last = owner ?? (goesOn ? last : undefined);
      return last;
    });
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
    const hasCriteria = body.some((entry) => isAcceptanceLabel(this.document, entry));
    return (
      first.entry.heading?.depth === later.entry.heading?.depth &&
      (isSibling || (hasCriteria && isWorded(this.document, later))) &&
      !goesOn
    );
  }

  private allowUpTo(key: string, count: number): void {
    for (let place = 1; place <= count; place++) this.result.arguable.add(`${key}.${place}`);
  }

  /** Criteria that no numbered heading opens may be cited as if the numbers went on. */
  private allowUnnumbered(heads: readonly Head[], entries: readonly Entry[]): void {
    const labels = entries.filter((entry) => !entry.item && isAcceptanceLabel(this.document, entry));
    for (let number = heads.length + 1; number <= labels.length; number++) this.result.arguable.add(`${number}.*`);
  }

  private add(item: Item): Item {
    this.result.items.push(item);
    if (!this.known.has(item.key)) this.known.set(item.key, item);
    return item;
  }

  private requirementOf(head: Head): Item {
    const key = this.keyOf(head);
    const parent = this.known.get(parentKey(key));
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
    const written = body.flatMap((entry) => dottedHeadOf(this.document, entry) ?? []);
    const own = written.filter(({ number }) => withoutPadding(number).startsWith(`${withoutPadding(head.number)}.`));
    const listed = this.listedCriteria(body);
    // Numbered subheadings may only group a list that runs on through them.
    const isWrittenOut = own.some(({ entry }) => !entry.outer && (!entry.heading || listed.length === 0));
    if (isWrittenOut) this.addWritten(requirement, own, head.number.split('.').length);
    else this.addListed(requirement, listed);
    for (const { number } of body.flatMap((entry) => this.ordinalOf(entry) ?? []))
      this.result.arguable.add(`${requirement.key}.${number}`);
    const others = body.filter(({ form, outer }) => !outer && (form === 'item' || form === 'row'));
    const isLabelled = body.some((entry) => isAcceptanceLabel(this.document, entry));
    if (!isWrittenOut)
      this.allowUpTo(
        requirement.key,
        listed.length > 0 ? others.filter(isOrdered).length : isLabelled ? body.length - 1 : others.length,
      );
  }

  /** The numbered items after the acceptance label or, for want of numbers, its bullets. */
  private listedCriteria(body: readonly Entry[]): Entry[] {
    const at = body.findIndex((entry) => !isOrdered(entry) && isAcceptanceLabel(this.document, entry));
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

  private addCriterion(requirement: Item, place: string, entry: Entry, id: Range): void {
    const key = `${requirement.key}.${place}`;
    // Clause 2.3.1 is covered with criterion 2.3.
    const parent = this.known.get(parentKey(key)) ?? requirement;
    const described = describe(this.document, entry, id);
    this.add({
      ...described,
      kind: 'criterion',
      id: `${requirement.id}.${place}`,
      key,
      sequence: sequenceOf(key),
      parent,
      retired: described.retired || parent.retired,
    });
  }

  /** Criteria written `2.1 WHEN…` under a heading with no number, as in a bug fix. That heading is their requirement. */
  private addLooseCriteria(entries: readonly Entry[]): void {
    const written = entries.flatMap((entry) => dottedHeadOf(this.document, entry) ?? []);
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
