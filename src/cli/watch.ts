import { setTimeout as sleep } from 'node:timers/promises';
import type { RemarkedRun } from '../app/check.js';
import { type WatchedTree, watchedTree } from '../host/watched-tree.js';
import { Parser } from '../markdown/parser.js';
import { UsageError } from '../model/errors.js';
import { absolutePath } from '../model/paths.js';
import { printable } from '../report/printable.js';
import { type CheckFlags, runCheck } from './check-run.js';
import type { Io } from './io.js';
import { deliver, type Output } from './outputs.js';

// Editors save in several steps, and git changes many files at once.
const SETTLE_MS = 100;

// Editors' problem matchers look for these two lines, so they stay the same in every language.
const BEGINS = 'tracelint: checking\n';
const ENDS = 'tracelint: watching for changes\n';

/** Checks again whenever a file changes, until the process is stopped. Only the first check's usage error ends it. */
export async function watch(paths: string[], flags: CheckFlags, outputs: readonly Output[], io: Io): Promise<never> {
  const parser = new Parser();
  const reports = new Set(outputs.flatMap(({ file }) => (file ? absolutePath(io.cwd, file) : [])));
  let tree: WatchedTree | undefined;
  let shown: string | undefined;
  let wasEdited = false;

  const complaintOf = (error: unknown): string => {
    if (shown === undefined || !(error instanceof UsageError)) throw error;
    return `tracelint: ${printable(error.messageIn(flags.lang ?? 'en'))}\n`;
  };
  const show = async (outcome: RemarkedRun | string): Promise<void> => {
    io.stderr(BEGINS);
    if (typeof outcome === 'string') io.stderr(outcome);
    else
      await deliver(outcome.run, outputs, flags, io, outcome.remarks).catch((error) => io.stderr(complaintOf(error)));
    io.stderr(ENDS);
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
      const outcome = await runCheck(paths, flags, io, { disk: tree, parser }).catch(complaintOf);
      previous?.close();
      const state = typeof outcome === 'string' ? outcome : JSON.stringify(outcome.run.result);
      // An editor's swap file, or the draft of a report, also wakes the watch, and must not print the same again.
      if (mustShow || state !== shown) await show(outcome);
      shown = state;
      await change;
      await sleep(SETTLE_MS);
    }
  } finally {
    tree?.close();
  }
}
