import { describe, expect, it } from 'vitest';
import { DIALECTS } from '../lexicon/dialects.js';
import { checked } from '../support/in-memory.js';
import { brief } from '../support/project.js';

const base = (name, parts = {}) =>
  DIALECTS[name].files({ box: '[x]', cites: DIALECTS[name].id(1), label: 'Requirements', more: '', ...parts });
const appended = (name, file, text) => {
  const files = base(name);
  return { ...files, [file]: (files[file] ?? '') + text };
};
const unread = async (files) =>
  (await checked(files)).findings.filter(({ rule }) => rule === 'doc/unread').map(({ message }) => message);

const [KIT, KIRO, TEAM, CHANGE] = ['specs/001-a/', '.kiro/specs/a/', '.team/', 'openspec/changes/a/'];
const change = (more) => ({
  [`${CHANGE}proposal.md`]: '## Why\n',
  [`${CHANGE}tasks.md`]: '- [x] 1.1 Build\n',
  ...more,
});

describe('is named', () => {
  it.each([
    ['spec-kit', `${KIT}tasks.md`, '- [ ] Write the docs\n', '"Write the docs" looks like a task'],
    ['spec-kit', `${KIT}tasks.md`, '\n## Later\n\n- [ ] TO02 Write the docs\n', 'looks like a task'],
    ['spec-kit', `${KIT}tasks.md`, '\n## Notes\n\n    - [ ] Write the docs\n', 'takes it for code or HTML'],
    ['spec-kit', `${KIT}tasks.md`, '\n<details>\n- [ ] T002 Write the docs\n</details>\n', 'takes it for code or HTML'],
    ['spec-kit', `${KIT}tasks.md`, '- [x] T002 Share. Covers: FR_009\n', '"FR_009" stands where a link is declared'],
    ['spec-kit', `${KIT}tasks.md`, '- [x] T002 Share (depends on T0O1)\n', '"T0O1" stands where a link is declared'],
    ['spec-kit', `${KIT}spec.md`, '- **FR 006**: It MUST share\n', '"FR 006" looks like a definition'],
    [
      'spec-kit',
      `${KIT}spec.md`,
      '\n### User Story 1 - A\n\n### User Stroy 2 - B\n',
      '"User Stroy 2" looks like a definition',
    ],
    ['spec-kit', `${KIT}tasks.md`, '\n```sh\nmake\n\n## Phase 2\n\n- [ ] T002 Share\n', 'code fence is left open'],
    [
      'spec-kit',
      `${KIT}tasks.md`,
      '\n```sh\nmake\n\n## Phase 2\n\n- [ ] T002 Share\n\n```sh\nmake\n```\n',
      'code fence is left open',
    ],
    ['spec-kit', `${KIT}tasks.md`, '\n<!-- later\n\n- [ ] T002 Share\n', 'comment is left open'],
    ['spec-kit', `${KIT}tasks-backend.md`, '- [ ] T002 Share\n', 'tasks-backend.md holds tasks'],
    ['spec-kit', `${KIT}tasks.md`, '\n## Remaining work\n\n- [ ] Write the docs\n', 'looks like a task'],
    ['spec-kit', `${KIT}tasks/polish.md`, '- [ ] T002 Share\n', 'polish.md holds tasks'],
    ['spec-kit', `${KIT}phase-4.md`, '- [ ] T002 Share\n', 'phase-4.md holds tasks'],
    ['kiro', `${KIRO}tasks/next.md`, '- [ ] 2. Share\n  - _Requirements: 1.1_\n', 'next.md holds tasks'],
    [
      'kiro',
      `${KIRO}requirements.md`,
      '\n### Fines\n\n#### Acceptance Criteria\n\n1. It SHALL fine\n',
      '"Fines" looks like a definition',
    ],
    ['kiro', `${KIRO}tasks.md`, '\n2. Share\n   - _Requirements: 1.1_\n', '"Share" looks like a task'],
    ['kiro', `${KIRO}tasks.md`, '\n### 2. Share\n\n- _Requirements: 1.1_\n', '"2. Share" looks like a task'],
    [
      'spec-kit',
      `${KIT}tasks.md`,
      '\n| ID | Task | Done |\n|---|---|---|\n| T002 | Share | [ ] |\n',
      '"T002" looks like a task',
    ],
    [
      'kiro',
      `${KIRO}tasks.md`,
      '\n| No. | Task | Done |\n|---|---|---|\n| 2.1 | Share | ⬜ |\n',
      '"2.1" looks like a task',
    ],
    ['kiro', `${KIRO}tasks.md`, '- 3. Docs\n', '"Docs" looks like a task'],
    ['kiro', `${KIRO}tasks.md`, '- **3.** Docs\n', 'Docs" looks like a task'],
    ['kiro', `${KIRO}tasks.md`, '  - [ ] 1.1 Store\n  - 1.2 Docs\n', 'Docs" looks like a task'],
    ['kiro', `${KIRO}requirements.md`, '- It SHALL fine\n', '"It SHALL fine" looks like a definition'],
    ['kiro', `${KIRO}requirements.md`, '\nIt SHALL fine\n', '"It SHALL fine" looks like a definition'],
    ['spec-kit', `${KIT}spec.md`, '- It MUST fine\n', '"It MUST fine" looks like a definition'],
    ['spec-kit', `${KIT}spec.md`, '\n**Fines**\n\n* It MUST fine\n', '"It MUST fine" looks like a definition'],
    ['spec-kit', `${KIT}spec.md`, '\n### Fines\n\n- It MUST fine\n', '"It MUST fine" looks like a definition'],
    ['bmad', 'docs/prd.md', '- It MUST fine\n', '"It MUST fine" looks like a definition'],
    ['own', 'req.md', '- It MUST fine\n', '"It MUST fine" looks like a definition'],
    ['spec-kit', `${KIT}tasks.md`, '\n```\nmake\n\n- [ ] T002 Share\n\n```\nmake test\n', 'code fence is left open'],
    ['kiro', `${KIRO}tasks.md`, '  - [ 1.1 Share\n', 'looks like a task'],
    [
      'kiro',
      `${KIRO}tasks.md`,
      '- [x] 2. Share\n  - _Requirments: 1.9_\n',
      'Requirments: 1.9" is not read as a citation',
    ],
    [
      'kiro',
      `${KIRO}tasks.md`,
      '- [x] 2. Share\n  - _Requirements: 1.1, 1.l_\n',
      '"1.l" stands where a link is declared',
    ],
    [
      'kiro',
      `${KIRO}requirements.md`,
      '\n### Requirment 7: Share\n\nText.\n',
      '"Requirment 7" looks like a definition',
    ],
    ['kiro', `${KIRO}next.md`, '- [ ] 2. Share\n  - _Requirements: 1.1_\n', 'next.md holds tasks'],
    ['kiro', `${KIRO}requirements-admin.md`, '### Requirement 2: Ban\n', 'requirements-admin.md holds'],
    [
      'agent-teams',
      `${TEAM}testcases-admin.md`,
      '| ID | AC |\n|---|---|\n| TC-001 | AC-001 |\n',
      'testcases-admin.md holds',
    ],
    [
      'agent-teams',
      `${TEAM}tasks/002-tidy.md`,
      '---\nstatus: pending\n---\n',
      '002-tidy.md is not read under this name',
    ],
    [
      'agent-teams',
      `${TEAM}tasks/task-002.md`,
      '---\nstatus: done\ndepend_on: [task-001]\n---\n',
      'the key "depend_on"',
    ],
    [
      'agent-teams',
      `${TEAM}tasks/task-002.md`,
      '---\nstatus: done\napi_ref:\n  - AC-0O1\n---\n',
      '"AC-0O1" stands where',
    ],
    ['own', 'tasks.md', '- [x] T002 Share. Covers: REQ-002, REQ-003-extra\n', '"REQ-003-extra" stands where'],
    ['own', 'tracelint.config.yaml', '    files: [notes.md]\n', 'no file matches notes.md'],
    ['own', 'tracelint.config.yaml', "      NFR: { pattern: 'NF-\\d+', in: req.md }\n", 'no NFR could be read'],
  ])('%s: %s with %j', async (name, file, text, said) => {
    expect(await unread(appended(name, file, text))).toEqual([expect.stringContaining(said)]);
  });

  it.each([
    [{ [`${CHANGE}tasks.md`]: '- [x] 1.1 Build\n\n[ ] 1.2 Share\n' }, 'looks like a task'],
    [{ [`${CHANGE}tasks.md`]: '- [x] 1.1 Build\n- [WIP] 1.2 Share\n' }, 'looks like a task'],
    [{ [`${CHANGE}tasks.md`]: '- [x] 1. Build\n- 2. Share\n' }, 'looks like a task'],
    [{ [`${CHANGE}tasks-ui.md`]: '- [ ] 2.1 Share\n' }, 'tasks-ui.md holds tasks'],
    [{ [`${CHANGE}.openspec.yml`]: 'skip_specs: true\n' }, '.openspec.yml is not read under this name'],
  ])('openspec: %j', async (more, said) => {
    expect(await unread(change(more))).toEqual([expect.stringContaining(said)]);
  });

  it('a phase that only uses earlier numbers again', async () => {
    const tasks =
      '## Phase 1\n\n- [x] T001 Store\n- [x] T002 List\n\n## Phase 2\n\n- [ ] T001 Share\n- [ ] T002 Print\n';
    expect(await unread({ ...base('spec-kit'), [`${KIT}tasks.md`]: tasks })).toEqual([
      expect.stringContaining('"T001 Share"'),
    ]);
  });

  it('once for each cause, as a warning that a gate makes an error', async () => {
    const files = appended('spec-kit', `${KIT}tasks.md`, '- [ ] Write the docs\n- [ ] Tell people\n');
    expect(brief(await checked(files), 'doc/unread')).toEqual([`warning doc/unread ${KIT}tasks.md:3`]);
    expect(brief(await checked(files, { phase: 3 }), 'doc/unread')).toEqual([`error doc/unread ${KIT}tasks.md:3`]);
  });

  it('and an ID with a tail covers nothing', async () => {
    const files = { ...base('own', { cites: 'REQ-001-extra' }) };
    files['tracelint.config.yaml'] += '    coverage: { REQ->T: 100 }\n';
    expect((await checked(files)).workspaces[0].coverage[0].covered).toBe(0);
  });
});

