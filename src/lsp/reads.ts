import type { FileTree } from '../model/file-tree.js';
import { parentOf } from '../model/paths.js';
import { hasKnownComments } from '../source/syntax/comments.js';

/** `shown`: a file was opened or closed as it is on the disk. */
export type Change = 'typed' | 'shown' | 'saved' | 'cameOrWent';

/** The change that stands for two of one file. */
export function bothOf(first: Change, second: Change): Change {
  if (first === second) return first;
  return first === 'cameOrWent' || second === 'cameOrWent' ? 'cameOrWent' : 'saved';
}

/** A test or a source file, and no document of a workspace. */
export function isCode(path: string): boolean {
  return hasKnownComments(path) && !/\.ya?ml$/.test(path);
}

/** What one check asked of the files, which tells whether a change matters to it. */
export class Reads {
  readonly texts = new Set<string>();
  /** The folders that it listed, and the paths that it looked for. */
  private readonly places = new Set<string>();

  noting(tree: FileTree): FileTree {
    const noted = (paths: Set<string>, path: string): string => {
      paths.add(path);
      return path;
    };
    return {
      ...tree,
      read: (path) => tree.read(noted(this.texts, path)),
      entries: (folder) => tree.entries(noted(this.places, folder)),
      kindOf: (path) => tree.kindOf(noted(this.places, path)),
    };
  }

  dependOn(path: string, change: Change): boolean {
    if (change === 'shown') return false;
    if (this.texts.has(path)) return true;
    // A document that an editor calls changed may be new.
    const mayBeNew = change === 'cameOrWent' || (change === 'saved' && /\.(?:md|xml)$/i.test(path));
    return mayBeNew && (this.places.has(path) || this.places.has(parentOf(path)));
  }
}
