import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { brokenFeature, kiroFeature } from '../support/kiro.js';
import { brief, fixture, project } from '../support/project.js';

// No mode of a folder stops root, who may be running the tests.
const locked = new Set();
beforeAll(() => {
  const { readdirSync } = fs;
  const spy = vi.spyOn(fs, 'readdirSync').mockImplementation((folder, options) => {
    if (locked.has(resolve(folder))) throw Object.assign(new Error('denied'), { code: 'EACCES' });
    return readdirSync(folder, options);
  });
  syncBuiltinESMExports();
  return () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
});

function lock(folder, name) {
  locked.add(folder.path(name));
  return folder;
}

test.each(['.kiro/specs/fines', 'openspec/changes/add-fines', 'specs/002-fines', '.claude/agents', 'packages'])(
  '%s is one error when it cannot be listed',
  async (name) => {
    const folder = lock(project({ ...kiroFeature('.kiro/specs/due'), [`${name}/spec.md`]: '' }), name);
    expect(brief(await folder.check(), 'doc/unreadable')).toEqual([`error doc/unreadable ${name}:1`]);
    expect((await folder.run()).stdout).toContain('cannot be listed (EACCES)');
  },
);

test.each([{ '.gitignore': 'data\n' }, { 'tracelint.config.yaml': 'ignore: [data]\n' }])(
  'a folder is no fault under %j',
  async (files) => {
    const folder = project({
      'spec-lite.md': fixture('password-reset').read('.team/spec-lite.md'),
      'data/a': '',
      ...files,
    });
    expect(brief(await lock(folder, 'data').check(), 'doc/unreadable')).toEqual([]);
  },
);

test("a workspace's own folder is its finding, and stops what would write", async () => {
  const folder = lock(fixture('library-loans'), '.team/tasks');
  for (const path of ['.', '.team/spec.md']) {
    const { findings } = await folder.check(path);
    expect(findings.filter(({ unread }) => unread)).toMatchObject([{ workspace: '.team', file: '.team/tasks' }]);
  }
  expect((await folder.run('rename', 'AC-003', 'AC-077')).code).toBe(2);
  expect((await folder.run('matrix', '--write')).stderr).toContain('cannot read .team/tasks');
  expect((await folder.run('report', '--output', 'page.html')).code).toBe(1);
});

test('a baseline neither holds it back nor forgets what is in it', async () => {
  const folder = project(brokenFeature('.kiro/specs/due'));
  await folder.run('--baseline', 'known.json', '--update-baseline');
  const known = folder.read('known.json');
  expect((await lock(folder, '.kiro/specs/due').run('--baseline', 'known.json', '--update-baseline')).code).toBe(1);
  expect(folder.read('known.json')).toBe(known);
});
