import type { Difference } from './history.js';
import type { CoverageFigure } from './result.js';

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
