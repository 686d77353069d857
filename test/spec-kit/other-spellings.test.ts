import { describe, expect, it } from 'vitest';
import { brief } from '../support/project.js';
import { countsOf, feature, found, ROOT, SPEC } from './feature.js';

const TASK = '- [ ] T001 [US1] Save\n';
const said = async (copy) => (await copy.check()).findings.map(({ severity, message }) => `${severity} ${message}`);

describe('parts after a hyphen', () => {
  it('are requirements', async () => {
    const spec = `${SPEC}- **FR-002-1**: It MUST list\n- **FR-002-2**: It MUST sort\n`;
    expect(await countsOf(feature(spec))).toMatchObject({ FR: 4 });
    expect(await said(feature(`${spec}- **FR-002-2**: It MUST page\n`))).toEqual(['error FR-002-2 is defined twice']);
  });

  it('are checked where the first number is the feature', async () => {
    const spec = '- **FR-007-001**: It MUST list\n- **FR-007-002**: It MUST sort\n';
    expect(await said(feature(spec, '- [ ] T001 [FR-007-002] Sort\n- [ ] T002 [FR-007-003] Page\n'))).toEqual([
      'error T002 cites FR-007-003, which is not defined',
    ]);
  });

  it.each([
    ['T001-1', 'T001-2'],
    ['T001-A', 'T001-B'],
  ])('are tasks: %s', async (first, second) => {
    const copy = feature(SPEC, `${TASK}- [ ] ${first} Store\n- [ ] ${second} Show (depends on ${first})\n`);
    expect(await countsOf(copy)).toMatchObject({ T: 3 });
    expect(await found(copy)).toEqual([]);
  });

  it('end a range where there is no first part', async () => {
    const copy = feature(SPEC, `${TASK}- [ ] T002-004 Test FR-001-002\n`);
    expect((await copy.check()).workspaces).toMatchObject([
      { counts: { T: 4 }, coverage: [{ covered: 1 }, { covered: 2 }] },
    ]);
  });
});

describe('stories', () => {
  const TAGGED = `${TASK}- [ ] T002 [US2] Share\n`;
  it.each([
    '### 用户故事一：保存（P1）\n\n### 用户故事二：分享（P2）\n',
    '| ID | Story |\n| --- | --- |\n| US-1 | Save |\n| US-2 | Share |\n',
    '### User Story 1 - Save\n\n### User Story 2A - Mail\n\n### User Story 2B - Post\n',
  ])('are read and covered in %j', async (spec) => {
    const { findings, workspaces } = await feature(spec, TAGGED).check();
    expect(findings).toEqual([]);
    expect(workspaces[0].coverage[0]).toMatchObject({ from: 'US', missing: [] });
  });

  it.each(['- **[Story]**: 对应的故事（US1、US2、US3）', '故事标签，例如 US2'])(
    'are only examples in %s',
    async (legend) => {
      expect(await said(feature(SPEC, `${legend}\n\n## Phase 1\n\n${TASK}`))).toEqual([]);
    },
  );

  it('are not defined by a table beside headings', async () => {
    const spec = `${SPEC}\n| ID | Owner |\n| --- | --- |\n| US-2 | Web |\n`;
    expect(await said(feature(spec, TAGGED))).toEqual([expect.stringMatching(/^error T002 cites US2/)]);
  });
});

it('warns of a tag with a home-made prefix that names nothing', async () => {
  const copy = feature(`${SPEC}- **BUG-001**: It hangs\n`, `${TASK}- [ ] T002 [BUG-009] Mend it, as in BUG-120\n`);
  expect(await said(copy)).toEqual(['warning BUG-009 is mentioned and not defined']);
});

describe('dependencies', () => {
  it('end where a new clause starts', async () => {
    const tasks = `${TASK}- [ ] T002 List (depends on T001, T003 can follow)\n- [ ] T003 Sort (depends on T002)\n`;
    expect(await said(feature(SPEC, tasks))).toEqual([]);
  });

  it.each(['（T003・T001 に依存）', '（依賴 T003）'])('finds a circle through %s', async (words) => {
    const tasks = `${TASK}- [ ] T002 List${words}\n- [ ] T003 Sort (depends on T002)\n`;
    expect(await said(feature(SPEC, tasks))).toEqual([expect.stringContaining('T002 → T003 → T002')]);
  });
});

