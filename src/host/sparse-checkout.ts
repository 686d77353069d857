// A sparse checkout lacks files that were not deleted. They are read from git, so that results are a full checkout's.

import { mergedEntries } from '../files/memory-tree.js';
import { cached } from '../model/collections.js';
import type { FileTree, FolderEntry } from '../model/file-tree.js';
import { isWithin, joinPath } from '../model/paths.js';
import { stampOf } from './disk.js';
import { skippedTree } from './git-tree.js';

/** An editor's server opens the project at each keystroke, and must not run git for each. */
const latest = new Map<string, { stamp: string; skipped: FileTree }>();

function skippedIn(root: string, gitFolder: string): FileTree {
  const stamp = stampOf(joinPath(gitFolder, 'index')) ?? '';
  const known = latest.get(root);
  const skipped = known?.stamp === stamp ? known.skipped : skippedTree(root);
  latest.set(root, { stamp, skipped });
  return skipped;
}

/** `tree`, with what the sparse checkout at `root` leaves out. */
export function withLeftOutFiles(tree: FileTree, root: string, gitFolder: string): FileTree {
  const skipped = skippedIn(root, gitFolder);
  const holds = (path: string): boolean => isWithin(root, path) && skipped.kindOf(path) !== undefined;
  const isLeftOut = (path: string): boolean => holds(path) && !tree.kindOf(path);
  const listings = new Map<string, readonly FolderEntry[]>();
  return {
    ...tree,
    isLeftOut,
    kindOf: (path) => (isLeftOut(path) ? skipped : tree).kindOf(path),
    read: (path) => (isLeftOut(path) ? skipped : tree).read(path),
    entries: (folder) =>
      cached(listings, folder, () => (holds(folder) ? mergedEntries(tree, skipped, folder) : tree.entries(folder))),
  };
}