it('names the fence around a whole file, under the fingerprint of any empty one', async () => {
  const empty = async (text) => (await checked({ [`${KIRO}requirements.md`]: text })).findings;
  const [plain] = await empty('```markdown\nLater\n```\nThanks.\n');
  expect(await empty('```markdown\n### Requirement 1\n```\n')).toMatchObject([
    { message: expect.stringContaining('all of it is inside a code fence'), fingerprint: plain.fingerprint },
  ]);
});

describe('stays quiet', () => {
  it.each([
    [
      'spec-kit',
      `${KIT}tasks.md`,
      '\n## Before release\n\n- [ ] All tests pass\n- [ ] FR-002 was shown to the owner\n',
    ],
    ['spec-kit', `${KIT}tasks.md`, '\n## Status\n\n- [ ] T001 Build it\n'],
    ['spec-kit', `${KIT}tasks.md`, '\n<!--\n- [ ] T002 Dropped\n-->\n'],
    ['spec-kit', `${KIT}tasks.md`, '- [x] T002 [P] Save as UTF-8. Source: RFC-4180\n'],
    ['spec-kit', `${KIT}tasks.md`, '\n## Format\n\n    - [ ] [ID] [P?] What to do\n'],
    ['spec-kit', `${KIT}tasks-summary.md`, '- [ ] T002 Share\n'],
    ['spec-kit', `${KIT}tasks.md`, '\n## Future work\n\n- [ ] Dark mode\n'],
    ['spec-kit', `${KIT}tasks/T001.md`, '- [ ] T001 Build it\n  - [ ] Name the table\n'],
    ['kiro', `${KIRO}requirements.md`, '\n### Edge cases\n\nAcceptance may come late.\n'],
    ['kiro', `${KIRO}tasks.md`, '\n## Notes\n\n1. Keep it small\n2. Ask first\n'],
    ['kiro', `${KIRO}tasks.md`, '  - 1. Name the table\n  - 2. Fill it\n'],
    ['spec-kit', `${KIT}spec.md`, '  - It MUST do so at once\n- FR-002 MUST come first\n'],
    ['spec-kit', `${KIT}spec.md`, '\n## Assumptions\n\n- Members MUST have a card\n'],
    ['kiro', `${KIRO}tasks.ja.md`, '- [ ] 1. 作る\n'],
    ['kiro', `${KIRO}tasks.md`, '- [x] 2. Share\n  - _Requirements: All_\n'],
    ['kiro', `${KIRO}requirements.md`, '\n### Requirement Traceability\n'],
    [
      'agent-teams',
      `${TEAM}tasks/task-002.md`,
      '---\nstatus: done\nestimate: 2d\ndepend_on: 2026-01-05\ntest_refs: []\n---\n',
    ],
    ['agent-teams', `${TEAM}tasks/README.md`, '- [ ] Name tasks task-NNN.md\n'],
    ['own', 'tasks.md', '- [x] T002 Share. Covers: [REQ-002](REQ-002-renewals.md)\n'],
  ])('%s: %s with %j', async (name, file, text) => {
    expect(await unread(appended(name, file, text))).toEqual([]);
  });
});

