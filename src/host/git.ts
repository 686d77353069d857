import { UsageError } from '../model/errors.js';

export interface GitAnswer {
  ok: boolean;
  stdout: Buffer;
  /** The first line that git wrote to stderr. */
  complaint: string;
}

let isForbidden = false;

/** For the rest of this process. A repository's own settings can make git run any program. */
export function forbidGit(): void {
  isForbidden = true;
}

/** Runs git with no shell. The environment passes through, and with it a hook's `GIT_INDEX_FILE`. */
export function git(cwd: string, args: readonly string[], input?: string, env?: NodeJS.ProcessEnv): GitAnswer {
  if (isForbidden)
    throw new UsageError({
      en: 'this needs git, which is not run in an untrusted folder',
      zh: '此操作需要 git，而在不受信任的文件夹中不会运行它',
    });
  // Loaded here, since most runs start no process.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { error, status, stdout, stderr } = spawnSync('git', args, { cwd, input, env, maxBuffer: 2 ** 30 });
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ENOBUFS')
    throw new UsageError({ en: `git ${args[0]} gave more than 1 GiB`, zh: `git ${args[0]} 的输出超过 1 GiB` });
  if (error)
    throw new UsageError({
      en: `cannot run git (${code}); is it on the PATH?`,
      zh: `无法运行 git（${code}）；它在 PATH 中吗？`,
    });
  return { ok: status === 0, stdout, complaint: stderr.toString().split('\n')[0] ?? '' };
}

/** For what is only an aid, so that a machine without git is no error. */
export function tryGit(cwd: string, args: readonly string[]): GitAnswer | undefined {
  try {
    return git(cwd, args);
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

export function gitFailure(command: string, complaint: string): UsageError {
  return new UsageError({ en: `git ${command} failed: ${complaint}`, zh: `git ${command} 失败：${complaint}` });
}

/** What git prints, for a command that has no reason to fail. */
export function gitOutput(cwd: string, args: readonly string[], input?: string, env?: NodeJS.ProcessEnv): Buffer {
  const answer = git(cwd, args, input, env);
  if (!answer.ok) throw gitFailure(`${args[0]}`, answer.complaint);
  return answer.stdout;
}

/** The records of a command that was given `-z`. */
export function gitRecords(cwd: string, args: readonly string[], env?: NodeJS.ProcessEnv): string[] {
  return gitOutput(cwd, args, undefined, env).toString().split('\0').slice(0, -1);
}

/** As `gitRecords`, about the checkout at `root`, though a hook's variables may name another or a passing index. */
export function checkoutRecords(root: string, args: readonly string[]): string[] {
  return gitRecords(root, args, {
    ...process.env,
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
  });
}
