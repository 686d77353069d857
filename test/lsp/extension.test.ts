import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { REPOSITORY } from '../support/project.js';

const read = (name) => readFileSync(join(REPOSITORY, 'editors/vscode', name), 'utf8');
const { activationEvents } = JSON.parse(read('package.json'));
const starts = picomatch(
  activationEvents.map((event) => event.replace(/^workspaceContains:/, '')),
  { dot: true },
);

test.each(readdirSync(join(REPOSITORY, 'fixtures')))('the extension starts for %s, in a subfolder too', (name) => {
  const paths = readdirSync(join(REPOSITORY, 'fixtures', name), { recursive: true });
  expect(paths.filter((path) => starts(path))).not.toEqual([]);
  expect(paths.filter((path) => starts(`apps/shop/${path}`))).not.toEqual([]);
});

test('it starts for nothing but files, and not for those of a project with no specs', () => {
  expect(activationEvents.filter((event) => !event.startsWith('workspaceContains:'))).toEqual([]);
  const usual = ['README.md', 'docs/tasks.md', 'docs/spec.md', 'specs/user.spec.ts', '.claude/settings.json'];
  expect(usual.filter((path) => starts(path))).toEqual([]);
});

test.each(['package.nls.json', 'package.nls.zh-cn.json'])('%s has the words that the manifest asks for', (name) => {
  const asked = [...read('package.json').matchAll(/"%(\w+)%"/g)].map(([, key]) => key);
  expect(Object.keys(JSON.parse(read(name))).sort()).toEqual(asked.sort());
});
