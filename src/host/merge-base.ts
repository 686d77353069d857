import { UsageError } from '../model/errors.js';
import { git, gitOutput } from './git.js';

const DEEPEN =
  'run "git fetch --unshallow", or clone with full history (fetch-depth: 0 in GitHub Actions, GIT_DEPTH: 0 in GitLab)';

function commitOf(root: string, ref: string): string | undefined {
  const { ok, stdout } = git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

function adviceFor(root: string, ref: string, isShallow: boolean): string {
  if (ref.includes('..')) return 'give one branch, tag or commit, not a range';
  if (commitOf(root, `origin/${ref}`)) return `did you mean origin/${ref}?`;
  const branch = /^origin\/(\w[\w./-]*)$/.exec(ref)?.[1];
  const fetch = branch && `git fetch${isShallow ? ' --unshallow' : ''} origin ${branch}:refs/remotes/${ref}`;
  if (!isShallow) return fetch ? `check the spelling, or run "${fetch}"` : 'check the spelling, or fetch it first';
  return `the clone is shallow, so ${fetch ? DEEPEN.replace('git fetch --unshallow', () => fetch) : DEEPEN}`;
}

/** The commit where HEAD's history left that of `ref`. Undefined for `HEAD` itself before the first commit. */
export function mergeBase(root: string, ref: string): string | undefined {
  const isShallow = gitOutput(root, ['rev-parse', '--is-shallow-repository']).toString().trim() === 'true';
  const head = commitOf(root, 'HEAD');
  if (!head && ref === 'HEAD') return undefined;
  if (!head) throw new UsageError(`--since ${ref}: the current branch has no commit yet; commit first`);
  const other = commitOf(root, ref);
  if (!other)
    throw new UsageError(`--since ${ref}: git knows no such branch, tag or commit; ${adviceFor(root, ref, isShallow)}`);
  // During a merge the files already hold the other side's work, which is not this branch's change.
  const merging = commitOf(root, 'MERGE_HEAD');
  const { ok, stdout, complaint } = git(root, ['merge-base', other, head, ...(merging ? [merging] : [])]);
  if (ok) return stdout.toString().trim();
  if (complaint) throw new UsageError(`git merge-base failed: ${complaint}`);
  throw new UsageError(
    isShallow
      ? `--since ${ref}: the clone is shallow, and ends before the commit that HEAD shares with ${ref}; ${DEEPEN}`
      : `--since ${ref}: HEAD and ${ref} have no common ancestor; name the branch that this one started from`,
  );
}
