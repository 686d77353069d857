import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { main } from '../../src/cli/main.js';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
/** The built command, for tests that need a real process. */
export const CLI = join(REPOSITORY, 'dist/cli.js');

/** Runs a command line in this process. */
export async function run(cwd, args, { stdin = '', env = {} } = {}) {
  const output = { stdout: '', stderr: '' };
  const write = (stream) => (text) => {
    output[stream] += text;
  };
  const io = { cwd, env, stdout: write('stdout'), stderr: write('stderr'), exitCode: 0 };
  const code = await main(args, { ...io, stdin: async () => Buffer.from(stdin) });
  return { code, ...output };
}

/** Runs a command with `--format json` and gives the parsed result, with the exit `code`. */
export async function json(cwd, args, options?) {
  const { code, stdout, stderr } = await run(cwd, [...args, '--format', 'json'], options);
  if (code === 2) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}

/** Findings in short: `error id/gap .team/spec.md:7 G-002`. */
export function brief({ findings }, rulePrefix = '') {
  return findings
    .filter(({ rule }) => rule.startsWith(rulePrefix))
    .map(({ severity, rule, file, line, id }) => `${severity} ${rule} ${file}:${line}${id ? ` ${id}` : ''}`);
}

const GIT_SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  'maintenance.auto=false',
];

/** A temporary folder that holds the files, removed when the test ends. */
export function project(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tracelint-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const self = {
    root,
    path: (name) => join(root, name),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    remove: (name) => rmSync(join(root, name), { recursive: true }),
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(join(root, name), content);
      }
      return self;
    },
    /** Replaces the first match, which must exist, and gives its line. */
    edit(name, from, to) {
      const text = self.read(name);
      const index = typeof from === 'string' ? text.indexOf(from) : text.search(from);
      if (index < 0) throw new Error(`${name} does not hold ${from}`);
      self.write({ [name]: text.replace(from, to) });
      return text.slice(0, index).split('\n').length;
    },
    run: (...args) => run(root, args),
    check: (...args) => json(root, ['check', ...args]),
    graph: (...args) => json(root, ['graph', ...args]),
    git: (...args) =>
      execFileSync('git', [...GIT_SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
        cwd: root,
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    /** Commits everything, in a repository that the first call makes on branch `main`. */
    commit(message = 'Change') {
      if (!existsSync(self.path('.git'))) self.git('init', '--quiet', '--initial-branch=main');
      self.git('add', '--all');
      self.git('commit', '--quiet', '--allow-empty', '--message', message);
      return self;
    },
  };
  return self.write(files);
}

/** A project that starts as a copy of a folder in fixtures/. */
export function fixture(name) {
  const copy = project();
  cpSync(join(REPOSITORY, 'fixtures', name), copy.root, { recursive: true });
  return copy;
}