describe('is read, since its meaning is plain', () => {
  const gate = async (files, prefix) =>
    brief(await checked(files, { phase: 4 }), prefix).map((line) => line.replace(/\S+\/(?=\w+\.md)/, ''));

  it.each([
    ['kiro', `${KIRO}tasks.md`, '  - 1.1 [ ] Share\n', '1.1'],
    ['kiro', `${KIRO}tasks.md`, '-[ ] 2. Share\n', '2'],
    ['spec-kit', `${KIT}tasks.md`, '- T002 [ ] Share\n', 'T002'],
    ['spec-kit', `${KIT}tasks.md`, '[ ] T002 Share\n', 'T002'],
  ])('%s: the open task in %s with %j', async (name, file, text, id) => {
    expect(await gate(appended(name, file, text), 'task/unfinished')).toEqual([
      `error task/unfinished tasks.md:3 ${id}`,
    ]);
  });

  it('task.md, where there is no tasks.md', async () => {
    const { [`${KIT}tasks.md`]: tasks, ...rest } = base('spec-kit', { box: '[ ]' });
    expect(await gate({ ...rest, [`${KIT}task.md`]: tasks }, 'task/')).toEqual([
      'error task/unfinished task.md:1 T001',
    ]);
  });

  it('a numbered folder that holds only a plan', async () => {
    expect(brief(await checked({ 'specs/002-b/plan.md': '# Plan\n' }))).toEqual([
      'note doc/missing specs/002-b/plan.md:1',
    ]);
  });

  it('requirements on bare lines', async () => {
    const { workspaces } = await checked({ [`${KIT}spec.md`]: 'FR-001 it opens.\nFR-002 it closes.\n' });
    expect(workspaces[0].counts).toEqual({ FR: 2 });
  });
});
