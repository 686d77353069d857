import { CONFIG_NAMES } from '../config/find.js';
import { discover, type Location } from '../engine/discover.js';
import { loadGraph } from '../engine/load.js';
import { overlayTree } from '../files/memory-tree.js';
import { repositoryRootOf } from '../files/repository.js';
import { diskTree } from '../host/disk.js';
import { indexTree, stagedPaths } from '../host/git-tree.js';
import { groupBy } from '../model/collections.js';
import { noSuch, UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import { absolutePath, ancestorsOf, baseName, isWithin, parentOf, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { targetsOf } from './open-project.js';

/** The commit that is about to be made. */
export interface Staged {
  tree: FileTree;
  /** Those that the user gave or, with none, the repository's root: a commit is the same from every folder. */
  paths: string[];
  /** The files that it adds, changes or deletes. */
  changed: readonly string[];
  /** The folders whose configuration or baseline it changes, which bears on every workspace below them. */
  reconfigured: readonly string[];
}

export interface StagedRequest {
  cwd: string;
  paths: readonly string[];
  /** Files named by options, as the user gave them. One that the index does not hold is read from the disk. */
  settingsFiles: readonly string[];
  allowNone: boolean;
}

export function openStaged({ cwd, paths, settingsFiles, allowNone }: StagedRequest): Staged {
  const disk = diskTree();
  const targets = targetsOf(cwd, paths);
  // Not `git rev-parse`: in a hook that has changed folder, GIT_DIR makes it take that folder for the top.
  const root = repositoryRootOf(disk, absolutePath(cwd, '.')) ?? repositoryRootOf(disk, targets[0] as string);
  if (root === undefined)
    throw new UsageError({
      en: '--staged needs a git repository, and this folder is in none',
      zh: '--staged 需要 git 仓库，而此文件夹不在任何仓库中',
    });
  const outside = targets.find((path) => repositoryRootOf(disk, path) !== root);
  if (outside)
    throw new UsageError({
      en: `--staged reads one repository, and ${relativePath(cwd, outside)} is outside it`,
      zh: `--staged 只读取一个仓库，而 ${relativePath(cwd, outside)} 在仓库之外`,
    });

  const index = indexTree(root);
  const changed = stagedPaths(root).flatMap((path) => [path, ...index.aliasesOf(path)]);
  const touched = new Set(changed.flatMap(ancestorsOf));
  const absent = targets.find((path) => !touched.has(path) && !index.kindOf(path) && !disk.kindOf(path));
  if (absent && !allowNone) throw noSuch('file or folder', relativePath(cwd, absent));

  const named = settingsFiles.map((file) => absolutePath(cwd, file));
  const untracked = new Map<string, string>();
  for (const path of named) {
    const text = index.kindOf(path) ? undefined : disk.read(path);
    if (typeof text === 'string') untracked.set(path, text);
  }
  const reconfigured = changed.flatMap((path) => {
    if (named.includes(path)) return root;
    return CONFIG_NAMES.includes(baseName(path)) ? parentOf(path) : [];
  });
  const tree = untracked.size > 0 ? overlayTree(index, untracked) : index;
  return { tree, paths: paths.length > 0 ? [...paths] : [root], changed, reconfigured };
}

/** Reads the workspaces, under or around the paths, that the commit touches. */
export function loadTouchedGraphs(project: Project, staged: Staged): Graph[] {
  const { tree, scopeOf, cwd } = project;
  const { paths, changed, reconfigured } = staged;
  const claimed = new Set(
    changed.flatMap((path) =>
      scopeOf(parentOf(path)).dialects.map((each) => `${each.name} ${each.rootOf(path, tree)}`),
    ),
  );
  const changedUnder = groupBy(
    changed.flatMap((path) => ancestorsOf(path).map((folder) => ({ folder, path }))),
    ({ folder }) => folder,
  );
  const isSurelyTouched = ({ dialect, root }: Location): boolean =>
    claimed.has(`${dialect.name} ${root}`) ||
    reconfigured.some((folder) => isWithin(folder, root)) ||
    scopeOf(root).config.files.some((file) => changedUnder.has(file));

  return discover(project, targetsOf(cwd, paths)).flatMap((location) => {
    if (isSurelyTouched(location)) return loadGraph(project, location) ?? [];
    // A workspace's folder may hold source code too, and a change to that is no change to the workspace.
    const inside = changedUnder.get(location.root);
    const graph = inside && loadGraph(project, location);
    const wasDocument = (path: string): boolean => /\.md$/i.test(path) && !tree.kindOf(path);
    return graph && inside.some(({ path }) => graph.files.has(path) || wasDocument(path)) ? graph : [];
  });
}
