import type { LIMITS } from './limits.js';

export type EntryKind = 'file' | 'folder';

export interface Entry {
  name: string;
  kind: EntryKind;
  /** A symbolic link; `kind` is that of its target. Walks do not follow linked folders. */
  linked?: boolean;
}

export type ReadProblem =
  | { cause: 'encoding' | 'permission' }
  | { cause: 'system'; detail: string }
  | { cause: 'limit'; limit: keyof typeof LIMITS; offset?: number };

/** Where text comes from: the disk, the git index, a revision or an editor's buffers. */
export interface FileTree {
  kindOf(path: string): EntryKind | undefined;
  /** Sorted by name; empty for what is not a readable folder. */
  entries(folder: string): readonly Entry[];
  /** The text without its byte order mark, or why there is none. */
  read(path: string): string | ReadProblem;
}
