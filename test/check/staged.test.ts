import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { indexTree, revisionTree } from '../../src/host/git-tree.js';
import { times } from '../support/agent-teams.js';
import { CLI, fixture, json, project, REPOSITORY } from '../support/project.js';

const SPEC = '.team/spec-lite.md';
const SOUND = readFileSync(`${REPOSITORY}/fixtures/password-reset/${SPEC}`, 'utf8');
const BROKEN = SOUND.replace('| TC-002 | AC-001', '| TC-002 | AC-077');
const roots = ({ workspaces }) => workspaces.map(({ root }) => root);
const undefinedIds = ({ findings }) => findings.filter(({ rule }) => rule === 'id/undefined').map(({ id }) => id);

function stage(repository, files) {
  repository.write(files).git('add', '--', ...Object.keys(files));
  return repository;
}

describe('--staged checks what the index holds', () => {
  test('a staged fault fails though the work tree has mended it, and nothing is written', async () => {
    const repository = stage(fixture('password-reset').commit(), { [SPEC]: BROKEN }).write({ [SPEC]: SOUND });
    const index = readFileSync(repository.path('.git/index'));
    const result = await repository.check('--staged');
    expect([result.code, undefinedIds(result)]).toEqual([1, ['AC-077']]);
    expect(repository.read(SPEC)).toBe(SOUND);
    expect(readFileSync(repository.path('.git/index'))).toEqual(index);
  });

  test('a fault that is not staged passes', async () => {
    const repository = stage(fixture('password-reset').commit(), { [SPEC]: `${SOUND}\n` }).write({ [SPEC]: BROKEN });
    expect(await repository.check('--staged')).toMatchObject({ code: 0, workspaces: [{ root: '.team' }] });
  });

  test('a deletion counts, though the file is still on the disk', async () => {
    const repository = fixture('password-reset').commit();
    repository.git('rm', '--cached', '.team/tasks/task-001.md');
    expect(undefinedIds(await repository.check('--staged'))).toEqual(['TASK-001']);
  });

  test('a document moved out of its workspace counts as deleted', async () => {
    const repository = fixture('password-reset').commit();
    repository.git('mv', '.team/tasks/task-001.md', 'old-task.md');
    expect(undefinedIds(await repository.check('--staged'))).toEqual(['TASK-001']);
  });

  test('a workspace deleted whole passes', async () => {
    const repository = fixture('broken').commit();
    repository.git('rm', '-r', '.team');
    expect(await repository.check('--staged', '.team')).toMatchObject({ code: 0, workspaces: [] });
  });

  test('the first commit, with CRLF, a BOM and a name that git would quote', async () => {
    const repository = project();
    repository.git('init');
    stage(repository, { [`需求 "a"/${SPEC}`]: `\ufeff${BROKEN.replaceAll('\n', '\r\n')}` });
    const result = await repository.check('--staged');
    expect(undefinedIds(result)).toEqual(['AC-077']);
    expect(result).toEqual(await repository.check());
  });

  test('a file that is only intended to be added is not in the commit', async () => {
    const repository = stage(fixture('password-reset').commit(), { [SPEC]: `${SOUND}\n` });
    repository.write({ '.team/tasks/task-003.md': 'unfinished' }).git('add', '--intent-to-add', '.');
    const { code, workspaces } = await repository.check('--staged');
    expect([code, workspaces[0].files]).toEqual([0, 5]);
  });

  test('a linked document is read through the link, and a change to its target touches the workspace', async () => {
    const repository = fixture('password-reset');
    renameSync(repository.path(SPEC), repository.path('shared.md'));
    symlinkSync('../shared.md', repository.path(SPEC));
    stage(repository.commit(), { 'shared.md': BROKEN }).write({ 'shared.md': SOUND });
    expect(undefinedIds(await repository.check('--staged'))).toEqual(['AC-077']);
  });

  test('the configuration is the staged one, and a named one may be untracked', async () => {
    const off = 'rules:\n  id/undefined: off\n';
    const repository = stage(fixture('password-reset').commit(), { [SPEC]: BROKEN });
    repository.write({ 'tracelint.config.yaml': off });
    expect(undefinedIds(await repository.check('--staged'))).toEqual(['AC-077']);
    expect(undefinedIds(await repository.check('--staged', '--config', 'tracelint.config.yaml'))).toEqual([]);
  });

  test('test results come from the disk, since nobody commits them', async () => {
    const repository = stage(fixture('password-reset').commit(), { [SPEC]: `${SOUND}\n` });
    repository.write({ 'junit.xml': '<testsuite><testcase name="TC-001"><failure/></testcase></testsuite>' });
    expect((await repository.run('--staged', '--results', 'junit.xml')).stdout).toContain('TC 1 failed');
  });

  test('the baseline is the staged one', async () => {
    const repository = fixture('password-reset').commit();
    await repository.run('--baseline', 'known.json', '--update-baseline');
    stage(repository.commit(), { [SPEC]: BROKEN });
    await repository.run('--baseline', 'known.json', '--update-baseline');
    expect((await repository.check('--staged', '--baseline', 'known.json')).code).toBe(1);
    repository.git('add', 'known.json');
    expect((await repository.check('--staged', '--baseline', 'known.json')).code).toBe(0);
  });
});

