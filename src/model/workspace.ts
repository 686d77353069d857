import { Facts } from './facts.js';
import type { Role } from './graph-data.js';
import type { Handoff } from './handoff.js';
import type { Item, Link } from './item.js';
import type { Localized } from './language.js';
import type { Severities } from './result.js';
import type { Span } from './span.js';

export const PHASES: readonly number[] = [1, 2, 3, 4, 5];

export const GRADES = ['S+', 'S', 'M', 'L'] as const;
export type Grade = (typeof GRADES)[number];

/** A resolved setting and where it came from: a flag, a file name or a word. */
export interface Sourced<Value> {
  value: Value;
  source: string;
}

export type { Role };
export const ROLES: readonly Role[] = ['goal', 'context', 'risk', 'criterion', 'decision', 'contract', 'test', 'task'];

export interface Kind {
  name: string;
  /** What messages call an item whose ID is a bare number. */
  noun?: Localized;
  role: Role;
  /** Place in the chain: lower is further upstream. */
  rank: number;
  /** Where its items are defined, for help lines. */
  home?: string;
  /** The file that should define it is absent or unreadable, so nothing can be said about links into it. */
  unknown?: boolean;
  /** Absent when gaps mean nothing. `soft` gaps may be deliberate. `isAskedFor`: by configuration. */
  numbering?: { fromOne: boolean; soft?: boolean; isAskedFor?: boolean; startsBlock?: (number: number) => boolean };
  /** A goal that is a quality of the whole, such as speed, and so has no tests or matrix row of its own. */
  nonFunctional?: boolean;
  /** Its IDs are only labels, so a repeated one is a slip that breaks nothing. */
  softDuplicates?: boolean;
  /** Every item must link to one of these kinds; `soft` when it only should. */
  serves?: { kinds: readonly string[]; soft?: boolean };
}

/** The links that an item has, once resolved. */
export interface Neighbourhood {
  /** Live items joined to this one by a link from either end, dependencies aside. */
  neighbours(item: Item): readonly Item[];
  linksTo(item: Item): readonly Link[];
  children(item: Item): readonly Item[];
}

/** An item, or a place outside any item, such as a note among the tasks. */
export type Cover = Item | Span;

/** Each live item of kind `from` should be covered by a `to`. */
export interface Expectation {
  from: string;
  to: string;
  /** A percentage. */
  threshold?: number;
  /** How loudly each uncovered item is named; with `figure`, only the share is reported. */
  uncovered: 'warning' | 'note' | 'figure';
  /** By default, the neighbours of kind `to`. */
  coversOf?: (item: Item, graph: Neighbourhood) => Iterable<Cover>;
  /** In place of `coversOf`, for a `to` that is no kind. */
  isCovered?: (item: Item, graph: Neighbourhood) => boolean;
  /** Leaves out items that need no cover of their own. */
  appliesTo?: (item: Item, graph: Neighbourhood) => boolean;
  /** Nothing waits for this item any more, so outside a gate it is only a note. */
  isSettled?: (item: Item) => boolean;
  remedy?: Localized;
  /** What messages call a `to` that is no kind. */
  noun?: Localized;
  /** It is only a figure while the workspace is still being specified. */
  waitsForWork?: boolean;
}

/** What the project's source covers an item with. */
export const PROOFS: readonly string[] = ['test', 'code'];

/** A workspace's own kind of that name wins. */
export function isProof({ kinds }: Pick<Workspace, 'kinds'>, to: string): boolean {
  return PROOFS.includes(to) && !kinds.some(({ name }) => name === to);
}

export interface Placeholder extends Span {
  /** It is a part of the template that nobody has to fill in. */
  isOptional?: boolean;
}

/** What reading showed about the documents as wholes. */
export interface DocumentNotes {
  /** No gate waits for one that `isSoft`. */
  /** `withoutBoxes`: the task list, when it is there and has no box. */
  missing: { name: string | Localized; phase: number; isSoft?: boolean; isUnneeded?: boolean; withoutBoxes?: Span }[];
  /** `unmatched`: the patterns that should have led to the documents, when they led to none. Nothing rests on a stub. */
  empty: { span: Span; expected: readonly string[]; unmatched?: string; isStub?: boolean }[];
  absentSections: { span: Span; name: string | Localized }[];
  placeholders: Placeholder[];
  /** `isNoted`: it is only listed for the reader, where its format has a mark for what must be answered. */
  openQuestions: (Span & { isNoted?: boolean })[];
  /** Ranges of IDs too wide to expand. */
  wideRanges: Span[];
}

export function emptyNotes(): DocumentNotes {
  return { missing: [], empty: [], absentSections: [], placeholders: [], openQuestions: [], wideRanges: [] };
}

/** What a dialect read from one set of files. It holds no judgement. */
export interface Workspace {
  /** A folder or, where each file is a workspace, a file. */
  root: string;
  /** The folder that paths written in the documents start from. */
  projectRoot: string;
  dialect: string;
  /** Its scheme was inferred, so nothing in it is more than a warning. */
  isGuess?: boolean;
  /** It lies where its format's own tool would not look, so what is an error elsewhere fails only a gate. */
  failsOnlyGates?: boolean;
  /** A place in a file that exists, for findings about what does not. */
  anchor: Span;
  grade?: Sourced<Grade>;
  phase?: Sourced<number>;
  kinds: readonly Kind[];
  items: readonly Item[];
  links: readonly Link[];
  /** Those that hold in this phase. */
  expectations: readonly Expectation[];
  notes: DocumentNotes;
  handoffs: readonly Handoff[];
  /** Its dialect's, and any that hold only for this workspace. */
  severities?: Severities;
  facts: Facts;
}

/** What a workspace holds when nothing in it could be read. */
export function emptyContents(): Omit<Workspace, 'root' | 'projectRoot' | 'dialect' | 'anchor'> {
  return { kinds: [], items: [], links: [], expectations: [], notes: emptyNotes(), handoffs: [], facts: new Facts() };
}
