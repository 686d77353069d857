// What `--since` knows: how a workspace differs from itself at an earlier commit.
import { defineFact } from './facts.js';
import type { Graph } from './graph.js';
import type { Item } from './item.js';
import type { Span } from './span.js';

/** The words that differ, short enough for a message. Either side may be empty. */
export interface Difference {
  was: string;
  now: string;
}

/** One item, then and now. */
export interface Pair {
  before: Item;
  after: Item;
  /** It has another ID now. */
  renumbered: boolean;
  /** Absent when only its layout, its place or its progress differs. */
  edit?: Difference & {
    /** False when all that differs is which later items it lists. */
    bearsDownstream: boolean;
    /** Equal for equal results, however they are laid out. */
    identity: string;
  };
}

export interface Comparison {
  before: Graph;
  after: Graph;
  pairs: readonly Pair[];
  added: readonly Item[];
  /** Items of the earlier graph. */
  removed: readonly Item[];
}

/** `edited`: an item upstream reads otherwise. `repointed`: an ID that is cited now names another item. */
export type Doubt =
  | { cause: 'edited'; upstream: Item; edit: NonNullable<Pair['edit']> }
  | { cause: 'repointed'; upstream: Item; citation: Span; meant: Item; meantNow?: Item };

export interface Suspect {
  item: Item;
  doubts: readonly Doubt[];
}

/** IDs that no longer name what they did. `span` is in today's files, as near as there is. */
export type Loss = { span: Span } & (
  | { how: 'deleted'; item: Item }
  | { how: 'fileDeleted'; file: string; items: readonly Item[] }
  | { how: 'renumbered'; pairs: readonly Pair[] }
);

/** A change to a contract that its callers would notice. */
export interface Break extends Partial<Difference> {
  how: 'withdrawn' | 'address' | 'required' | 'response';
  id: string;
  span: Span;
  fields?: readonly string[];
}

export interface History extends Comparison {
  /** As the user named it. */
  ref: string;
  suspects: readonly Suspect[];
  losses: readonly Loss[];
  breaks: readonly Break[];
  /** Absent where the spec has no change log. */
  changeLog?: { heading: Span; hasNewEntry: boolean };
}

/** Set only on a workspace that was there at the base, and could be read. */
export const history = defineFact<History>('history');

export function isNewlyRetired({ before, after }: Pair): boolean {
  return Boolean(after.retired) && !before.retired;
}
