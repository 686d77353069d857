import { ancestorsOf, joinPath } from '../model/paths.js';
import { checkoutRecords, tryGit } from './git.js';

export interface GitHead {
  hash: string;
  /** ISO 8601, in the committer's own time zone. */
  date: string;
  /** The tracked files that differ from it, staged or not. */
  changed: string[];
  /** Also true of an ignored file. */
  isUntracked(path: string): boolean;
}

/** Undefined where there is no git, no repository or no commit. */
export function gitHead(root: string): GitHead | undefined {
  const log = tryGit(root, ['log', '-1', '--format=%H %cI', '--no-show-signature']);
  const [hash, date] = log?.ok ? log.stdout.toString().trim().split(' ') : [];
  if (!hash || !date) return undefined;
  const status = '--no-optional-locks status --porcelain --untracked-files=no --no-renames -z'.split(' ');
  const others = checkoutRecords(root, ['ls-files', '--others', '--directory', '-z']);
  const untracked = new Set(others.map((name) => joinPath(root, name.replace(/\/$/, ''))));
  return {
    hash,
    // Newer versions of git write UTC as Z.
    date: date.replace(/Z$/, '+00:00'),
    changed: checkoutRecords(root, status).map((record) => joinPath(root, record.slice(3))),
    isUntracked: (path) => ancestorsOf(path).some((each) => untracked.has(each)),
  };
}
