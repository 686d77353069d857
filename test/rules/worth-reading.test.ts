// What works as written is a note at most. Each case stands beside the fault that it resembles.
import { describe, expect, it } from 'vitest';
import { NameIndex } from '../../src/claims/name-index.js';
import { isWaived } from '../../src/claims/wording.js';
import { pathOf } from '../../src/claims/written-paths.js';
import { citing, requirement as kiroRequirement } from '../kiro/feature.js';
import { ROOT, SPEC } from '../spec-kit/feature.js';
import { checked } from '../support/in-memory.js';
import { mainSpec, ownSchema, requirement } from '../support/openspec.js';

const severities = async (rule, files) =>
  (await checked(files)).findings.filter((each) => each.rule === rule).map(({ severity }) => severity);
const inFeature = (files) =>
  Object.fromEntries(Object.entries({ 'spec.md': SPEC, ...files }).map(([name, text]) => [ROOT + name, text]));

describe('doc/placeholder', () => {
  const SAMPLE = '| Exception | Reason |\n|---|---|\n| [e.g., a second queue] | [the need] |\n';
  it.each([
    ['- Tag each test: **Feature: lists, Property {n}: {its words}**', []],
    ['- 标签格式：**Property {n}: {text}**', []],
    ['- Tag format: **Feature: lists, Property N: [its words]**', []],
    ['- Owner: {name}', ['warning']],
    ['- Keep it under the key list:{user}:{book}', []],
    ['- Host: [To be chosen in phase 2]', []],
    ['- Host: [To be chosen]', ['warning']],
    ['**Story**: [Story 2 – Sort a list]', []],
    ['**Story**: [Story 2]', ['warning']],
    [SAMPLE, ['note']],
    ['[Add more steps as needed]', ['note']],
    [`${SAMPLE}\n- Owner: [who]`, ['warning']],
  ])('%s', async (text, expected) => {
    expect(await severities('doc/placeholder', inFeature({ 'plan.md': `# Plan\n\n${text}\n` }))).toEqual(expected);
  });

  it('points at what must be filled in, and not at the sample above it', async () => {
    const { findings } = await checked(inFeature({ 'plan.md': `${SAMPLE}\n- Owner: [who]\n` }));
    expect(findings).toMatchObject([{ line: 5, size: 3 }]);
  });
});

it.each([
  ['Phase 0: Research', { 'research.md': '# Research\n' }, []],
  ['Phase 0: Research', {}, ['warning']],
  ['Design', { 'research.md': '# Research\n' }, ['warning']],
])('doc/open-question in a plan under %s, beside %o', async (heading, more, expected) => {
  const plan = `# Plan\n\n## ${heading}\n\n1. Store [NEEDS CLARIFICATION: which one?]\n`;
  expect(await severities('doc/open-question', inFeature({ 'plan.md': plan, ...more }))).toEqual(expected);
});

it.each([
  ['lists_dev_password@localhost:5432', []],
  ['lists_password@db/lists', []],
  ['app@localhost', []],
  ['app@db.lists.net', ['warning']],
  ['lists_password@db.lists.net', ['warning']],
  ['w7Kq2vRx9@localhost', ['warning']],
])('doc/secret for %s', async (rest, expected) => {
  expect(await severities('doc/secret', inFeature({ 'plan.md': `At postgres://app:${rest}\n` }))).toEqual(expected);
});

it('makes a skipped task a note, and a skipped requirement a warning', async () => {
  const files = { 'spec.md': `${SPEC}- **FR-004**: It MUST share\n`, 'tasks.md': '- [ ] T001 Save\n- [ ] T003 Sort\n' };
  expect((await severities('id/gap', inFeature(files))).sort()).toEqual(['note', 'warning']);
});

it.each([
  ['~~T007~~', []],
  ['We skip T007 for now', []],
  ['Start with T007', ['warning']],
])('id/undefined for "%s"', async (line, expected) => {
  const tasks = `- [ ] T001 Save\n\n## Notes\n\n${line}\n`;
  expect(await severities('id/undefined', inFeature({ 'tasks.md': tasks }))).toEqual(expected);
});

it.each([
  ['The system shall lend books.', ['note']],
  ['Sistem kitapları ödünç vermelidir.', ['note']],
  ['The system lends books.', ['warning']],
])('spec/keyword for "%s"', async (text, expected) => {
  const files = { 'openspec/specs/loans/spec.md': mainSpec(requirement('Lending', text)) };
  expect(await severities('spec/keyword', files)).toEqual(expected);
});

