import { walk } from '../files/walk.js';
import type { Dialect } from '../model/dialect.js';
import { isWithin, joinPath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { compareText } from '../model/span.js';

/** A workspace that has been found and not yet read. */
export interface Location {
  dialect: Dialect;
  root: string;
  /** A path that the user gave is its root or lies inside it. */
  named: boolean;
}

function candidatesAt({ tree, dialects, settings }: Project, path: string): string[] {
  if (tree.kindOf(path) !== 'folder') return [path];
  // What configuration ignores is still read when it is named outright.
  const skip = settings.config.isIgnored(path) ? undefined : settings.config.isIgnored;
  const wanted = (file: string): boolean => dialects.some((dialect) => dialect.rootOf(file, tree));
  const always = dialects.flatMap((dialect) => dialect.alwaysRead ?? []).map((name) => joinPath(path, name));
  return [
    ...walk(tree, path, { gitignore: true, skip, wanted }),
    ...always.flatMap((folder) => walk(tree, folder, { gitignore: false, skip })),
    // Stands for any file of the folder, so that an empty folder inside a workspace finds it.
    joinPath(path, '_'),
  ];
}

/** The workspaces under or around absolute paths, in a fixed order. A path need not exist any more. */
export function discover(project: Project, paths: readonly string[]): Location[] {
  const found = new Map<string, Location>();
  for (const path of paths) {
    for (const file of candidatesAt(project, path)) {
      for (const dialect of project.dialects) {
        const root = dialect.rootOf(file, project.tree);
        if (root === undefined) continue;
        const key = `${root}\0${dialect.name}`;
        const named = isWithin(root, path) || (dialect.isArchive?.(path) ?? false);
        if (!found.get(key)?.named) found.set(key, { dialect, root, named });
      }
    }
  }
  for (const { dialect, root } of [...found.values()]) {
    for (const name of dialect.supersedes ?? []) found.delete(`${root}\0${name}`);
  }
  return [...found].sort(([a], [b]) => compareText(a, b)).map(([, location]) => location);
}
