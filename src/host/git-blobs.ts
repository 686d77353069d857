import { posix } from 'node:path';
import { cached, groupBy } from '../model/collections.js';
import type { FileTree, ReadProblem } from '../model/file-tree.js';
import { decode } from './disk.js';
import { gitOutput } from './git.js';

export interface Blob {
  path: string;
  object: string;
}

const BATCH = 128;

export function readBlobs(root: string, blobs: readonly Blob[]): Map<string, string | ReadProblem> {
  const contents = new Map<string, string | ReadProblem>();
  if (blobs.length === 0) return contents;
  const batch = gitOutput(root, ['cat-file', '--batch'], blobs.map(({ object }) => `${object}\n`).join(''));
  let at = 0;
  for (const { path } of blobs) {
    const start = batch.indexOf('\n', at) + 1;
    const size = Number(batch.toString('latin1', at, start).split(' ')[2]);
    const isMissing = Number.isNaN(size);
    at = isMissing ? start : start + size + 1;
    contents.set(
      path,
      isMissing ? { cause: 'system', detail: 'missing git object' } : decode(batch.subarray(start, at - 1)),
    );
  }
  return contents;
}

/** Reads listed files on demand. Neighbours with one ending are mostly wanted together, so they share a git process. */
export function blobReader(root: string, blobs: readonly Blob[]): FileTree['read'] {
  const batchOf = new Map<string, Blob[]>();
  for (const alike of groupBy(blobs, ({ path }) => posix.extname(path) || posix.basename(path)).values()) {
    for (let start = 0; start < alike.length; start += BATCH) {
      const batch = alike.slice(start, start + BATCH);
      for (const { path } of batch) batchOf.set(path, batch);
    }
  }
  const contents = new Map<Blob[], Map<string, string | ReadProblem>>();
  return (path) => {
    const batch = batchOf.get(path) as Blob[];
    return cached(contents, batch, () => readBlobs(root, batch)).get(path) as string | ReadProblem;
  };
}
