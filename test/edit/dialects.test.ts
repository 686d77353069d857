import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { AGENT, AGENTS, CHANGE, COMET, FEATURE, KIRO, OPENSPEC, OWN_SCHEME, SPEC_KIT } from './dialects.js';
import { snapshot } from './workspace.js';

async function renamed(files, ...args) {
  const folder = project(files);
  expect((await folder.run('rename', ...args)).stderr).toBe('');
  return folder;
}

test("Spec Kit: parts and clauses follow, and another feature's ID does not", async () => {
  const folder = await renamed(SPEC_KIT, 'FR-002', 'FR-010');
  expect(folder.read(`${FEATURE}/spec.md`)).toBe(SPEC_KIT[`${FEATURE}/spec.md`].replaceAll('FR-002', 'FR-010'));
  expect(folder.read(`${FEATURE}/plan.md`)).toContain('FR-010 and FR-010b need an index, unlike spec 007 FR-002.');
  expect(folder.read(`${FEATURE}/tasks.md`)).toContain(
    '(FR-001, FR-010, FR-003)\n- [ ] T002 [US1] Sort the list (FR-010.1)',
  );
});

test('Spec Kit: a task in a list of dependencies keeps its letter', async () => {
  const folder = await renamed(SPEC_KIT, 'T002', 'T020');
  expect(folder.read(`${FEATURE}/tasks.md`)).toBe(SPEC_KIT[`${FEATURE}/tasks.md`].replaceAll('T002', 'T020'));
});

test('an own scheme: ranges of plain and of dotted numbers', async () => {
  expect((await renamed(OWN_SCHEME, 'REQ-01', 'REQ-10')).read('docs/tests.md')).toContain('| REQ-10, REQ-02..03 |');
  expect((await renamed(OWN_SCHEME, 'TC-1.3', 'TC-2.1')).read('docs/tests.md')).toContain('TC-1.1–1.2, TC-2.1 follow');
});

test('an own scheme: a file that is an item moves, with the links to it', async () => {
  const folder = await renamed(OWN_SCHEME, 'ADR-001', 'ADR-002');
  expect(folder.read('docs/decisions/ADR-002-one-table.md')).toBe(OWN_SCHEME['docs/decisions/ADR-001-one-table.md']);
  expect(folder.read('docs/tests.md')).toContain('(decisions/ADR-002-one-table.md)');
});

const withClauseList = { ...SPEC_KIT, [`${FEATURE}/plan.md`]: '# Plan\n\nSee FR-002b/003.\n' };

test.each([
  ['a Kiro criterion', KIRO, ['1.2', '1.3'], 'its ID is its position'],
  ['a Kiro number that two kinds share', KIRO, ['1.1', '1.3'], 'its ID is its position'],
  ['a Spec Kit story', SPEC_KIT, ['US1', 'US2'], 'its ID is its position'],
  ['a Spec Kit scenario', SPEC_KIT, ['US1/AC1', 'US1/AC2'], 'its ID is its position'],
  ['a list that cites a clause', withClauseList, ['FR-002', 'FR-010'], '"FR-002b/003" at plan.md:3'],
  ['an OpenSpec requirement', OPENSPEC, ['Private lists', 'Own lists', CHANGE], 'that is a name'],
  ['a Comet task', COMET, ['loosen', 'open'], 'that is a name'],
  ['an agent', AGENTS, ['reviewer', 'critic'], 'that is a name'],
  ['an ID outside the configured pattern', OWN_SCHEME, ['REQ-01', 'REQ-X'], 'is not an ID of the kind REQ'],
])('refuses %s', async (_, files, args, reason) => {
  const folder = project(files);
  const before = snapshot(folder);
  const { code, stderr } = await folder.run('rename', ...args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect(snapshot(folder)).toEqual(before);
});

test("--fix applies a fix of several edits to an agent's tools", async () => {
  const folder = project({ [AGENT]: AGENTS[AGENT].replaceAll('\n', '\r\n') });
  expect((await folder.check()).code).toBe(1);
  expect((await folder.check('--fix')).findings).toEqual([]);
  expect(folder.read(AGENT)).toMatch(/\r\ntools: \[Read, Grep\]\r\n---\r\n/);
});