it("takes a number below the feature's first for an earlier feature's", async () => {
  const tasks = '- [ ] T001 [FR-012] List\n- [ ] T002 [FR-049] Sort\n';
  expect(await said(feature('- **FR-041**: It MUST list\n', tasks))).toEqual([
    'warning FR-012 is mentioned and not defined',
    'error T002 cites FR-049, which is not defined',
  ]);
});

describe("a team's own IDs", () => {
  const OWN =
    '## Setup\n\n- [x] SETUP-001 Install\n- [ ] SETUP-002 Configure\n\n## Story\n\n- [ ] US1-001 [US1] Save\n';

  it('are tasks where most boxes have one, and may be depended on', async () => {
    const copy = feature(SPEC, `${OWN}\n## Tests\n\n- [x] TEST-001 Try it (depends on SETUP-002, SETUP-009)\n`);
    expect((await countsOf(copy)).T).toBe(4);
    expect(brief(await copy.check(), 'id/')).toEqual([`error id/undefined ${ROOT}tasks.md:12 SETUP-009`]);
    expect(brief(await copy.check('--phase', '4'), 'task/unfinished')).not.toEqual([]);
  });

  it('are named as unread among usual tasks, though a checklist of criteria is not', async () => {
    const usual = '## Story\n\n- [x] T001 [US1] Save\n- [x] T002 List\n- [x] T003 Sort\n\n## Later\n\n';
    expect(await found(feature(SPEC, `${usual}- [ ] OPS-001 Deploy\n`))).toEqual(['warning doc/unread tasks.md:9']);
    expect(await found(feature(SPEC, `${usual}- [ ] AC-001 It saves\n`))).toEqual([]);
  });

  it('may end in a letter', async () => {
    const copy = feature(`${SPEC}- **FR-SEC-A**: It MUST lock\n`, '- [ ] T001 [US1] [FR-SEC-A] [FR-SEC-B] Lock\n');
    expect((await countsOf(copy)).FR).toBe(3);
    expect(await found(copy)).toEqual(['warning id/undefined tasks.md:1 FR-SEC-B']);
  });
});

it("takes a plan's row for filled in when only its first cell kept the brackets", async () => {
  const plan = (row) => ({ [`${ROOT}plan.md`]: `# Plan\n\n| Violation | Why |\n|---|---|\n${row}\n` });
  expect(await found(feature(SPEC, undefined, plan('| [Second Database] | Search needs it |')))).toEqual([]);
  expect(await found(feature(SPEC, undefined, plan('| [Violation] | [current need] |')))).not.toEqual([]);
});

it('only warns of a spec in free text whose tasks have stories of their own', async () => {
  const task = '- [ ] T001 [US2] Save\n';
  expect(await found(feature('# Lists\n\nMembers keep lists.\n', task))).toEqual(['warning doc/empty spec.md:1']);
  expect(await found(feature('# Lists\n', task))).toEqual(['error doc/empty spec.md:1']);
});

it('reads tasks from their headings when only a closing list writes them with a T', async () => {
  const copy = feature(SPEC, '### Task 1.1: Store\n\n### Task 1.2: Show\n\n## Order\n\n- T1.2 comes last\n');
  expect((await countsOf(copy)).T).toBe(2);
});

it("notes a mention far past the last number, which may be another feature's, and warns of it at a gate", async () => {
  const plan = (id) => ({ [`${ROOT}plan.md`]: `# Plan\n\nIt keeps to ${id}.\n`, 'specs/002-more/spec.md': SPEC });
  const far = feature(SPEC, undefined, plan('FR-027'));
  expect(await found(far)).toEqual(['note id/undefined plan.md:3 FR-027']);
  expect(await found(far, '--phase', '1')).toEqual(['warning id/undefined plan.md:3 FR-027']);
  expect(await found(feature(SPEC, undefined, plan('FR-003')))).toEqual(['warning id/undefined plan.md:3 FR-003']);
});

it('takes neither a set in code nor a folder of templates for text left unwritten', async () => {
  expect(await found(feature(`${SPEC}\nAlways \`|{codes}| == 1\`.\n`))).toEqual([]);
  const copy = feature(SPEC, undefined, { 'specs/templates/spec.md': `${SPEC}- **FR-003**: [specific capability]\n` });
  expect(await found(copy)).toEqual(['note doc/placeholder specs/templates/spec.md:9']);
});

