import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { byName } from '../files/memory-tree.js';
import { cached } from '../model/collections.js';
import type { EntryKind, FileTree, FolderEntry, ReadProblem } from '../model/file-tree.js';
import { LIMITS } from '../model/limits.js';
import { absolutePath, joinPath } from '../model/paths.js';
import { trackedOn } from './tracked-files.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function decode(bytes: Uint8Array): string | ReadProblem {
  if (bytes.length > LIMITS.fileBytes) return { cause: 'limit', limit: 'fileBytes' };
  // A NUL is valid UTF-8, and stands in no text that a person wrote.
  if (bytes.includes(0)) return { cause: 'encoding' };
  try {
    return utf8.decode(bytes);
  } catch {
    return { cause: 'encoding' };
  }
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file does. Undefined where there is none. */
export function stampOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function kindOf(path: string): EntryKind | undefined {
  const stats = statOf(path);
  return stats && (stats.isDirectory() ? 'folder' : 'file');
}

function listFolder(folder: string, refused: Map<string, string>): FolderEntry[] {
  try {
    // Through the dot, a folder whose names can be read but whose files cannot be reached is refused too.
    return readdirSync(joinPath(folder, '.'), { withFileTypes: true })
      .map((entry): FolderEntry => {
        const { name } = entry;
        // A broken link counts as a file, so that a document that is one is reported as unreadable.
        if (entry.isSymbolicLink()) return { name, kind: kindOf(joinPath(folder, name)) ?? 'file', linked: true };
        return { name, kind: entry.isDirectory() ? 'folder' : 'file' };
      })
      .sort(byName);
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    if (kindOf(folder) === 'folder') refused.set(folder, code);
    return [];
  }
}

/** A path that leads nowhere is its own real path. */
export function realPathOf(path: string): string {
  try {
    return absolutePath(realpathSync(path), '.');
  } catch {
    return path;
  }
}

function read(path: string): string | ReadProblem {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { cause: 'system', detail: 'not a regular file' };
    return stats.size > LIMITS.fileBytes ? { cause: 'limit', limit: 'fileBytes' } : decode(readFileSync(path));
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return code === 'EACCES' || code === 'EPERM' ? { cause: 'permission' } : { cause: 'system', detail: code };
  }
}

/** The disk as it is now. Folder listings are remembered, so take a new tree for each run. */
export function diskTree(): FileTree {
  const listings = new Map<string, FolderEntry[]>();
  const realPaths = new Map<string, string>();
  const refusedListings = new Map<string, string>();
  const disk: FileTree = {
    kindOf,
    read,
    entries: (folder) => cached(listings, folder, () => listFolder(folder, refusedListings)),
    refusedListings,
    realPath: (path) => cached(realPaths, path, () => realPathOf(path)),
  };
  return { ...disk, tracks: trackedOn(disk) };
}
