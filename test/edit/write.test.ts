import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rewriteFiles } from '../../src/host/write.js';
import { CLI, fixture, project } from '../support/project.js';

const rewrites = (folder, changes) =>
  new Map(Object.entries(changes).map(([name, [before, after]]) => [folder.path(name), { before, after }]));

test('the built command writes a report to a file', () => {
  const folder = fixture('fix-typo');
  const { stderr } = spawnSync('node', [CLI, '--format', 'json:out/r.json'], { cwd: folder.root, encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(JSON.parse(folder.read('out/r.json')).version).toBe(1);
});

test('a rewrite keeps the byte order mark, the mode and a symbolic link', () => {
  const folder = project({ 'real.md': '\ufeffold\r\n' });
  chmodSync(folder.path('real.md'), 0o776);
  symlinkSync('real.md', folder.path('link.md'));
  rewriteFiles(rewrites(folder, { 'link.md': ['old\r\n', 'new\r\n'] }));
  expect(folder.read('real.md')).toBe('\ufeffnew\r\n');
  expect(statSync(folder.path('real.md')).mode & 0o777).toBe(0o776);
  expect(lstatSync(folder.path('link.md')).isSymbolicLink()).toBe(true);
});

test('a file that changed after it was read stops every rewrite', () => {
  const folder = project({ 'a.md': 'a', 'b.md': 'edited meanwhile' });
  expect(() => rewriteFiles(rewrites(folder, { 'a.md': ['a', 'A'], 'b.md': ['b', 'B'] }))).toThrow(
    /b\.md \(it has changed since it was read\); no file was changed/,
  );
  expect([folder.read('a.md'), folder.read('b.md')]).toEqual(['a', 'edited meanwhile']);
  expect(readdirSync(folder.root)).toEqual(['a.md', 'b.md']);
});

test('the reason for a refused rewrite is in Chinese too', async () => {
  const folder = project({ 'a.md': 'edited meanwhile' });
  const error = await Promise.resolve(rewrites(folder, { 'a.md': ['a', 'A'] }))
    .then(rewriteFiles)
    .catch((thrown) => thrown);
  expect(error.messageIn('zh')).toContain('a.md（它在读取之后被改动过）；没有文件被改动');
});

test('a move that fails takes back the rewrites and the earlier moves', () => {
  const folder = project({ 'a.md': '\ufeffa', 'b.md': 'b', 'taken.md': 'mine' });
  const moves = new Map([
    [folder.path('a.md'), folder.path('free.md')],
    [folder.path('b.md'), folder.path('taken.md')],
  ]);
  expect(() => rewriteFiles(rewrites(folder, { 'a.md': ['a', 'A'] }), moves)).toThrow(/no file was changed/);
  expect(readdirSync(folder.root).map(folder.read)).toEqual(['\ufeffa', 'b', 'mine']);
});
