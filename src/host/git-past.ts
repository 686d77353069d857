import { tryGit } from './git.js';

/** The files that the commits up to HEAD have held, by paths from the repository's root. */
export interface GitPast {
  paths: readonly string[];
  /** Why that may not be all of them. */
  gap?: 'shallow' | 'unreadable';
  /** A file's text in a commit that has no parent. */
  firstText(path: string): string | undefined;
}

/** No path starts with a slash, so one marks a commit among them. */
const COMMIT = /^\/(\w+) (\w*)/;
const LOG = 'log --format=/%H%x20%P --name-only --diff-filter=A --no-renames --root --no-show-signature -z'.split(' ');

/** Reads no file's content, so a clone without blobs fetches none. */
export function gitPast(root: string): GitPast {
  const state = tryGit(root, ['rev-parse', '--is-shallow-repository', '--verify', '--quiet', 'HEAD']);
  const [isShallow, head] = state?.stdout.toString().split('\n') ?? [];
  const log = head ? tryGit(root, [...LOG, head, '--']) : undefined;
  const paths: string[] = [];
  const firstCommits = new Map<string, string>();
  let first: string | undefined;
  for (const record of log?.ok ? log.stdout.toString().split(/\0\n?/) : []) {
    const commit = record.startsWith('/') ? COMMIT.exec(record) : undefined;
    if (commit) first = commit[2] ? undefined : commit[1];
    else if (record) paths.push(record);
    if (first && !commit) firstCommits.set(record, first);
  }
  // Before the first commit, history is whole and empty.
  const isRead = head ? log?.ok : isShallow === 'false';
  return {
    paths,
    gap: isShallow === 'true' ? 'shallow' : isRead ? undefined : 'unreadable',
    firstText: (path) => {
      const commit = firstCommits.get(path);
      return commit && tryGit(root, ['cat-file', 'blob', `${commit}:${path}`])?.stdout.toString();
    },
  };
}
