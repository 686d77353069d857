import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { changeFindings, rewrite, summaryOf } from '../history/support.js';
import { CORPUS } from '../support/corpus.js';
import { project } from '../support/project.js';

function committed(family) {
  const names = readdirSync(join(CORPUS, family), { recursive: true }).filter((name) => name.endsWith('.md'));
  return project(Object.fromEntries(names.map((name) => [name, readFileSync(join(CORPUS, family, name))]))).commit();
}

it.each(['kiro', 'spec-kit', 'openspec'])(
  'reformatting real %s documents changes no item',
  { timeout: 300_000 },
  async (family) => {
    const folder = await rewrite(committed(family), ['Prettier', 'CRLF']);
    expect(await summaryOf(folder)).toBe('no change in the items compared');
  },
);

it('a criterion put first in a real Kiro list shifts the others, and is caught', { timeout: 300_000 }, async () => {
  const folder = committed('kiro');
  const list = /(?<=#### Acceptance Criteria\s+)(?:\d+\. .*\r?\n){2,}/;
  const specs = readdirSync(folder.root, { recursive: true }).filter(
    (name) => name.endsWith('/requirements.md') && list.test(folder.read(name)),
  );
  const shifted = (text) => text.replace(/^\d+/gm, (number) => Number(number) + 1);
  for (const name of specs)
    folder.edit(name, list, (text) => `1. THE system SHALL do one more thing\n${shifted(text)}`);
  const findings = await changeFindings(folder);
  const removals = findings.filter(({ rule }) => rule === 'change/removed');
  expect(specs.length).toBeGreaterThan(15);
  expect(removals.map(({ file }) => file).sort()).toEqual(specs.sort());
  expect(removals.filter(({ message }) => !message.startsWith('renumbered'))).toEqual([]);
  const suspects = findings.filter(({ rule }) => rule === 'change/suspect');
  expect(suspects.length).toBeGreaterThan(specs.length);
  expect(suspects.filter(({ help }) => !help.startsWith('what it cited is now'))).toEqual([]);
});