describe('--staged checks only what the commit touches', () => {
  const monorepo = () =>
    project({ [`a/${SPEC}`]: BROKEN, 'b/spec-lite.md': BROKEN, 'b/main.js': '', 'README.md': '' }).commit();

  test('one workspace of two, also from a subfolder', async () => {
    const repository = stage(monorepo(), { [`a/${SPEC}`]: SOUND });
    expect(roots(await repository.check('--staged'))).toEqual(['a/.team']);
    expect(roots(await json(repository.path('a'), ['--staged']))).toEqual(['.team']);
    expect(roots(await repository.check('--staged', 'b'))).toEqual([]);
  });

  test("none for source code, even in a workspace's folder, and it says so", async () => {
    const { code, stdout } = await stage(monorepo(), { 'b/main.js': '1', 'README.md': 'Hello' }).run('--staged');
    expect(code).toBe(0);
    expect(stdout).toContain('the staged changes touch no workspace');
  });

  test('with --since, one that it does not touch is not taken for deleted', async () => {
    const { stdout } = await stage(monorepo(), { [`a/${SPEC}`]: SOUND }).run(
      '--staged',
      '--since',
      'main',
      '--format',
      'markdown',
    );
    expect(stdout.match(/^#### \S+/gm)).toEqual(['#### a/.team']);
  });

  test('all that a changed configuration governs', async () => {
    const config = 'lang: zh\n';
    expect(roots(await stage(monorepo(), { 'b/tracelint.config.yaml': config }).check('--staged'))).toEqual(['b']);
    expect(roots(await stage(monorepo(), { 'tracelint.config.yaml': config }).check('--staged'))).toHaveLength(2);
  });

  test('none that the configuration ignores', async () => {
    const repository = monorepo().write({ 'tracelint.config.yaml': 'ignore: [a]\n' }).commit();
    expect(roots(await stage(repository, { [`a/${SPEC}`]: `${BROKEN}\n` }).check('--staged'))).toEqual([]);
  });

  test('all under pre-commit when no commit is being made and nothing is staged', async () => {
    const { root } = monorepo();
    expect(roots(await json(root, ['--staged'], { env: { PRE_COMMIT: '1' } }))).toHaveLength(2);
    expect(roots(await json(root, ['--staged'], { env: { PRE_COMMIT: '1', GIT_INDEX_FILE: 'x' } }))).toEqual([]);
  });
});

describe('--staged in a real hook', () => {
  function hook(repository, script) {
    repository.write({ '.git/hooks/pre-commit': `#!/bin/sh\n${script}\n` });
    chmodSync(repository.path('.git/hooks/pre-commit'), 0o755);
  }
  const command = `"${process.execPath}" "${CLI}" --staged`;

  test('sees the temporary index of a commit that names its files', () => {
    const repository = fixture('password-reset').commit();
    hook(repository, command);
    repository.write({ [SPEC]: BROKEN });
    expect(() => repository.git('commit', '--message', 'Change', SPEC)).toThrow('AC-077');
  });

  test('works in a linked work tree, from a subfolder', () => {
    const repository = project({ [`app/${SPEC}`]: SOUND }).commit();
    hook(repository, `cd app && ${command}`);
    repository.git('worktree', 'add', 'second');
    repository.write({ [`second/app/${SPEC}`]: BROKEN });
    expect(() => repository.git('-C', 'second', 'commit', '--all', '--message', 'Change')).toThrow('AC-077');
  });
});

describe('--staged refuses', () => {
  const refusal = (text) => ({ code: 2, stdout: '', stderr: expect.stringContaining(text) });

  test('a folder in no repository', async () => {
    expect(await fixture('broken').run('--staged')).toEqual(refusal('needs a git repository'));
  });

  test('a path that does not exist, or that is outside the repository', async () => {
    const repository = fixture('broken').commit();
    expect(await repository.run('--staged', 'typo')).toEqual(refusal('no such file or folder: typo'));
    expect(await repository.run('--staged', project().root)).toEqual(refusal('is outside it'));
  });

  test('an unresolved merge', async () => {
    const repository = fixture('password-reset').commit();
    repository.git('switch', '--create', 'side');
    repository.write({ [SPEC]: BROKEN }).commit();
    repository.git('switch', 'main');
    repository.write({ [SPEC]: BROKEN.replace('AC-077', 'AC-002') }).commit();
    expect(() => repository.git('merge', 'side')).toThrow();
    expect(await repository.run('--staged')).toEqual(refusal(`${SPEC} is not merged`));
  });

  test('a machine with no git', () => {
    const options = { cwd: fixture('broken').commit().root, env: { PATH: '' }, encoding: 'utf8' };
    const { status, stderr } = spawnSync(process.execPath, [CLI, '--staged'], options);
    expect([status, stderr]).toEqual([2, 'tracelint: cannot run git (ENOENT); is it on the PATH?\n']);
  });

  test.each([
    [['--staged', '--watch']],
    [['--staged', '--fix']],
    [['--watch', '--fix']],
    [['--since=main', '--update-baseline', '--baseline', 'known.json']],
    [['--staged', '--update-baseline', '--baseline', 'known.json']],
    [['--watch', '--update-baseline', '--baseline', 'known.json']],
  ])('flags that clash: %s', async (args) => {
    expect(await project().run(...args)).toEqual(refusal(`${args[0].split('=')[0]} cannot be used with ${args[1]}: `));
  });
});

describe.each([
  ['the index', indexTree],
  ['a revision', (root) => revisionTree(root, 'HEAD')],
])('%s as a file tree', (_, open) => {
  test('gives each of many files its own text', () => {
    const files = Object.fromEntries(times(300, (n) => [`d${n % 7}/${n}.md`, '行\n'.repeat(n - 1)]));
    const { root, path } = project({ ...files, 'image.md': Buffer.from([255, 0]) }).commit();
    const tree = open(root);
    expect(Object.keys(files).map((name) => tree.read(path(name)))).toEqual(Object.values(files));
    expect(tree.read(path('image.md'))).toEqual({ cause: 'encoding' });
    expect(tree.read(path('absent.md'))).toEqual({ cause: 'system', detail: 'ENOENT' });
  });

  test('follows linked folders, and ends a loop of links', () => {
    const repository = project({ 'real/a.md': 'A' });
    symlinkSync('real', repository.path('alias'));
    symlinkSync('loop', repository.path('loop'));
    const tree = open(repository.commit().root);
    expect(tree.read(repository.path('alias/a.md'))).toBe('A');
    expect(tree.kindOf(repository.path('loop'))).toBeUndefined();
    expect(tree.entries(repository.root)).toEqual([
      { name: 'alias', kind: 'folder', linked: true },
      { name: 'loop', kind: 'file', linked: true },
      { name: 'real', kind: 'folder' },
    ]);
  });

  test('lists a submodule as a folder', () => {
    const repository = project({ 'vendor/a.md': 'A' });
    repository.git('-C', 'vendor', 'init');
    repository.git('-C', 'vendor', 'commit', '--allow-empty', '--message', 'Start');
    const tree = open(repository.commit().root);
    expect(tree.entries(repository.root)).toEqual([{ name: 'vendor', kind: 'folder' }]);
    expect(tree.kindOf(repository.path('vendor'))).toBe('folder');
    expect(tree.kindOf(repository.path('vendor/a.md'))).toBe(open === indexTree ? 'file' : undefined);
  });
});
