// Keeps the tools inside the folder that the server was started for.
import { diskTree, realPathOf } from '../host/disk.js';
import { noSuch, UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import { absolutePath, ancestorsOf, isWithin, joinPath, relativePath } from '../model/paths.js';

export function projectFolder(cwd: string, folder: string): string {
  const path = realPathOf(absolutePath(cwd, folder));
  if (diskTree().kindOf(path) === 'folder') return path;
  throw noSuch('folder', folder);
}

/** A tool's path, from the project's folder. What lies outside gets one answer, whether it exists or not. */
export function pathInside(project: string, written: string): string {
  const path = absolutePath(project, written);
  const disk = diskTree();
  const existing = ancestorsOf(path).find((each) => disk.kindOf(each)) ?? path;
  const real = realPathOf(existing) + path.slice(existing.length);
  if (isWithin(project, real)) return relativePath(project, real);
  throw new UsageError({ en: `${written} is outside the project`, zh: `${written} 不在本项目内` });
}

/** The disk as it is now. A link out of the project is unreadable, but for installed packages, which are often links. */
export function confinedDisk(project: string): FileTree {
  const disk = diskTree();
  const leadsOut = (path: string): boolean =>
    isWithin(project, path) &&
    !isWithin(joinPath(project, 'node_modules'), path) &&
    !isWithin(project, realPathOf(path));
  return {
    ...disk,
    read: (path) => (leadsOut(path) ? { cause: 'system', detail: 'a link out of the project' } : disk.read(path)),
  };
}
