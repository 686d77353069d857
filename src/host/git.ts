import { spawnSync } from 'node:child_process';
import { UsageError } from '../model/errors.js';

export interface GitAnswer {
  ok: boolean;
  stdout: Buffer;
  /** The first line that git wrote to stderr. */
  complaint: string;
}

/** Runs git with no shell. The environment passes through, and with it a hook's `GIT_INDEX_FILE`. */
export function git(cwd: string, args: readonly string[], input?: string): GitAnswer {
  const { error, status, stdout, stderr } = spawnSync('git', args, { cwd, input, maxBuffer: 2 ** 30 });
  if (error) throw new UsageError(`cannot run git (${(error as NodeJS.ErrnoException).code}); is it on the PATH?`);
  return { ok: status === 0, stdout, complaint: stderr.toString().split('\n')[0] ?? '' };
}
