import ignore, { type Ignore } from 'ignore';
import { cached, groupBy } from '../model/collections.js';
import type { Entry, FileTree } from '../model/file-tree.js';
import { ancestorsOf, joinPath, relativePath } from '../model/paths.js';

const NEVER_SEARCHED = new Set(['node_modules', '.git']);

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

export function repositoryRootOf(tree: FileTree, path: string): string | undefined {
  return ancestorsOf(path).find((folder) => tree.kindOf(joinPath(folder, '.git')));
}

function withIgnoreFile(
  tree: FileTree,
  outer: readonly IgnoreFile[],
  folder: string,
  name: string,
): readonly IgnoreFile[] {
  const text = tree.read(joinPath(folder, name));
  return typeof text === 'string' ? [{ folder, patterns: ignore({ ignorecase: false }).add(text) }, ...outer] : outer;
}

/** The innermost file that has an opinion decides, as in git. A folder's path ends in a slash. */
function isGitIgnored(ignoreFiles: readonly IgnoreFile[], path: string): boolean {
  for (const { folder, patterns } of ignoreFiles) {
    const relative = relativePath(folder, path);
    const verdict = ignore.isPathValid(relative) ? patterns.test(relative) : undefined;
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
  }
  return false;
}

/** What git's files above a folder say. When they ignore the folder itself it was named outright, so they lapse. */
function inheritedIgnores(tree: FileTree, folder: string): readonly IgnoreFile[] {
  const root = repositoryRootOf(tree, folder);
  if (!root) return [];
  const above = ancestorsOf(folder).filter((path) => path !== folder && path.length >= root.length);
  let ignoreFiles = withIgnoreFile(tree, [], root, '.git/info/exclude');
  for (const path of above.reverse()) ignoreFiles = withIgnoreFile(tree, ignoreFiles, path, '.gitignore');
  return folder !== root && isGitIgnored(ignoreFiles, `${folder}/`) ? [] : ignoreFiles;
}

export interface WalkOptions {
  /** Whether to leave out what git ignores. */
  gitignore: boolean;
  /** Asked of files and of folders. */
  skip?: (path: string) => boolean;
  /** Asked of files before anything slower is. */
  wanted?: (path: string) => boolean;
}

/** The files under a folder, in order. Linked folders are not followed, so a loop of links ends. */
export function walk(tree: FileTree, top: string, { gitignore, skip, wanted }: WalkOptions): string[] {
  const files: string[] = [];
  const visit = (folder: string, outer: readonly IgnoreFile[]): void => {
    const entries = tree.entries(folder);
    const hasOwn = gitignore && entries.some(({ name }) => name === '.gitignore');
    const ignoreFiles = hasOwn ? withIgnoreFile(tree, outer, folder, '.gitignore') : outer;
    for (const { name, kind, linked } of entries) {
      const path = joinPath(folder, name);
      if (NEVER_SEARCHED.has(name) || (kind === 'folder' ? linked : wanted?.(path) === false) || skip?.(path)) continue;
      if (isGitIgnored(ignoreFiles, kind === 'folder' ? `${path}/` : path)) continue;
      if (kind === 'folder') visit(path, ignoreFiles);
      else files.push(path);
    }
  };
  visit(top, gitignore ? inheritedIgnores(tree, top) : []);
  return files;
}

// Discovery looks in a folder once for each of its files.
const indexes = new WeakMap<readonly Entry[], Map<string, Entry[]>>();

/** A folder's entry by name in any letter case, the exact one first. */
export function findEntry(tree: FileTree, folder: string, name: string): string | undefined {
  const entries = tree.entries(folder);
  const byName = cached(indexes, entries, () => groupBy(entries, (each) => each.name.toLowerCase()));
  const alike = byName.get(name.toLowerCase()) ?? [];
  const entry = alike.find((each) => each.name === name) ?? alike[0];
  return entry && joinPath(folder, entry.name);
}
