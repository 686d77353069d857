// Real documents restate IDs in status lists, tables and notes. This tells those from definitions and duplicates.

import { stemsOf } from '../../lexicon/stems.js';
import { append, groupBy } from '../../model/collections.js';
import type { Table } from '../../model/document.js';
import { titleIn } from './describe.js';
import { type Candidate, type Format, NEVER, type Repeat, type RepeatTest, WEAK } from './format.js';
import type { Page } from './page.js';

/** A candidate, and the document that it stands in. */
export interface Placed {
  candidate: Candidate;
  page: Page;
}

const columnsAt = ({ candidate, page }: Placed): ReturnType<Page['columnsOf']> | undefined =>
  candidate.passage.row && page.columnsOf(candidate.passage.group.block as Table);

/** Equal for a table with the same header, the same heading level, the same list, or paragraphs of one section. */
function formOf(placed: Placed): unknown {
  const { preference, owns, passage: own } = placed.candidate;
  const passage = owns ?? own;
  if (passage.heading) return passage.heading.depth;
  if (passage.form === 'line') return preference === 0 ? (passage.section ?? placed.page) : passage.group;
  return columnsAt(placed)?.shape ?? passage.group;
}

/** Where even a repeated restatement is a duplicate: sibling headings, and one table that says what its items are. */
function siblingsOf(placed: Placed): unknown {
  const { candidate, page } = placed;
  const { heading, section, group } = candidate.passage;
  if (heading) return `${heading.depth} ${section?.block.start}`;
  const columns = columnsAt(placed);
  // A side table, as of test data, may give one item several rows.
  const statesItem = (header: string): boolean =>
    ['title', 'description'].includes(page.vocabulary.fieldName(candidate.id.kind, header) ?? '');
  return columns?.idKind && columns.headers.some(statesItem) ? group : undefined;
}

/** One title begins the other, as when a summary repeats a task. */
export function titlesOf({ later, first, page, firstPage }: Repeat): { areAlike: boolean; areEqual: boolean } {
  const titles = [
    titleIn(page.document, later.title ?? later.rest),
    titleIn(firstPage.document, first.title ?? first.rest),
  ];
  const [a = '', b = ''] = titles.map((title) => title.replace(/\[\w+\]|[^\p{L}\p{N}]/gu, '').toLowerCase());
  return { areAlike: a.startsWith(b) || b.startsWith(a), areEqual: titles[0] === titles[1] };
}

/** In the same form, unless another section goes over the item again in other words. */
export const anywhere: RepeatTest = (repeat) => {
  const { later, first, isInRecap } = repeat;
  if (later.preference !== first.preference || later.preference >= WEAK || later.isRemark) return false;
  if (later.passage.outer && later.passage.outer !== first.passage.outer) return false;
  if (later.passage.section === first.passage.section) return true;
  const { areAlike, areEqual } = titlesOf(repeat);
  return !isInRecap && (areEqual || !areAlike);
};

export const inSameSection: RepeatTest = (repeat) =>
  repeat.later.passage.section === repeat.first.passage.section && anywhere(repeat);
export const inSameList: RepeatTest = (repeat) =>
  repeat.later.passage.group === repeat.first.passage.group && anywhere(repeat);

/** An overview may put a task in fewer words, or in another order. It has the same box, and no steps. */
function isReworded({ later, first, page, firstPage }: Repeat): boolean {
  const [a, b] = [stemsOf(titleIn(page.document, later.rest)), stemsOf(titleIn(firstPage.document, first.rest))];
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const lacking = shorter.filter((stem) => !longer.includes(stem));
  // Pairs of characters change with the order of the words, and whole words do not.
  const isSame =
    shorter.length > 1 && lacking.length * 2 < shorter.length && lacking.every(({ length }) => length === 2);
  const hasSteps = ({ passage }: Candidate): boolean => passage.block.end > passage.content.end;
  return isSame && hasSteps(later) !== hasSteps(first) && later.passage.box === first.passage.box;
}

/** In an outline a number is used once, unless another section repeats its title. */
export const underAnotherTitle: RepeatTest = (repeat) => {
  const [later, first] = [repeat.later.passage, repeat.first.passage];
  const isSameForm = later.form === first.form || (later.box !== undefined && first.box !== undefined);
  return isSameForm && (later.section === first.section || !(titlesOf(repeat).areAlike || isReworded(repeat)));
};

/** The one that looks most like a definition, unless that is a row and an earlier table is much wider. */
function bestOf(group: readonly Candidate[], page: Page, prefersLive: boolean): Candidate {
  if (group.length === 1) return group[0] as Candidate;
  const scoreOf = ({ preference, retired }: Candidate): number => preference + (retired && prefersLive ? 0.25 : 0);
  const best = group.reduce((a, b) => (scoreOf(b) < scoreOf(a) ? b : a));
  const widthOf = (candidate: Candidate): number | undefined => columnsAt({ candidate, page })?.headers.length;
  const width = widthOf(best);
  return width === undefined
    ? best
    : (group.find((each) => each === best || (widthOf(each) ?? 0) > width + 2) as Candidate);
}

