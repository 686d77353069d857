import { describe, expect, it } from 'vitest';
import { brief, fixture, project } from '../support/project.js';

const [PRD, EPICS] = ['prd', 'epics'].map((name) => `_bmad-output/planning-artifacts/${name}.md`);
const WORK = '_bmad-output/implementation-artifacts/';
const [STORY, SPRINT] = [`${WORK}1-1-book-a-repair.md`, `${WORK}sprint-status.yaml`];
const COUNTS = { FR: 2, NFR: 1, epic: 1, story: 2, criterion: 3, task: 2 };
const repairs = () => fixture('bmad-bike-repairs');
const found = async (copy, ...args) =>
  brief(await copy.check(...args)).map((line) =>
    line.replace(/\S+\/(?=\S+\.(?:md|yaml))/, '').replace('1-1-book-a-repair', 'story'),
  );

describe('a correct project', () => {
  it('is found with no configuration, and passes', async () => {
    expect(await repairs().check()).toMatchObject({
      findings: [],
      workspaces: [{ dialect: 'bmad', phase: 3, counts: COUNTS }],
    });
  });

  it('is not finished while a story waits to be drafted', async () => {
    const copy = repairs();
    expect((await copy.run('status')).stdout).not.toContain('finished');
    copy.edit(SPRINT, 'backlog', 'cancelled');
    expect((await copy.run('status')).stdout).toContain('finished');
  });

  it('reads the same with CRLF and a byte order mark', async () => {
    const copy = repairs();
    for (const name of [PRD, EPICS, STORY, SPRINT])
      copy.write({ [name]: `\ufeff${copy.read(name).replaceAll('\n', '\r\n')}` });
    expect(await copy.check()).toEqual(await repairs().check());
  });

  it('reads version 4, and its shards in place of the whole', async () => {
    const six = repairs();
    const copy = project({
      'docs/prd.md': '- **FR7:** Stale\n',
      'docs/prd/requirements.md': six.read(PRD),
      'docs/prd/epic-1.md': six.read(EPICS).replace(/.*## Epic 1:/s, '# Epic 1'),
      'docs/stories/1.1.story.md': six.read(STORY).replace('Status: done', '## Status\n**DONE** ✅ - merged'),
    });
    expect(await copy.check()).toMatchObject({ findings: [], workspaces: [{ root: 'docs', counts: COUNTS }] });
    copy.edit('docs/stories/1.1.story.md', '[x] Task 2', '[ ] Task 2');
    expect(await found(copy)).toEqual(['warning status/conflict 1.1.story.md:16 1.1']);
  });

  it("leaves another team's docs/stories alone", async () => {
    expect((await project({ 'docs/stories/1-1-intro.md': '# Once upon a time\n' }).run('check')).code).toBe(2);
  });
});

it('reads paragraphs of Given, When and Then as criteria', async () => {
  const copy = repairs();
  copy.edit(STORY, /^\d\. (.*)/gm, '**Given** a rider\n**Then** $1\n');
  copy.edit(STORY, 'AC: 2, 3', 'AC: 2, 3, 4');
  expect(await copy.check()).toMatchObject({ findings: [], workspaces: [{ counts: { criterion: 3 } }] });
});

it('reads a range of the coverage map that passes nine', async () => {
  const listed = [7, 8, 9, 10].map((number) => `- **FR${number}:** Rule\n`).join('');
  const epics = '## FR Coverage Map\n\nFR7: Epic 1\nFR8-10: Epic 1\n\n## Epic 1: Repairs\n\n### Story 1.1: Book\n';
  const { workspaces } = await project({ '_bmad-output/prd.md': listed, '_bmad-output/epics.md': epics }).check();
  expect(workspaces[0].coverage[0]).toMatchObject({ covered: 4, total: 4 });
});

describe('faults', () => {
  it.each([
    ['AC: 2, 3', 'AC: 2', 'coverage/uncovered story.md:9 1.1/AC3'],
    ['prd.md', 'design.md', 'doc/link story.md:19'],
  ])('%s as %s is a warning until the story is built', async (from, to, finding) => {
    const copy = repairs();
    copy.edit(STORY, from, to);
    expect(await found(copy)).toEqual([`note ${finding}`]);
    for (const file of [STORY, SPRINT]) copy.edit(file, ': done', ': in-progress');
    expect(await found(copy)).toEqual([`warning ${finding}`]);
  });

  it.each([
    [STORY, 'Status: done', 'Status: review', 'status/conflict sprint-status.yaml:3 1.1'],
    [STORY, /\[x\]/g, '[ ]', 'status/conflict story.md:13 1.1'],
    [STORY, '[x] Leave', '[ ] Leave', 'status/conflict story.md:14 1.1'],
    [STORY, '[x] Leave out closed', '[ ] Leave out skipped', 'status/conflict story.md:14 1.1'],
    [STORY, '[x] Leave out closed days', '[ ] Days - cancelled ones too', 'status/conflict story.md:14 1.1'],
    [STORY, /## Tasks.*\n\n- \[x/, '## Implementation Tasks\n\n- [ ', 'status/conflict story.md:13 1.1'],
    [STORY, /## Tasks.*\n\n- \[x/, '## Implementation Plan\n\n- [ ', 'status/conflict story.md:13 1.1'],
    [
      STORY,
      '## Dev Notes',
      '## Implementation Plan\n\n- [ ] Mail it\n\n## Dev Notes',
      'status/conflict story.md:19 1.1',
    ],
    [STORY, /## Tasks.*\n\n- \[x/, '## Plan\n**Tasks:**\n- [ ', 'status/conflict story.md:13 1.1'],
    [
      STORY,
      'Status: done',
      '| Field | Value |\n|---|---|\n| Status | review |',
      'status/conflict sprint-status.yaml:3 1.1',
    ],
    [
      SPRINT,
      /in-progress.*backlog/s,
      '\n    stories:\n      1-1-book-a-repair: review\n      1-2-cancel-a-booking: backlog',
      'status/conflict story.md:3 1.1',
    ],
    [STORY, 'AC: 2, 3', 'AC: 2, 3, 4, 5', 'id/undefined story.md:15 1.1/AC4'],
    [SPRINT, 'repair: done', 'repair：review', 'status/conflict story.md:3 1.1'],
    [SPRINT, /.*/s, 'stories:\n  - id: 1-1-book-a-repair\n    status: review\n', 'doc/unread sprint-status.yaml:1'],
    [SPRINT, 'in-progress', 'done', 'status/conflict sprint-status.yaml:2 1'],
    [SPRINT, /.*backlog\n/, '', 'coverage/uncovered epics.md:19 1.2'],
    [EPICS, /$/, '\n### Story 1.2: Pay online\n', 'id/duplicate epics.md:23 1.2'],
    [EPICS, '(FR2)', '(FR2, FR8)', 'id/undefined epics.md:21 FR8'],
    [PRD, 'booking\n', 'booking\n- **FR3:** A rider can pay\n', 'coverage/uncovered prd.md:7 FR3'],
  ])('%s: %s as %s is one warning', async (file, from, to, finding) => {
    const copy = repairs();
    copy.edit(file, from, to);
    expect((await found(copy)).filter((line) => !line.startsWith('note'))).toEqual([`warning ${finding}`]);
  });

  it('asks the third gate for the file of every story', async () => {
    expect(await found(repairs(), '--phase', '2')).toEqual([]);
    expect(await found(repairs(), '--phase', '3')).toEqual(['error doc/missing prd.md:1']);
  });

  it('joins each of two stories with one number to its own key', async () => {
    const copy = repairs();
    copy.write({
      [`${WORK}1-1-other-set.md`]: copy.read(STORY),
      [`${WORK}sprint-status-shop.yaml`]: 'development_status:\n  1-1-other-set: review\n',
    });
    expect(await found(copy)).toEqual(['warning status/conflict 1-1-other-set.md:3 1.1']);
  });
});

describe('what is no fault', () => {
  it.each([
    ...[
      'AC: #2, #3',
      'AC2, AC3',
      'AC: AC2–AC3',
      'AC 2-3',
      'AC: #2-#3',
      'AC-2、AC-3',
      'AC: all',
      'for AC2 and AC #3',
    ].map((form) => [STORY, 'AC: 2, 3', form]),
    [STORY, /^(\d)\. (.*)/gm, '**AC$1 — $2**\n'],
    [
      STORY,
      /(?<=^\d\. )(?<=(\d)\. )|(?<=AC: |\d, )(\d)/gm,
      (_, place, cited) => (cited ? `1.1.${cited}` : `**1.1.${place}:** `),
    ],
    [STORY, /- \[x\] Task/g, '### Task'],
    [STORY, 'Task 2: Book a slot (AC: 2, 3)', 'AC2+AC3: Book a slot\n  - Manual test: F5'],
    [STORY, '[x] Task 2:', '[ ] Task 2: (Maintainer)'],
    ...['(out of scope)', '- moved to Story 1.2', '(cancelled)', 'is deferred to the next epic'].map((remark) => [
      STORY,
      '[x] Leave out closed days',
      `[ ] Leave out closed days ${remark}`,
    ]),
    [PRD, /- \*\*FR(\d):\*\*/g, '#### FR-$1:'],
    [PRD, 'booking\n', 'booking\n- **FR3:** A rider can pay (post-MVP)\n'],
    [EPICS, /FR1: Epic.*\n.*\n/, '```\n$&```\n'],
    [SPRINT, /^/, 'story_location: {project-root}/stories\n'],
  ])('%s: %s as %s', async (file, from, to) => {
    const copy = repairs();
    copy.edit(file, from, to);
    const { findings, workspaces } = await copy.check();
    expect(findings).toEqual([]);
    expect(workspaces[0].coverage).toContainEqual(expect.objectContaining({ from: 'criterion', covered: 3 }));
    expect(workspaces[0].coverage).toContainEqual(expect.objectContaining({ to: 'epic', covered: 2 }));
  });

  it('takes neither a note nor an archived file for a story', async () => {
    const copy = repairs();
    copy.write({
      [`${WORK}1-1-decision.md`]: '# Story 1.1: Decision\n\nStatus: GO\n',
      [`${WORK}archive/1-9-old.md`]: copy.read(STORY),
    });
    expect(await copy.check()).toMatchObject({ findings: [], workspaces: [{ counts: COUNTS }] });
  });
});

describe('what teams add', () => {
  const story = (number, status, more = '', cites = '1, 2') =>
    `# Story 1.${number}: Part ${number}\n\nStatus: ${status}\n\n## Acceptance Criteria\n\n1. It books\n2. It tells\n\n${more}\n\n## Tasks\n\n- [x] Build (AC: ${cites})\n`;

  it('keeps a numbered list of criteria when labelled remarks follow it', async () => {
    const copy = project({
      [STORY]: story(1, 'done', '**Notes:**\n\n- **AC 2 clarified**: by mail\n- **AC 3**: It logs', '1, 2, 3'),
    });
    expect(await copy.check()).toMatchObject({ findings: [], workspaces: [{ counts: { criterion: 3 } }] });
  });

  it("lets a task cite a label of the story's own, and names one that is not there", async () => {
    const cite = (label) =>
      project({ [STORY]: story(1, 'done', '**Checks:**\n\n- IV1: Mail works', `1, 2, ${label}`) });
    expect(await found(cite('IV1'))).toEqual([]);
    expect((await cite('IV2').check()).findings).toMatchObject([{ message: expect.stringMatching(/^"IV2" stands/) }]);
  });

  it('leaves an archived sprint file alone', async () => {
    const copy = repairs();
    copy.write({ [`${WORK}sprint-status-v1-archived.yaml`]: copy.read(SPRINT).replaceAll('backlog', 'done') });
    expect(await found(copy)).toEqual([]);
  });

  it('warns once of a status that nobody keeps up, and fails a gate on each', async () => {
    const numbers = [1, 2, 3];
    const copy = project({
      ...Object.fromEntries(numbers.map((each) => [`${WORK}1-${each}-part.md`, story(each, 'review')])),
      [SPRINT]: `development_status:\n${numbers.map((each) => `  1-${each}-part: done\n`).join('')}`,
    });
    const conflicts = async (...args) =>
      (await copy.check(...args)).findings.filter(({ rule }) => rule === 'status/conflict');
    const [plain, gated] = [await conflicts(), await conflicts('--phase', '3')];
    expect(plain.map(({ severity }) => severity)).toEqual(['warning', 'note', 'note']);
    expect(plain[0].message).toContain('2 more are alike');
    expect(gated).toMatchObject(plain.map(({ fingerprint }) => ({ severity: 'error', fingerprint })));
  });
});

it('takes a heading about a story for no second definition', async () => {
  const copy = repairs();
  const epics = copy.read(EPICS);
  expect(await found(copy.write({ [EPICS]: `${epics}\n### Story 1.1 FR Reference\n` }))).toEqual([]);
  expect(await found(copy.write({ [EPICS]: `${epics}\n### Story 1.1: Sell parts\n` }))).toEqual([
    expect.stringContaining('id/duplicate'),
  ]);
});
