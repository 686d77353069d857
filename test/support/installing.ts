import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll } from 'vitest';
import { REPOSITORY } from './project.js';

/** A user's environment: none of the variables, and none of the programs, that `npm run` adds. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_ENV$|CI$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** Runs a program, which must exist, and gives its exit code and all that it printed. */
export function attempt(cwd, [program, ...args], env = {}) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...USER_ENV, ...env },
    encoding: 'utf8',
  });
  if (error) throw new Error(`cannot run ${program}: ${error.message}`);
  return { code: status, stdout, output: stdout + stderr };
}

/** Runs a program that must succeed, and gives its stdout. */
export function succeed(cwd, command, env = {}) {
  const { code, stdout, output } = attempt(cwd, command, env);
  if (code !== 0) throw new Error(`${command.join(' ')} gave ${code}:\n${output}`);
  return stdout;
}

/** A folder that lasts until the file's tests end. Call it at the top of a test file. */
export function sharedFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tracelint-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes `folder` a git repository of this checkout's files as they are now, with nothing built, and gives its commit. */
export function snapshotInto(folder) {
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: REPOSITORY,
    encoding: 'utf8',
  });
  for (const name of listing.split('\0')) {
    if (name && existsSync(join(REPOSITORY, name))) cpSync(join(REPOSITORY, name), join(folder, name));
  }
  succeed(folder, ['git', 'init', '--quiet']);
  succeed(folder, ['git', 'add', '--all']);
  succeed(folder, ['git', 'commit', '--quiet', '--message', 'Snapshot']);
  return succeed(folder, ['git', 'rev-parse', 'HEAD']).trim();
}

/** The fenced block of a docs page whose info string ends in `name`. */
export function recipe(page, name) {
  const blocks = readFileSync(join(REPOSITORY, page), 'utf8').matchAll(/^```\w+ (\S+)\n(.*?)^```$/gms);
  const block = [...blocks].find(([, each]) => each === name);
  if (!block) throw new Error(`${page} has no block for ${name}`);
  return block[2];
}