const SUFFIX = /^[-_][A-Za-z\d]{1,12}(?![\w-])/;

/** `T003-NEW` beside `T003`, or `P1-1` beside `P1-2`, is an ID of its own, though its format knows no such ending. */
function tellSuffixesApart(candidates: readonly Candidate[], { document }: Page): void {
  const suffixOf = ({ span: { end } }: Candidate): string =>
    SUFFIX.exec(document.visible.slice(end, end + 14))?.[0] ?? '';
  const sure = candidates.filter(({ preference }) => preference <= 0);
  if (!sure.some(suffixOf)) return;
  for (const same of groupBy(sure, ({ id }) => `${id.kind} ${id.key}`).values())
    for (const each of new Set(same.map(suffixOf)).size > 1 ? same.filter(suffixOf) : []) {
      const suffix = suffixOf(each);
      each.id = { kind: each.id.kind, id: each.id.id + suffix, key: each.id.key + suffix.toLowerCase() };
      each.span = { start: each.span.start, end: each.span.end + suffix.length };
    }
}

/** Chooses definitions and duplicates, a document at a time. Of two documents that define an ID, the first wins. */
export class Chooser {
  private readonly firsts = new Map<string, Placed | 'elsewhere'>();

  constructor(private readonly format: Format) {}

  private kindOf({ id }: Candidate): Format['otherKinds'] {
    return this.format.kinds.find(({ name }) => name === id.kind) ?? this.format.otherKinds;
  }

  /** For an item that is defined some other way, as by a file's name. */
  reserve({ kind, key }: Candidate['id']): void {
    this.firsts.set(`${kind} ${key}`, 'elsewhere');
  }

  choose(candidates: readonly Candidate[], page: Page): Candidate[] {
    if (this.format.itemsAre === 'statements') tellSuffixesApart(candidates, page);
    const groups = new Map<string, Candidate[]>();
    const bestOfKind = new Map<string, number>();
    for (const candidate of candidates) {
      const { id, preference } = candidate;
      if (preference === NEVER) continue;
      append(groups, `${id.kind} ${id.key}`, candidate);
      bestOfKind.set(id.kind, Math.min(preference, bestOfKind.get(id.kind) ?? NEVER));
    }
    const chosen = new Set<Candidate>();
    const repeated: [Candidate[], Placed | 'elsewhere'][] = [];
    for (const [key, group] of groups) {
      let first = this.firsts.get(key);
      if (!first) {
        const candidate = bestOf(group, page, this.format.itemsAre === 'statements');
        // Beside proper definitions, a report or a sentence that starts with an unknown ID only cites it.
        if (candidate.preference >= WEAK && candidate.preference !== bestOfKind.get(candidate.id.kind)) continue;
        first = { candidate, page };
        this.firsts.set(key, first);
        chosen.add(candidate);
        if (group.length === 1) continue;
      }
      repeated.push([group, first]);
    }
    const sections = repeated.length > 0 ? [...groupBy(candidates, ({ passage }) => passage.section)] : [];
    const recaps = new Set<unknown>(
      sections.filter(([, own]) => own.length > 1 && !own.some((each) => chosen.has(each))).map(([section]) => section),
    );
    for (const [group, first] of repeated)
      for (const each of this.duplicatesIn(group, first, page, recaps)) chosen.add(each);
    return candidates.filter((candidate) => chosen.has(candidate));
  }

  private duplicatesIn(
    group: readonly Candidate[],
    first: Placed | 'elsewhere',
    page: Page,
    recaps: ReadonlySet<unknown>,
  ): Candidate[] {
    const { repeats, repeatsAcrossFiles } = this.kindOf(group[0] as Candidate) ?? {};
    const crossesFiles = repeats ? repeatsAcrossFiles : this.format.duplicatesAcrossFiles;
    const original = first !== 'elsewhere' && (first.page === page || crossesFiles) ? first : undefined;
    if (page.vocabulary.kind(group[0]?.id.kind ?? '').form)
      return group.filter((later) => first === 'elsewhere' || later !== first.candidate);
    const seen = new Set<unknown>();
    return group.filter((later) => {
      if (repeats) {
        const isInRecap = recaps.has(later.passage.section);
        return (
          original !== undefined &&
          later !== original.candidate &&
          repeats({ later, first: original.candidate, page, firstPage: original.page, isInRecap })
        );
      }
      if (later.strength === undefined || (original?.candidate.strength === undefined && original)) return false;
      const placed = { candidate: later, page };
      const siblings = siblingsOf(placed);
      const isRepeated = siblings !== undefined && seen.has(siblings);
      seen.add(siblings);
      const isAcrossFiles = original?.page !== page;
      const mayRepeat =
        !isAcrossFiles || later.passage.heading !== undefined || columnsAt(placed)?.idKind !== undefined;
      return isRepeated || (original !== undefined && mayRepeat && formOf(placed) === formOf(original));
    });
  }
}
