// What `--since` knows: how a workspace differs from itself at an earlier commit.
import { defineFact } from '../model/facts.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { CoverageFigure } from '../model/result.js';
import type { Span } from '../model/span.js';

export interface NamedItem {
  /** As a message says it. */
  name: string;
  title: string;
}

/** What happened to one workspace. Paths start at the repository's root. */
export interface WorkspaceChanges {
  root: string;
  /** An `unreadable` one could not be read at the base, and a `foreign` one is in another repository. */
  fate: 'kept' | 'new' | 'moved' | 'archived' | 'deleted' | 'unreadable' | 'foreign';
  /** Where a moved one was, where an archived one is, or the file that could not be read. */
  otherPath?: string;
  added: readonly NamedItem[];
  changed: readonly (NamedItem & Difference)[];
  renumbered: readonly (NamedItem & { was: string })[];
  retired: readonly NamedItem[];
  removed: readonly NamedItem[];
  /** What the lists above lead to, at any distance, and do not hold themselves. */
  downstream: readonly NamedItem[];
  /** The tests to look at again: for each changed item that has some, its own and those of the items below it. */
  tests?: readonly { name: string; tests: readonly string[] }[];
  coverage: { before: readonly CoverageFigure[]; after: readonly CoverageFigure[] };
}

/** What a run with `--since` compared. */
export interface ChangeSummary {
  ref: string;
  /** The merge base. Absent before a repository's first commit. */
  commit?: string;
  workspaces: readonly WorkspaceChanges[];
}

export const CHANGE_LISTS = ['added', 'changed', 'renumbered', 'retired', 'removed'] as const;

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
  /** What each earlier item became. */
  successors: ReadonlyMap<Item, Item>;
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

export function isNewlyRetired({ before, after }: Pick<Pair, 'before' | 'after'>): boolean {
  return Boolean(after.retired) && !before.retired;
}