it.each([
  ['Sharing (future work)', ['note']],
  ['分享（暂不实现）', ['note']],
  ['Sharing (Priority: FUTURE)', ['note']],
  ['✅ IMPLEMENTED', ['note']],
  ['Optional fields', ['warning']],
])('coverage/uncovered for "%s"', async (title, expected) => {
  const files = {
    '.kiro/specs/holds/requirements.md':
      kiroRequirement('### Requirement 1', 1) + kiroRequirement(`### Requirement 2: ${title}`, 1),
    '.kiro/specs/holds/tasks.md': citing('_Requirements: 1.1_'),
  };
  expect(await severities('coverage/uncovered', files)).toEqual(expected);
});

describe('doc/link', () => {
  const agent = (body) => ({
    '.claude/agents/writer.md': `---\nname: writer\ndescription: Writes guides\n---\n${body}\n`,
    'docs/style.md': '# Style\n',
    'docs/terms.md': '# Terms\n',
  });
  const SAMPLE = '```markdown\n# Guide\n\n```sh\nmake\n```\n\n[Next](./two.md)\n```\n';
  it.each([
    ['in a sample that holds a code block', SAMPLE, []],
    ['in such a sample of another language', SAMPLE.replace('markdown', 'yaml'), []],
    ['after a sample', '```markdown\n# Guide\n```\n\n[Next](./two.md)', ['warning']],
    ['from the top of the project, in a prompt', 'Follow [the style](docs/style.md)', []],
    ['from one disk', '[A](/home/al/app/docs/style.md) [B](/home/al/app/docs/terms.md)', ['warning']],
    ['into a kit that is not installed', 'See [the notes](./.kit/notes.md)', []],
    ['to nothing, in a prompt', 'Follow [the tone](docs/tone.md)', ['warning']],
  ])('%s', async (_, body, expected) => {
    expect(await severities('doc/link', agent(body))).toEqual(expected);
  });
});

it.each([
  ['Answer from memory, and never call any tools.', ['note']],
  ['Do not use tools that write.', ['error']],
])('agent/tools for an empty list over "%s"', async (prompt, expected) => {
  const files = { '.claude/agents/namer.md': `---\nname: namer\ndescription: Names things\ntools:\n---\n${prompt}\n` };
  expect(await severities('agent/tools', files)).toEqual(expected);
});

it.each([
  ['survey-report.md', []],
  ['work.md', ['warning']],
])('doc/missing for a schema that tracks %s, which has no box', async (name, expected) => {
  const files = { ...ownSchema(name), [`openspec/changes/survey/${name}`]: '# Survey\n\nAll is well.\n' };
  expect(await severities('doc/missing', files)).toEqual(expected);
});

it('reads a list of tasks that is indented as code is', async () => {
  const tasks = '## Phase 1\n\n- [x] T001 Set up\n\n## Phase 2\n\n\t- [x] T002 [US1] Save\n\t- [ ] T003 [US9] Sort\n';
  const { findings, workspaces } = await checked(inFeature({ 'tasks.md': tasks }));
  expect(workspaces[0].counts.T).toBe(3);
  expect(findings).toMatchObject([{ rule: 'id/undefined', id: 'US9', severity: 'error' }]);
});

it.each([
  ['[Brief Title]', []],
  ['Save', ['warning']],
])('doc/open-question in an unnamed spec whose story is %s', async (title, expected) => {
  const spec = `# Spec: [FEATURE NAME]\n\n${SPEC.replace('Save', title)}- **FR-003**: [NEEDS CLARIFICATION: how long?]\n`;
  expect(await severities('doc/open-question', inFeature({ 'spec.md': spec }))).toEqual(expected);
  expect(await severities('doc/placeholder', inFeature({ 'spec.md': spec }))).toEqual(['warning']);
});

it('takes a task line in backticks for a sample', async () => {
  const tasks = '## Format\n\n- `- [x] T-1NN [P] What to do`\n\n## Phase 1\n\n- [ ] T-101 [US1] Save\n';
  expect(await severities('doc/unread', inFeature({ 'tasks.md': tasks }))).toEqual([]);
});

it('does not take a spec of Agent OS for an Agent Teams workspace', async () => {
  const other = { '.agent-os/specs/lists/spec-lite.md': '# In short\n', '.agent-os/specs/lists/spec.md': '# Lists\n' };
  const { workspaces } = await checked({ ...inFeature({}), ...other });
  expect(workspaces.map(({ dialect }) => dialect)).toEqual(['spec-kit']);
});

