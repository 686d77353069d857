// What the documents themselves explain is a note, and one habit is one warning. A gate takes neither excuse.
import { renameSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { NameIndex } from '../../src/claims/name-index.js';
import { mayNotBeThere } from '../../src/claims/wording.js';
import { findSecrets } from '../../src/markdown/secrets.js';
import { feature as kiroFeature, requirement } from '../kiro/feature.js';
import { feature, ROOT, SPEC } from '../spec-kit/feature.js';
import { fixture, project } from '../support/project.js';

const levels = async (copy, rule, ...args) =>
  (await copy.check(...args)).findings.filter((each) => each.rule === rule).map(({ severity }) => severity);
const edited = (name, ...edits) => {
  const copy = fixture(name);
  for (const edit of edits) copy.edit(...edit);
  return copy;
};

describe('in BMAD', () => {
  const WORK = '_bmad-output/implementation-artifacts/';
  const [STORY, SPRINT] = [`${WORK}1-1-book-a-repair.md`, `${WORK}sprint-status.yaml`];
  const repairs = (...edits) => edited('bmad-bike-repairs', ...edits);

  it.each([
    ['Manually try it on a phone', 'note'],
    ['Run the migration (requires Docker)', 'note'],
    ['Try it on a phone', 'warning'],
  ])('a done story with the open box "%s" is a %s', async (words, level) => {
    const copy = repairs([STORY, '\n\n## Dev', `\n  - [ ] ${words}\n\n## Dev`]);
    expect(await levels(copy, 'status/conflict')).toEqual([level]);
    expect(await levels(copy, 'status/conflict', '--phase', '2')).toEqual(['error']);
  });

  it('a done story with no file is a note, and fails a gate', async () => {
    const copy = repairs([SPRINT, /in-progress(.*)backlog/s, 'done$1done']);
    expect(await levels(copy, 'status/conflict')).toEqual(['note']);
    expect(await levels(copy, 'status/conflict', '--phase', '2')).toEqual(['error']);
  });

  it('a done epic may have a story that is out of scope', async () => {
    const copy = repairs([SPRINT, /in-progress(.*)backlog/s, 'done$1backlog # out of scope']);
    expect(await levels(copy, 'status/conflict')).toEqual(['note']);
  });

  it('criteria may stand in a numbered table', async () => {
    const table = '| # | Criterion |\n|---|---|\n| 1 | Free |\n| 2 | Taken |\n| 3 | Shown |';
    const { findings, workspaces } = await repairs([STORY, /1\. Only.*the booking/s, table]).check();
    expect(findings).toEqual([]);
    expect(workspaces[0].counts).toMatchObject({ criterion: 3 });
  });

  it('criteria may stand under a bold line, and a sprint key may have the prefix of a release', async () => {
    const copy = repairs(
      [STORY, '## Acceptance Criteria', '**Acceptance Criteria:**'],
      [SPRINT, '1-2-cancel', 'p2-1-2-cancel'],
    );
    const { findings, workspaces } = await copy.check();
    expect(findings).toEqual([]);
    expect(workspaces[0].counts).toMatchObject({ criterion: 3 });
  });

  it('a requirement may be numbered within a release, also in a range', async () => {
    const PLANS = '_bmad-output/planning-artifacts/';
    const more = ['01', '02', '03'].map((number) => `- NFR-P2-${number}: It is quick\n`).join('');
    const copy = repairs([`${PLANS}prd.md`, /$/, `\n${more}`], [`${PLANS}epics.md`, '(FR2)', '(FR2, NFR-P2-01–03)']);
    const { findings, workspaces } = await copy.check();
    expect(findings).toEqual([]);
    expect(workspaces[0].counts).toMatchObject({ NFR: 4 });
  });

  it('one list of criteria may run on through their headings', async () => {
    const grouped = ['1. Only', '### AC1: Slots\n\n1. Only'];
    const copy = (cited) =>
      repairs([STORY, ...grouped], [STORY, '3. The', '\n### AC2: Rider\n\n3. The'], [STORY, 'AC: 2, 3', cited]);
    expect(await levels(copy('AC: 2, 3'), 'id/undefined')).toEqual([]);
    expect(await levels(copy('AC: 2, 4'), 'id/undefined')).toEqual(['warning']);
  });

  it("a tech spec's tasks are checked, and its criteria are no tasks", async () => {
    const spec = (box) =>
      `---\nstatus: completed\n---\n\n## Implementation Plan\n\n### Tasks\n\n- [${box}] Task 1: Export\n\n### Acceptance Criteria\n\n- [ ] AC 1: It exports\n`;
    const withSpec = (box) => repairs().write({ [`${WORK}tech-spec-export.md`]: spec(box) });
    expect(await levels(withSpec('x'), 'status/conflict')).toEqual([]);
    expect(await levels(withSpec(' '), 'status/conflict')).toEqual(['warning']);
  });

  it('docs/stories is found by the record of its agent', async () => {
    const story = `${repairs()
      .read(STORY)
      .replace(/## Dev Notes.*/s, '')}## Dev Agent Record\n`;
    expect((await project({ 'docs/stories/1.1.book.md': story }).check()).workspaces).toMatchObject([
      { dialect: 'bmad' },
    ]);
  });
});

describe('in GSD', () => {
  const [ROADMAP, FIRST] = ['.planning/ROADMAP.md', '.planning/phases/01-catalogue/'];

  it('a plan with a slug is found by its number', async () => {
    const copy = fixture('gsd-tool-shed');
    for (const part of ['PLAN', 'SUMMARY'])
      renameSync(copy.path(`${FIRST}01-01-${part}.md`), copy.path(`${FIRST}01-01-store-${part}.md`));
    expect(await levels(copy, 'id/undefined')).toEqual([]);
  });

  it('a summary may be named after its folder', async () => {
    const copy = fixture('gsd-tool-shed');
    renameSync(copy.path(`${FIRST}01-02-SUMMARY.md`), copy.path(`${FIRST}01-catalogue-02-SUMMARY.md`));
    expect((await copy.check()).findings).toEqual([]);
  });

  it.each([
    [' **[DEFERRED to v2]**', 'note'],
    ['', 'warning'],
  ])('a ticked phase with a plan%s that has no summary is one %s', async (tag, level) => {
    const copy = edited('gsd-tool-shed', [
      ROADMAP,
      '[x] 01-02-PLAN.md - Search them',
      `[~] 01-02-PLAN.md - Search${tag}`,
    ]);
    renameSync(copy.path(`${FIRST}01-02-SUMMARY.md`), copy.path('gone.txt'));
    expect(await levels(copy, 'status/conflict')).toEqual([level]);
    expect((await copy.check()).findings.filter(({ message }) => message.includes('in phase 1'))).toEqual([]);
  });
});

describe('coverage/uncovered', () => {
  const spec = requirement('### Requirement 1: Holds', 1) + requirement('### Requirement 2: Overdue fines', 1);
  it.each([
    ['Charge a fine for overdue books, and list fines', 'note'],
    ['Tell the member', 'warning'],
  ])('beside the task "%s" is a %s', async (words, level) => {
    const copy = kiroFeature(spec, `- [ ] 1. ${words}\n  - _Requirements: 1.1_\n`);
    expect(await levels(copy, 'coverage/uncovered')).toEqual([level]);
    expect(await levels(copy, 'coverage/uncovered', '--phase', '3')).toEqual(['warning']);
  });
});

describe('id/undefined', () => {
  it('is no error where the count may run on through requirement 1b', async () => {
    const spec = requirement('### Requirement 1', 1) + requirement('### Requirement 1b', 2);
    const copy = kiroFeature(spec, '- [ ] 1. Build\n  - _Requirements: 1.1, 1.3_\n');
    expect(await levels(copy, 'id/undefined')).toEqual(['warning']);
  });

  it('is a note for what an unread file defines', async () => {
    const more = { [`${ROOT}spec-phase2.md`]: '- **FR-003**: It MUST share\n' };
    const tasks = '- [ ] T001 [US1] Share the list, as FR-003 asks\n';
    expect(await levels(feature(SPEC, tasks, more), 'id/undefined')).toEqual(['note']);
    expect(await levels(feature(SPEC, tasks), 'id/undefined')).toEqual(['warning']);
  });
});

describe('doc/total', () => {
  const TASKS = '- [ ] T001 [US1] Save\n- [ ] T002 Sort\n- [ ] T004 Share\n';
  it.each([
    ['4', ['note']],
    ['7', ['warning']],
    ['2 P1 tasks', []],
    ['2 tasks + 1 check', []],
  ])('of "%s"', async (stated, expected) => {
    expect(await levels(feature(SPEC, `${TASKS}\nTotal tasks: ${stated}\n`), 'doc/total')).toEqual(expected);
  });
});

describe('in a plan', () => {
  it.each([
    ['doc/link', 'See [fines](fines.md)', ['warning']],
    ['doc/link', 'See [fines](fines.md) (to be written)', ['note']],
    ['doc/link', 'Write "Read the [rules](RULES.md) first"', ['note']],
    ['doc/open-question', '## Open questions\n\n- Who pays?', ['note']],
    ['doc/open-question', '## Open questions\n\n- Who pays?\n  - A: The member', []],
    ['doc/open-question', '## Open questions\n\n- Who pays?\n  - A: The member\n  - B: The town', ['note']],
    ['doc/placeholder', '```md\n```sh\nmake\n```\n\nOwner: {name}\n```\n', ['note']],
    ['doc/open-question', '## Open questions\n\n- Who pays?\n  - A: Pending', ['note']],
    ['doc/open-question', 'Paid by [NEEDS CLARIFICATION: who?]', ['warning']],
    ['doc/placeholder', '| Kind | Trees |\n|---|---|\n| Old | [oak, elm] |\n| New | [ash] |', []],
    ['doc/placeholder', '- Entry: [index.ts, cli.ts]', []],
    ['doc/placeholder', '- Payload: `{ rows: [...] | null }`', []],
    ['doc/placeholder', '## The list is sorted by its owner first ...', []],
  ])('%s: %s', async (rule, text, expected) => {
    expect(await levels(feature(SPEC, undefined, { [`${ROOT}plan.md`]: `# Plan\n\n${text}\n` }), rule)).toEqual(
      expected,
    );
  });
});

it('specs in free text are one warning for the project, and each fails a gate', async () => {
  const copy = project(
    Object.fromEntries([1, 2, 3].map((each) => [`specs/00${each}-idea/spec.md`, '# Idea\n\nSoon.\n'])),
  );
  expect(await levels(copy, 'doc/empty')).toEqual(['warning', 'note', 'note']);
  expect(await levels(copy, 'doc/empty', '--phase', '1')).toEqual(['error', 'error', 'error']);
});

it("a password made of the user's name is a secret only on another machine", () => {
  expect(findSecrets('postgres://shed:shedpass@localhost/db')).toEqual([]);
  expect(findSecrets('postgres://shed:shedpass@db.example.org/db')).toHaveLength(1);
});

it('a claimed file may have a word of its name in its folder, or hang on a condition', () => {
  const names = new NameIndex(['src/mail/__tests__/errors.spec.ts']);
  expect(names.hasSameWords('src/mail/mail-errors.spec.ts')).toBe(true);
  expect(names.hasSameWords('src/mail/post-errors.spec.ts')).toBe(false);
  expect(names.hasSameWords('src/mail/mail-errors.ts')).toBe(false);
  expect(mayNotBeThere('` with the new look (if a picker is used)')).toBe(true);
  expect(new NameIndex(['src/staff/EditStaffForm.tsx']).hasSameWords('src/StaffEditForm.tsx')).toBe(true);
  expect(mayNotBeThere('` - DONE: they are in loans_test.rs')).toBe(true);
  expect(mayNotBeThere('` with the new look (dark too)')).toBe(false);
});

describe("Kiro's numbers are no error", () => {
  const cites = (numbers) => `- [ ] 1. Build\n  - _Requirements: ${numbers}_\n`;
  const worse = async (copy) =>
    (await copy.check()).findings
      .filter(({ severity }) => severity !== 'note')
      .map(({ rule, file }) => `${rule} ${file.split('/').pop()}`);

  it('where they are those of a bugfix.md beside requirements.md, which is named', async () => {
    const more = { '.kiro/specs/holds/bugfix.md': '## Expected\n\n2.4 WHEN it is late THEN it SHALL say so\n' };
    const copy = (numbers) => kiroFeature(requirement('### Requirement 1', 1), cites(numbers), more);
    expect(await worse(copy('1.1, 2.4'))).toEqual(['doc/unread bugfix.md']);
    expect(await worse(copy('1.1, 2.5'))).toContain('id/undefined tasks.md');
  });

  it('where criteria have run into one line, which is named', async () => {
    const spec = `${requirement('### Requirement 1', 1).trim()} 2. IF it is late THEN it SHALL say so\n`;
    expect(await worse(kiroFeature(spec, cites('1.1, 1.2')))).toEqual(['doc/unread requirements.md']);
  });

  it('where a sentence ends in a number, which is no criterion', async () => {
    const spec = `${requirement('### Requirement 1', 1).trim()} by day 7. IF it is late THEN it SHALL say so\n`;
    expect(await worse(kiroFeature(spec, cites('1.1')))).toEqual([]);
  });

  it('where an overview has a task in other words', async () => {
    const tasks = (words) =>
      `## Overview\n\n- [x] 2. Member points ledger\n\n## Details\n\n- [x] 2. ${words}\n  - Add it\n`;
    const spec = requirement('### Requirement 1', 1);
    expect(await worse(kiroFeature(spec, tasks('Add the ledger of member points')))).toEqual([]);
    expect(await worse(kiroFeature(spec, tasks('Member points export')))).toEqual(['id/duplicate tasks.md']);
  });

  it('where the headings are in an unknown language, and only the story has its label', async () => {
    const spec = '### Yêu cầu 1\n\n**User Story:** Giữ sách\n\n#### Tiêu chí\n\n1. KHI có sách THÌ giữ\n';
    expect(await worse(kiroFeature(spec, cites('1.1')))).toEqual([]);
  });

  it('where a series of the design is cited beside them', async () => {
    const more = { '.kiro/specs/holds/design.md': '### CP-1: Holds are kept\n' };
    const copy = (numbers) => kiroFeature(requirement('### Requirement 1', 1), cites(numbers), more);
    expect(await worse(copy('1.1, CP-1'))).toEqual([]);
    expect(await worse(copy('1.1, CP-2'))).toEqual(['doc/unread tasks.md']);
  });

  it('where they are those of a requirement 2-1, which is named', async () => {
    const spec = ['1', '2', '2-1'].map((number) => requirement(`### Requirement ${number}`, 1)).join('');
    expect(await worse(kiroFeature(spec, cites('1.1, 2.1, 2-1.7')))).toEqual(['doc/unread requirements.md']);
  });

  it('where a label has no space after its colon', async () => {
    const copy = kiroFeature(requirement('### FR-1: Holds', 1), '- [ ] 1. Build\n  - _需求：FR-1.1_\n');
    expect((await copy.check()).findings).toEqual([]);
  });
});

it('an ID with an ending of its own is no duplicate', async () => {
  const { findings, workspaces } = await feature(SPEC, '- [ ] T001-NEW [US1] Save\n- [ ] T001 Sort\n').check();
  expect(findings).toEqual([]);
  expect(workspaces[0].counts).toMatchObject({ T: 2 });
});

it.each([
  ['Build it as spec.md says', 'warning'],
  ['Build it', 'note'],
])('a plan that says "%s" and has no spec is a %s, and fails a gate', async (words, level) => {
  const copy = project({ [`${ROOT}plan.md`]: `# Plan\n\n${words}\n` });
  expect(await levels(copy, 'doc/missing')).toEqual([level]);
  expect(await levels(copy, 'doc/missing', '--phase', '1')).toEqual(['error']);
});

it('links that start from the wrong folder are one warning, and each has its fix', async () => {
  const names = ['a', 'b', 'c'].map((name) => `src/${name}.ts`);
  const plan = `# Plan\n\n${names.map((name) => `- [it](${name})\n`).join('')}`;
  const copy = feature(SPEC, undefined, {
    [`${ROOT}plan.md`]: plan,
    ...Object.fromEntries(names.map((name) => [name, ''])),
  });
  expect(await levels(copy, 'doc/link')).toEqual(['warning', 'note', 'note']);
  await copy.check('--fix');
  expect(await levels(copy, 'doc/link')).toEqual([]);
});

it('a ratio in a checklist is no task number', async () => {
  const copy = feature(SPEC, '- [x] T001 [US1] Save\n\n## Checks\n\n- [ ] 4.5:1 contrast\n');
  expect(await levels(copy, 'doc/unread')).toEqual([]);
});

it('a change that an agent has merged and reported on is not held to the archive command', async () => {
  const change = {
    'openspec/changes/fines/proposal.md': '## Why\n\nBooks come back late, and nobody pays for it at present.\n',
    'openspec/changes/fines/specs/fines/spec.md': '# Fines\n\nCharge them.\n',
  };
  const closed = project({ ...change, 'openspec/changes/fines/archive-report.md': '# Archived\n' });
  expect(await levels(project(change), 'spec/delta')).toEqual(['error']);
  expect(await levels(closed, 'spec/delta')).toEqual(['note']);
  expect(await levels(closed, 'spec/delta', '--phase', '2')).toEqual(['error']);
});

describe('a gate is not passed', () => {
  it('by an open step under a line that repeats a task', async () => {
    const tasks = '## Overview\n\n- [x] 2. Hold\n\n## Details\n\n- [x] 2. Hold\n  - [ ] Tell the member\n';
    expect(await levels(kiroFeature(requirement('### Requirement 1', 1), tasks), 'doc/unread', '--phase', '4')).toEqual(
      ['error'],
    );
  });

  it('by a requirement with no number that speaks of criteria', async () => {
    const spec = requirement('### Requirement 1', 1) + requirement('### Search criteria', 1);
    expect(await levels(kiroFeature(spec), 'doc/unread', '--phase', '1')).toEqual(['error']);
  });

  it('by an open step whose own steps are ticked', async () => {
    const story = '_bmad-output/implementation-artifacts/1-1-book-a-repair.md';
    const copy = edited('bmad-bike-repairs', [story, '[x] Leave out closed days', '[ ] In the list:\n    - [x] Sort']);
    expect(await levels(copy, 'status/conflict')).toEqual(['note']);
    expect(await levels(copy, 'status/conflict', '--phase', '2')).toEqual(['error']);
  });
});
