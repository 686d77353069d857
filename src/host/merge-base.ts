import { UsageError } from '../model/errors.js';
import type { Localized } from '../model/language.js';
import { git, gitFailure, gitOutput } from './git.js';

function deepen(command: string = 'git fetch --unshallow'): Localized {
  return {
    en: `run "${command}", or clone with full history (fetch-depth: 0 in GitHub Actions, GIT_DEPTH: 0 in GitLab)`,
    zh: `请运行 "${command}"，或克隆完整历史（GitHub Actions 中为 fetch-depth: 0，GitLab 中为 GIT_DEPTH: 0）`,
  };
}

function commitOf(root: string, ref: string): string | undefined {
  const { ok, stdout } = git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

function adviceFor(root: string, ref: string, isShallow: boolean): Localized {
  if (ref.includes('..'))
    return { en: 'give one branch, tag or commit, not a range', zh: '请给出一个分支、标签或提交，而不是范围' };
  if (commitOf(root, `origin/${ref}`)) return { en: `did you mean origin/${ref}?`, zh: `是否想写 origin/${ref}？` };
  const branch = /^origin\/(\w[\w./-]*)$/.exec(ref)?.[1];
  const fetch = branch && `git fetch${isShallow ? ' --unshallow' : ''} origin ${branch}:refs/remotes/${ref}`;
  if (!isShallow)
    return fetch
      ? { en: `check the spelling, or run "${fetch}"`, zh: `请检查拼写，或运行 "${fetch}"` }
      : { en: 'check the spelling, or fetch it first', zh: '请检查拼写，或先获取它' };
  return { en: `the clone is shallow, so ${deepen(fetch).en}`, zh: `这是浅克隆，${deepen(fetch).zh}` };
}

/** The commit where HEAD's history left that of `ref`. Undefined for `HEAD` itself before the first commit. */
export function mergeBase(root: string, ref: string): string | undefined {
  const isShallow = gitOutput(root, ['rev-parse', '--is-shallow-repository']).toString().trim() === 'true';
  const head = commitOf(root, 'HEAD');
  if (!head && ref === 'HEAD') return undefined;
  if (!head)
    throw new UsageError({
      en: `--since ${ref}: the current branch has no commit yet; commit first`,
      zh: `--since ${ref}：当前分支还没有提交；请先提交`,
    });
  const other = commitOf(root, ref);
  if (!other) {
    const advice = adviceFor(root, ref, isShallow);
    throw new UsageError({
      en: `--since ${ref}: git knows no such branch, tag or commit; ${advice.en}`,
      zh: `--since ${ref}：git 中没有这个分支、标签或提交；${advice.zh}`,
    });
  }
  // During a merge the files already hold the other side's work, which is not this branch's change.
  const merging = commitOf(root, 'MERGE_HEAD');
  const { ok, stdout, complaint } = git(root, ['merge-base', other, head, ...(merging ? [merging] : [])]);
  if (ok) return stdout.toString().trim();
  if (complaint) throw gitFailure('merge-base', complaint);
  throw new UsageError(
    isShallow
      ? {
          en: `--since ${ref}: the clone is shallow, and ends before the commit that HEAD shares with ${ref}; ${deepen().en}`,
          zh: `--since ${ref}：这是浅克隆，不包含 HEAD 与 ${ref} 的共同提交；${deepen().zh}`,
        }
      : {
          en: `--since ${ref}: HEAD and ${ref} have no common ancestor; name the branch that this one started from`,
          zh: `--since ${ref}：HEAD 与 ${ref} 没有共同祖先；请指定本分支的起点分支`,
        },
  );
}
