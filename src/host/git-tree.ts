import { listedTree } from '../files/memory-tree.js';
import { append } from '../model/collections.js';
import { UsageError } from '../model/errors.js';
import type { FileTree, ReadProblem } from '../model/file-tree.js';
import { joinPath, parentOf } from '../model/paths.js';
import { decode } from './disk.js';
import { git } from './git.js';

function output(root: string, args: readonly string[], input?: string): Buffer {
  const answer = git(root, args, input);
  if (!answer.ok) throw new UsageError(`git ${args[0]} failed: ${answer.complaint}`);
  return answer.stdout;
}

function readBlobs(root: string, objects: readonly string[]): (string | ReadProblem)[] {
  const batch = output(root, ['cat-file', '--batch'], `${objects.join('\n')}\n`);
  let at = 0;
  return objects.map(() => {
    const start = batch.indexOf(10, at) + 1;
    const size = Number(batch.toString('latin1', at, start).split(' ')[2]);
    at = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size)
      ? { cause: 'system', detail: 'missing git object' }
      : decode(batch.subarray(start, at - 1));
  });
}

/** `listing` has one NUL-ended entry a file; `entry` captures its object and its path, and skips links and submodules. */
function treeOf(root: string, listing: Buffer, entry: RegExp): FileTree {
  const objects = new Map<string, string>();
  // One git process reads all the files of one ending in a folder, since they are mostly wanted together.
  const batchOf = (path: string): string => parentOf(path) + path.slice(path.lastIndexOf('.'));
  const batches = new Map<string, string[]>();
  for (const line of listing.toString().split('\0')) {
    const [, object, name] = entry.exec(line) ?? [];
    if (!object || !name) continue;
    const path = joinPath(root, name);
    objects.set(path, object);
    append(batches, batchOf(path), path);
  }
  const texts = new Map<string, string | ReadProblem>();
  return listedTree(objects.keys(), (path) => {
    if (!texts.has(path)) {
      const paths = batches.get(batchOf(path)) ?? [];
      const blobs = readBlobs(
        root,
        paths.map((each) => objects.get(each) as string),
      );
      for (const [index, each] of paths.entries()) texts.set(each, blobs[index] as string | ReadProblem);
    }
    return texts.get(path) as string | ReadProblem;
  });
}

/** What the index holds: the files as they will be committed. */
export function indexTree(root: string): FileTree {
  return treeOf(root, output(root, ['ls-files', '--stage', '-z']), /^100\d+ (\w+) \d\t(.+)$/s);
}

/** The files of a commit, read from git's objects with no checkout. */
export function revisionTree(root: string, commit: string): FileTree {
  return treeOf(root, output(root, ['ls-tree', '-r', '-z', '--full-tree', commit]), /^100\d+ blob (\w+)\t(.+)$/s);
}
