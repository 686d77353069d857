import { setTimeout as sleep } from 'node:timers/promises';
import { type WatchedTree, watchedTree } from '../host/watched-tree.js';
import { Parser } from '../markdown/parser.js';
import { UsageError } from '../model/errors.js';
import { absolutePath } from '../model/paths.js';
import { printable } from '../report/printable.js';
import { type CheckFlags, type Outcome, runCheck } from './check-run.js';
import type { Io } from './io.js';
import { deliver, type Output } from './outputs.js';

// Editors save in several steps, and git changes many files at once.
const SETTLE_MS = 100;

// Editors' problem matchers look for these two lines, so they stay the same in every language.
const BEGINS = 'tracelint: checking\n';
const ENDS = 'tracelint: watching for changes\n';

function asUsageError(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  throw error;
}

/** Checks again whenever a file changes, until the process is stopped. Only the first check's usage error ends it. */
export async function watch(paths: string[], flags: CheckFlags, outputs: readonly Output[], io: Io): Promise<never> {
  const parser = new Parser();
  const reports = new Set(outputs.flatMap(({ file }) => (file ? absolutePath(io.cwd, file) : [])));
  let tree: WatchedTree | undefined;
  let shown: string | undefined;
  let wasEdited = false;

  const show = async (outcome: Outcome | UsageError): Promise<void> => {
    if (outcome instanceof UsageError) throw outcome;
    await deliver(outcome.run, outputs, flags, io, outcome.remarks);
  };

  try {
    for (;;) {
      const previous = tree;
      const change = new Promise<void>((resolve) => {
        tree = watchedTree((path, wasRead) => {
          if (reports.has(path)) return;
          wasEdited ||= wasRead;
          resolve();
        });
      });
      const mustShow = wasEdited;
      wasEdited = false;
      const outcome = await runCheck(paths, flags, io, { tree, parser }).catch(asUsageError);
      previous?.close();
      if (outcome instanceof UsageError && shown === undefined) throw outcome;
      const state = outcome instanceof UsageError ? outcome.message : JSON.stringify(outcome.run.result);
      // A swap file, or a report of our own, also wakes the watch, and must not print the same again.
      if (mustShow || state !== shown) {
        io.stderr(BEGINS);
        await show(outcome).catch((error) => {
          if (shown === undefined) throw error;
          io.stderr(`tracelint: ${printable(asUsageError(error).message)}\n`);
        });
        io.stderr(ENDS);
        shown = state;
      }
      await change;
      await sleep(SETTLE_MS);
    }
  } finally {
    tree?.close();
  }
}
