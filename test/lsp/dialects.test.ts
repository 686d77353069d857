import { expect, test } from 'vitest';
import {
  AGENT,
  AGENTS,
  CHANGE,
  COMET,
  FEATURE,
  KIRO,
  MAIN_SPEC,
  OPENSPEC,
  OWN_SCHEME,
  PLAN,
  SPEC_KIT,
} from '../edit/dialects.js';
import { project } from '../support/project.js';
import { editor } from './editor.js';

async function opened(files, ...names) {
  const ed = await editor(project(files));
  for (const name of names) await ed.open(name);
  return ed;
}

test.each([
  ['Spec Kit', SPEC_KIT, `${FEATURE}/tasks.md`, '[U‸S1]', `${FEATURE}/spec.md:3`, 'Keep a list', ['US1', 'US2']],
  ['Kiro', KIRO, '.kiro/specs/lists/tasks.md', ': 1.‸2', 'requirements.md:10', 'covered by task 1.1', ['1.1', '1.2']],
  [
    'OpenSpec',
    OPENSPEC,
    `${CHANGE}/tasks.md`,
    'Private l‸ists',
    'lists/spec.md:3',
    'SHALL be private',
    ['Private lists'],
  ],
  ['Comet', COMET, PLAN, 'ref:loo‸sen', `${CHANGE}/tasks.md:3`, 'Loosen Private lists', ['loosen']],
  [
    'an own scheme',
    OWN_SCHEME,
    'docs/tests.md',
    '| REQ-0‸2 |',
    'needs.md:4',
    'covered by TC-1.1, TC-1.2',
    ['REQ-01', 'REQ-02', 'REQ-03', 'REQ-04'],
  ],
])('%s: definition, references, hover and completion', async (_, files, name, marked, place, text, offers) => {
  const ed = await opened(files, name);
  expect((await ed.ask('definition', name, marked)).map(ed.show)).toEqual([expect.stringContaining(`${place} `)]);
  const references = await ed.ask('references', name, marked, { context: { includeDeclaration: false } });
  expect(references.map(({ uri }) => uri)).toContain(ed.uriOf(name));
  expect((await ed.ask('hover', name, marked)).contents.value).toContain(text);
  expect((await ed.ask('completion', name, marked)).items.map(({ label }) => label)).toEqual(offers);
});

test('Kiro: a deleted criterion breaks the task that cites it, and a position is not renamed', async () => {
  const [requirements, , tasks] = Object.keys(KIRO);
  const ed = await opened(KIRO, requirements);
  await expect(ed.ask('prepareRename', tasks, ': 1.‸2')).rejects.toThrow('its ID is its position');
  await ed.type(requirements, '2. WHEN a book is removed THEN the system SHALL forget it\n', '');
  expect(await ed.problems('id/undefined')).toEqual([`id/undefined ${tasks}:5 1.2`]);
});

test('OpenSpec: an unsaved main spec breaks the open change that modifies it', async () => {
  const delta = `${CHANGE}/specs/lists/spec.md`;
  const ed = await opened(OPENSPEC, delta, MAIN_SPEC);
  expect(await ed.problems('spec/')).toEqual([]);
  await ed.type(MAIN_SPEC, 'Private lists', 'Own lists');
  expect(await ed.problems('spec/')).toEqual([`spec/delta ${delta}:3 Private lists`]);
});

test('OpenSpec: an archived change stays quiet', async () => {
  const name = 'openspec/changes/archive/2026-01-05-old/specs/lists/spec.md';
  const ed = await opened({ ...OPENSPEC, [name]: '## ADDED Requirements\n\n### Requirement: Bare\n' }, name);
  expect(await ed.problems()).toEqual([]);
});

test('Comet: the state file and the plan are checked as they are typed', async () => {
  const state = `${CHANGE}/.comet.yaml`;
  const ed = await opened(COMET, state, PLAN);
  expect(await ed.problems('comet/')).toEqual([]);
  await ed.type(state, 'build', 'biuld');
  await ed.type(PLAN, 'ref:loosen', 'ref:lost');
  expect(await ed.problems('comet/')).toEqual(
    expect.arrayContaining([`comet/state ${state}:2 biuld`, expect.stringContaining(`comet/plan ${PLAN}:6`)]),
  );
});

test("an agent's tools are mended by a quick fix", async () => {
  const ed = await opened(AGENTS, AGENT);
  expect(await ed.problems()).toEqual([`agent/tools ${AGENT}:4 tools`]);
  const [action] = await ed.ask('codeAction', AGENT, 'too‸ls', { context: { diagnostics: [] } });
  await ed.apply(action.edit);
  expect(await ed.problems()).toEqual([]);
});

test('OpenSpec: a main spec that appears outside the workspace is noticed', async () => {
  const delta = `${CHANGE}/specs/lists/spec.md`;
  const folder = project(OPENSPEC);
  folder.remove(MAIN_SPEC);
  const ed = await editor(folder);
  await ed.open(delta);
  expect(await ed.problems('spec/')).toEqual([`spec/delta ${delta}:3 Private lists`]);
  folder.write(OPENSPEC);
  await ed.watched(MAIN_SPEC);
  expect(await ed.problems('spec/')).toEqual([]);
});