it.each([
  ['T2.1', []],
  ['T002.1', ['warning']],
])('status/conflict for an open %s after a ticked T002', async (id, expected) => {
  const tasks = `## Phase 1\n\n- [x] T001 Start\n- [x] T002 Save\n\n## Phase 2\n\n- [ ] ${id} Sort\n`;
  expect(await severities('status/conflict', inFeature({ 'tasks.md': tasks }))).toEqual(expected);
});

it('claims no numbered sample, no optional file and no module that became a folder', () => {
  expect(pathOf('data/sample-book-2.md')).toBeUndefined();
  expect(pathOf('data/sampler.md')).toBeDefined();
  expect(isWaived('스키마 생성 (검증용 - 선택적)')).toBe(true);
  const names = new NameIndex(['src/Menu/index.js']);
  expect([names.hasNear('src/Menu.js'), names.hasNear('src/Shelf.js')]).toEqual([true, false]);
});

it.each([
  ['1a.2', []],
  ['1a.3', ['id/undefined']],
])('reads %s as a criterion of requirement 1a', async (cited, expected) => {
  const { findings } = await checked({
    '.kiro/specs/holds/requirements.md':
      kiroRequirement('### Requirement 1', 1) + kiroRequirement('### Requirement 1a', 2),
    '.kiro/specs/holds/tasks.md': citing(`_Requirements: 1.1, 1a.1, ${cited}_`),
  });
  expect(findings.filter(({ severity }) => severity !== 'note').map(({ rule }) => rule)).toEqual(expected);
});

it.each([
  ['## Notes\n\n- Keep it short', 'note doc/markup'],
  ['- **FR-003**: It MUST share', 'warning doc/unread'],
])('a fence nested in a sample, before "%s"', async (after, expected) => {
  const spec = `${SPEC}\n\`\`\`md\n# Guide\n\`\`\`sh\nmake\n\`\`\`\n\`\`\`\n\n${after}\n`;
  const { findings } = await checked(inFeature({ 'spec.md': spec }));
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([expected]);
});

it.each([
  ['[ ]', ['warning']],
  ['[x]', ['note']],
])('task/numbering for a subtask with %s', async (box, expected) => {
  const files = { '.kiro/specs/holds/tasks.md': `- [ ] 1. Store\n- [ ] 2. Lend\n  - ${box} 1.2 Record\n` };
  expect(await severities('task/numbering', files)).toEqual(expected);
});

it('makes a note of [P] tasks on one file', async () => {
  const tasks = '- [ ] T001 [P] Add saving to src/list.ts\n- [ ] T002 [P] Add sorting to src/list.ts\n';
  expect(await severities('task/file-conflict', inFeature({ 'tasks.md': tasks }))).toEqual(['note']);
});

it('takes a heading with a box for the task, and a later list for its restatement', async () => {
  const tasks = '## Phase 1\n\n### - [ ] T001 [US1] Save the list\n\n## Order\n\n- [ ] T001 Save the list\n';
  const { findings } = await checked(inFeature({ 'tasks.md': tasks }), { phase: 4 });
  expect(findings.filter(({ id }) => id === 'T001')).toMatchObject([{ rule: 'task/unfinished', line: 3 }]);
});

describe('a story with no task', () => {
  const stories = (count) => Array.from({ length: count }, (_, at) => `### User Story ${at + 1} - Part\n\n`).join('');
  it.each([
    [2, '- US2 can start after the setup', ['warning']],
    [2, '- US2 is covered by T001', ['note']],
    [3, '', ['note', 'note']],
  ])('of %i, with "%s"', async (count, line, expected) => {
    const files = { 'spec.md': stories(count), 'tasks.md': `- [ ] T001 [US1] Save\n\n## Notes\n\n${line}\n` };
    expect(await severities('coverage/uncovered', inFeature(files))).toEqual(expected);
  });
});

it.each([
  ['.kiro/specs/holds', ['warning']],
  ['.kiro/specs/archived/holds', ['note']],
  ['specs/old/shop/.kiro/specs/holds', ['warning']],
])('template text in %s', async (root, expected) => {
  const files = { [`${root}/requirements.md`]: `${kiroRequirement('### Requirement 1', 1)}\n- Owner: [who]\n` };
  expect(await severities('doc/placeholder', files)).toEqual(expected);
});