it('reads tasks that have run together on one line, and says so once', async () => {
  const copy = feature(SPEC, '- [x] T001 [US1] Save.- [x] T002 List. - [ ] T003 Sort. Depends on T002.\n');
  expect(await found(copy)).toEqual(['warning doc/markup tasks.md:1']);
  expect(await found(copy, '--phase', '4')).toContain('error task/unfinished tasks.md:1 T003');
  const bare = feature(SPEC, '- [x] T001 [US1] Save in `lists`- [ ] T002 List\n');
  expect(await found(bare, '--phase', '4')).toContain('error task/unfinished tasks.md:1 T002');
  expect((await countsOf(feature(SPEC, '- [x] T001 [US1] Write `- [ ] T002 Name` in the guide\n'))).T).toBe(1);
});

it('takes no quoted label for a dependency', async () => {
  expect(await found(feature(SPEC, '- [ ] T001 [US1] Gate. Each later task says "Depends on: T001".\n'))).toEqual([]);
});

it("does not fail a story's tag under a heading that gives the story to another feature", async () => {
  const under = (heading) => feature(SPEC, `${TASK}\n## User Story 2${heading}\n\n- [ ] T002 [US2] Show\n`);
  expect(await found(under(''))).toEqual(['error id/undefined tasks.md:5 US2']);
  expect((await under(' - Spec 011 amendment').check()).summary.errors).toBe(0);
});

it('takes a question that is stamped RESOLVED for settled', async () => {
  const asking = (label) => feature(`${SPEC}\n## Open questions\n\n- **Q1${label}.** How many lists?\n`);
  expect(await found(asking(' — RESOLVED'))).toEqual([]);
  expect(await found(asking(' — NOT RESOLVED'))).toEqual(['note doc/open-question spec.md:12']);
});

it('only warns of a circle that a repeated ID closes', async () => {
  const tasks = `- [ ] T001 [US1] Flow (depends on T002)\n- [ ] T001 Model\n- [ ] T002 Service (depends on T001)\n`;
  expect(await found(feature(SPEC, tasks))).toEqual([
    'warning task/cycle tasks.md:1 T001',
    'error id/duplicate tasks.md:2 T001',
  ]);
});

it('names open tasks that were written back with their line numbers', async () => {
  const copy = feature(
    SPEC,
    '- [x] T001 [US1] Save\n\n## More\n\n18|    18|- [ ] T002 List\n19|    19|- [ ] T003 Sort\n',
  );
  expect(await found(copy)).toContain('warning doc/unread tasks.md:5');
});

it('takes the list after "None:" for no questions', async () => {
  const after = (lead) => feature(`${SPEC}\n## Open questions\n\n${lead}\n\n- Mail is the default\n`);
  expect(await found(after('None - all have defaults:'))).toEqual([]);
  expect(await found(after('None, except:'))).toEqual(['note doc/open-question spec.md:14']);
});

it('warns once of numbering that is full of gaps', async () => {
  const copy = feature(SPEC + ['004', '007', '009'].map((number) => `- **FR-${number}**: It MUST act\n`).join(''));
  expect((await found(copy)).map((line) => line.split(' ')[0])).toEqual(['warning', 'note', 'note']);
});

it.each(['### FR1: Save\n\n### FR2: Sort\n', '- **FR1**: It MUST save\n- **FR2**: It MUST sort\n'])(
  'reads requirements that have no hyphen: %j',
  async (requirements) => {
    const copy = feature(SPEC.replace(/- \*\*FR-001.*/s, requirements), '- [ ] T001 [US1] Save (FR1, FR-002, FR3)\n');
    expect(await countsOf(copy)).toMatchObject({ FR: 2 });
    expect(await found(copy)).toEqual([expect.stringMatching(/id\/undefined tasks.md:1 FR3$/)]);
  },
);

it.each(['FR_00', 'FR ', 'fr-00', 'R'])('names requirements that are all written as %s1', async (prefix) => {
  const copy = feature(SPEC.replaceAll('FR-00', prefix), '- [ ] T001 [US1] Save\n');
  expect(await found(copy)).toEqual(['warning doc/unread spec.md:7']);
});

it.each([
  ['one label', '- **Rule 1**: It MUST save\n'],
  ['steps', '- **Step 1**: Open it\n- **Step 2**: Save it\n'],
  ['success criteria', '- **SC-001**: It MUST save\n- **SC-002**: It MUST sort\n'],
])('takes %s for no unread requirements', async (_, list) => {
  expect(await found(feature(SPEC.replace(/- \*\*FR-001.*/s, list), '- [ ] T001 [US1] Save\n'))).toEqual([]);
});
