import { defineFact } from '../model/facts.js';
import type { Span } from '../model/span.js';

/** Finished work that names a file. */
export interface FileClaim {
  /** The task's ID, where there is a task. */
  id?: string;
  /** What a message calls the task or the handoff. */
  claimant: string;
  /** The path as written. */
  span: Span;
  /** With forward slashes, and without `./` or a line number. */
  path: string;
  /** The first line that a handoff cites in it. */
  line?: number;
  /** The name is a planner's guess at a file to change, so the work will have gone into the real one. */
  isGuess?(): boolean;
}

/** Why history cannot say whether a file once existed. `firstCommit`: the work is older than the history. */
export type HistoryGap = 'noRepository' | 'shallow' | 'unreadable' | 'firstCommit';

/** The claims that the files do not bear out. */
export interface ClaimFaults {
  /** One that `isNew` was held against the tree alone, so its file may once have existed. */
  absent: readonly { claim: FileClaim; isNew: boolean; isElsewhere(): boolean }[];
  pastTheEnd: readonly { claim: FileClaim; lines: number }[];
  /** For each document of which most paths never existed: those, and how many it names in all. */
  elsewhere: readonly { claims: readonly FileClaim[]; total: number }[];
  unchecked?: { claims: readonly FileClaim[]; gap: HistoryGap };
}

export const NO_FAULTS: ClaimFaults = { absent: [], pastTheEnd: [], elsewhere: [] };

export const claimFaults = defineFact<ClaimFaults>('claim faults', { isSlow: true });

export interface DeadLink {
  /** As written. */
  target: string;
  /** The part of the link that is at fault. */
  span: Span;
  /** What to write there, when exactly one file or heading fits. */
  replacement?: string;
  /** It was reading for work that is now finished, or an open task is yet to make its file. */
  isHarmless?: boolean;
  /** It names the right file, and starts from the wrong folder. */
  isMisplaced?: boolean;
}

/** A place that is not there, with all of a workspace's links to it. */
export interface DeadTarget {
  lacks: 'file' | 'anchor';
  links: readonly DeadLink[];
}

export const deadTargets = defineFact<readonly DeadTarget[]>('dead targets', { isSlow: true });
