import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { attempt, recipe, sharedFolder, snapshotInto, succeed } from '../support/installing.js';
import { fixture, project, REPOSITORY } from '../support/project.js';

const PAGE = 'docs/git-hooks.md';
const RUNNERS = ['husky@9.1.7', 'lint-staged@16.4.0', 'lefthook@2.3.3'];
const SPEC = '.team/spec-lite.md';

// The first test to need the package builds it.
vi.setConfig({ testTimeout: 600_000 });

const source = sharedFolder();
const tools = sharedFolder();
const env = { PRE_COMMIT_HOME: sharedFolder() };
let revision = '';

beforeAll(() => {
  revision = snapshotInto(source);
  succeed(tools, ['npm', 'init', '--yes']);
  const tarball = succeed(tools, ['npm', 'pack', '--ignore-scripts', '--silent', REPOSITORY]).trim();
  succeed(tools, ['npm', 'install', '--save-dev', '--ignore-scripts', `./${tarball}`, ...RUNNERS]);
});

function withRecipe(repository, name, from = name) {
  repository.write({ [name]: recipe(PAGE, from).replace('URL', source).replace('REF', revision) });
}

function withHusky(repository, hook) {
  withRecipe(repository, '.husky/pre-commit', hook);
  succeed(repository.root, ['node_modules/.bin/husky']);
}

const SET_UP = {
  'pre-commit'(repository) {
    withRecipe(repository, '.pre-commit-config.yaml');
    succeed(repository.root, ['pre-commit', 'install'], env);
  },
  'pre-commit, with the copy in the project'(repository) {
    withRecipe(repository, '.pre-commit-config.yaml', 'local-pre-commit');
    succeed(repository.root, ['pre-commit', 'install'], env);
  },
  husky: (repository) => withHusky(repository, '.husky/pre-commit'),
  'lint-staged'(repository) {
    withRecipe(repository, 'lint-staged.config.mjs');
    withHusky(repository, 'lint-staged-hook');
  },
  lefthook(repository) {
    withRecipe(repository, 'lefthook.yml');
    succeed(repository.root, ['node_modules/.bin/lefthook', 'install']);
  },
};

function hooked(repository, runner) {
  repository.write({ '.gitignore': 'node_modules\n' }).commit();
  if (runner !== 'pre-commit') symlinkSync(join(tools, 'node_modules'), repository.path('node_modules'));
  SET_UP[runner](repository);
  repository.git('add', '--all');
  repository.git('commit', '--no-verify', '--message', 'Add the hook');
  return repository;
}

const commit = ({ root }, ...args) => attempt(root, ['git', 'commit', '--message', 'Change', ...args], env);

describe.each(Object.keys(SET_UP))('%s', (runner) => {
  test('refuses a broken spec, even when the work tree has it mended, and takes the mended one', () => {
    const repository = hooked(fixture('password-reset'), runner);
    repository.edit(SPEC, '| TC-002 | AC-001', '| TC-002 | AC-077');
    repository.git('add', SPEC);
    repository.edit(SPEC, 'AC-077', 'AC-002');
    const mended = repository.read(SPEC);

    expect(commit(repository)).toMatchObject({ code: 1, output: expect.stringContaining('TC-002 tests AC-077') });
    expect(repository.read(SPEC)).toBe(mended);
    expect(commit(repository, '--all')).toMatchObject({ code: 0 });
    expect(repository.git('show', `HEAD:${SPEC}`)).toBe(mended);
  });

  test('refuses a commit that only deletes a document that others need', () => {
    const repository = hooked(fixture('password-reset'), runner);
    repository.git('rm', '.team/tasks/task-001.md');
    expect(commit(repository)).toMatchObject({ code: 1, output: expect.stringContaining('TASK-001') });
  });

  test('passes in a repository with no specs', () => {
    const repository = hooked(project({ 'README.md': '# Notes\n' }), runner);
    repository.write({ 'README.md': '# More notes\n' });
    expect(commit(repository, '--all')).toMatchObject({ code: 0 });
  });
});

test('pre-commit run --all-files checks what is already committed', () => {
  const { root } = hooked(fixture('broken'), 'pre-commit');
  expect(attempt(root, ['pre-commit', 'run', '--all-files'], env)).toMatchObject({
    code: 1,
    output: expect.stringContaining('AC-040'),
  });
});