it.each([
  ['doc/placeholder', '| Metric | Now |\n|---|---|\n| Start | TBD |', ['note']],
  ['doc/open-question', '## Open questions\n\n1. **Q**: Which store?\n   **A**: The small one', []],
  ['doc/open-question', '## Open questions\n\n- **OQ-1** → The small store', []],
  ['doc/link', 'Next come [the tasks](./tasks.md).', []],
  ['id/undefined', '**PRD sections**: FR-009', []],
  ['doc/open-question', 'We send [NEEDS CLARIFICATION] items to the owner.', []],
  ['doc/secret', `For Firebase, apiKey: 'AIza${'k9Q'.repeat(11)}w2'`, ['note']],
  ['doc/secret', `For the maps, apiKey: 'AIza${'k9Q'.repeat(11)}w2'`, ['warning']],
])('%s in a plan with %j', async (rule, text, expected) => {
  expect(await severities(rule, inFeature({ 'plan.md': `# Plan\n\n${text}\n` }))).toEqual(expected);
});

it('takes no title for a list of links', async () => {
  const files = {
    'spec.md': `${SPEC}- **SC-001**: It is quick\n`,
    'tasks.md': '# Tasks: UC-001 Lists\n\n- [ ] T001 Save\n',
  };
  expect(await severities('doc/unread', inFeature(files))).toEqual([]);
});

it.each(['Acceptance Criteria - Speed', 'Speed'])('reads criteria that go on under "%s"', async (title) => {
  const more = `\n#### ${title}\n\n3. It SHALL be quick\n`;
  const { findings } = await checked({
    '.kiro/specs/holds/requirements.md': kiroRequirement('### Requirement 1', 2) + more,
    '.kiro/specs/holds/tasks.md': citing('_Requirements: 1.1, 1.2, 1.3_'),
  });
  expect(findings).toEqual([]);
});

it('makes a note of an uncited requirement where few tasks cite any', async () => {
  const silent = [2, 3, 4, 5].map((number) => `- [ ] ${number}. Build\n`).join('');
  const files = {
    '.kiro/specs/holds/requirements.md':
      kiroRequirement('### Requirement 1', 1) + kiroRequirement('### Requirement 2', 1),
    '.kiro/specs/holds/tasks.md': `- [ ] 1. Store\n  - _Requirements: 1.1_\n${silent}`,
  };
  expect(await severities('coverage/uncovered', files)).toEqual(['note']);
});

it('takes a package for the module of its name', () => {
  expect(new NameIndex(['src/db/__init__.py']).hasNear('src/db.py')).toBe(true);
});

it('reads "Validates: REQ-1", and a total of the numbered tasks alone', async () => {
  const { findings, workspaces } = await checked({
    '.kiro/specs/holds/requirements.md': kiroRequirement('### REQ-1: Holds', 1),
    '.kiro/specs/holds/tasks.md':
      'Total tasks: 1\n\n### Task 1: Store\n\n**Validates: REQ-1**\n\n## Checks\n\n- [ ] 2.1 Test it\n',
  });
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(workspaces[0].coverage[0]).toMatchObject({ covered: 1 });
});

it.each([
  [undefined, 'note'],
  [4, 'warning'],
])('an uncited requirement of a finished feature, with the gate %s', async (phase, severity) => {
  const files = {
    '.kiro/specs/holds/requirements.md':
      kiroRequirement('### Requirement 1', 1) + kiroRequirement('### Requirement 2', 1),
    '.kiro/specs/holds/tasks.md': '- [x] 1. Store\n  - _Requirements: 1.1_\n',
  };
  const { findings } = await checked(files, { phase });
  expect(findings.filter(({ rule }) => rule === 'coverage/uncovered')).toMatchObject([{ severity }]);
});

it.each([
  ['T001; T002 and T003 touch one file', []],
  ['T001; T002', ['error']],
])('task/cycle for "depends on %s"', async (words, expected) => {
  const tasks = `- [ ] T001 Save\n- [ ] T002 Sort (depends on ${words})\n- [ ] T003 List\n`;
  expect(await severities('task/cycle', inFeature({ 'tasks.md': tasks }))).toEqual(expected);
});

it('takes bullets before the numbered requirements for their introduction', async () => {
  const spec = '## Requirements\n\n* Lists MUST be easy\n\nIn detail:\n\n- **FR-001**: It MUST save\n';
  expect(await severities('doc/unread', inFeature({ 'spec.md': spec }))).toEqual([]);
});
