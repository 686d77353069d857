import { renameSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { found } from '../support/openspec.js';
import { fixture, project } from '../support/project.js';

const CHANGE = 'openspec/changes/add-sign-in';
const STATE = `${CHANGE}/.comet.yaml`;
const TASKS = `${CHANGE}/tasks.md`;
const CHECKPOINT = `${CHANGE}/.comet/coordination.json`;
const PLAN = 'docs/superpowers/plans/add-sign-in.md';

const signIn = () => fixture('comet-sign-in');
function withState(folder, values) {
  for (const [key, value] of Object.entries(values))
    folder.edit(STATE, new RegExp(`^${key}: .*`, 'm'), `${key}: ${value}`);
  return folder;
}
function withCheckpoint(folder, values) {
  return folder.write({ [CHECKPOINT]: JSON.stringify({ ...JSON.parse(folder.read(CHECKPOINT)), ...values }, null, 2) });
}
function without(folder, ...names) {
  for (const name of names) folder.remove(name);
  return folder;
}
function verifying(values = {}) {
  const folder = withState(signIn(), { phase: 'verify', ...values });
  folder.edit(TASKS, '[ ]', '[x]');
  return folder;
}
const said = async (folder, ...args) =>
  (await folder.check(...args)).findings.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);
const saying = (...starts) => starts.map((start) => expect.stringContaining(start));

describe('a Comet change', () => {
  it('is one clean workspace, with its tasks and plan in the graph', async () => {
    const { findings, workspaces } = await signIn().check();
    expect(findings).toEqual([]);
    expect(workspaces).toMatchObject([
      {
        dialect: 'comet',
        phase: 3,
        counts: { task: 2, plan: 1 },
        coverage: [
          { from: 'requirement', to: 'scenario' },
          { from: 'task', to: 'plan', covered: 2, total: 2 },
        ],
      },
    ]);
  });

  it('is read around a run log that is past the limit on YAML', async () => {
    const folder = signIn();
    folder.edit(STATE, 'tdd_mode', `run_checkpoint:\n  actions:\n${'    - phase: open\n'.repeat(6000)}tdd_mode`);
    expect(await folder.check(PLAN)).toMatchObject({ findings: [], workspaces: [{ phase: 3, counts: { plan: 1 } }] });
    withState(folder, { workflow: 'quick', tdd_mode: 'always' });
    expect(found(await folder.check())).toEqual(['error comet/state 1', 'error comet/state 6007']);
  });

  it('cannot leave build with a task that is struck through and not ticked', async () => {
    const folder = without(withState(signIn(), { phase: 'verify' }), CHECKPOINT);
    folder.edit(TASKS, '1.2 Close it on request', '~~1.2 Close it on request~~');
    expect(found(await folder.check())).toEqual(['error task/unfinished 4 sign-out']);
  });

  it('says that its plan is empty', async () => {
    expect(await said(signIn().write({ [PLAN]: '\n' }))).toEqual(['warning comet/plan the plan is empty']);
  });

  it('may cite its own ID in a ruling', async () => {
    const id = '0a1b2c3d-0000-4000-8000-00000000abcd';
    const folder = signIn().write({ [`${CHANGE}/.comet/rulings.md`]: `Change ${id} keeps its scope.\n` });
    expect(await said(folder)).toEqual(saying('a ruling cites'));
    folder.edit(STATE, 'workflow', `change_id: ${id}\nworkflow`);
    expect(await said(folder)).toEqual([]);
  });

  it('is found from its plan', async () => {
    expect((await signIn().check(PLAN)).workspaces).toMatchObject([{ root: CHANGE }]);
  });

  it('is still held to the OpenSpec rules, and takes nothing from .comet/', async () => {
    const delta = `${CHANGE}/specs/sessions/spec.md`;
    const folder = signIn();
    folder.write({
      [`${CHANGE}/.comet/handoff/spec.md`]: folder.read(delta),
      [`${CHANGE}/.comet/checkpoint.json`]: '{}',
    });
    folder.edit(delta, /####.*/s, '');
    expect(found(await folder.check())).toEqual(['error spec/no-scenario 3 Member session']);
  });

  it('leaves a Comet Native change to OpenSpec', async () => {
    const folder = without(signIn(), STATE).write({
      [`${CHANGE}/comet-state.yaml`]: 'schema: comet.native.v4\nphase: shape\n',
    });
    expect(await folder.check()).toMatchObject({ findings: [], workspaces: [{ dialect: 'openspec' }] });
  });

  it('needs no checkpoint, rulings, plan or task IDs, and a tweak no delta', async () => {
    const folder = without(
      withState(signIn(), { plan: '""', workflow: 'tweak' }),
      `${CHANGE}/.comet`,
      `${CHANGE}/specs`,
    );
    folder.edit(TASKS, / <!--.*/g, '');
    expect(await said(folder)).toEqual([]);
  });

  it('keeps the paths from before it was archived', async () => {
    const folder = verifying({ phase: 'archive', archived: true, plan: `${CHANGE}/plan.md` });
    const archived = 'openspec/changes/archive/2026-03-09-add-sign-in';
    folder.write({ [`${CHANGE}/plan.md`]: folder.read(PLAN), 'openspec/changes/archive/.gitkeep': '' });
    renameSync(folder.path(CHANGE), folder.path(archived));
    expect(await folder.check(archived)).toMatchObject({ findings: [], workspaces: [{ counts: { plan: 1 } }] });
    folder.edit(`${archived}/.comet.yaml`, 'archived: true', 'archived: false');
    expect(found(await folder.check(archived))).toEqual(['warning comet/state 13']);
  });

  it('starts its paths above docs/ when it lives in docs/openspec', async () => {
    const folder = signIn();
    renameSync(folder.path('openspec'), folder.path('docs/openspec'));
    expect(found(await folder.check())).toEqual(['error comet/plan 3']);
    folder.edit(PLAN, ' openspec/', ' docs/openspec/');
    expect(found(await folder.check())).toEqual([]);
  });
});

describe('comet/state', () => {
  it.each([
    [{ review_mode: 'off', build_mode: 'null', isolation: '' }, ['warning comet/review-rounds']],
    [{ phase: 'Build' }, ['error comet/state phase cannot be "Build"']],
    [{ workflow: '' }, ['error comet/state workflow is not set']],
    [{ archived: '"false"' }, ['error comet/state archived cannot be "false"']],
    [{ tdd_mode: '[tdd]' }, ['error comet/state tdd_mode cannot be a collection']],
    [{ plan: '../plan.md' }, ['error comet/state plan is not a path inside']],
    [{ design_doc: 'C:\\design.md' }, ['error comet/state design_doc is not a path inside']],
    [{ phase: '[build' }, ['error comet/state the state file is not valid YAML']],
    [{ archived: true }, ['warning comet/state archived is true']],
    [{ plan: 'docs/superpowers/plans/next.md' }, ['warning comet/state the plan']],
  ])('in build: %j', async (values, expected) => {
    expect(await said(withState(signIn(), values))).toEqual(saying(...expected));
  });

  it.each([
    [{}, []],
    [{ review_mode: 'null' }, ['warning comet/state phase is verify, but review_mode is not set']],
    [{ workflow: 'tweak', review_mode: 'null' }, []],
    [{ isolation: 'null' }, ['isolation is not set']],
    [{ build_mode: 'null', tdd_mode: 'null' }, ['build_mode is not set', 'tdd_mode is not set']],
    [{ workflow: 'hotfix', build_mode: 'direct', tdd_mode: 'null' }, []],
    [{ subagent_dispatch: 'null' }, ['needs subagent_dispatch: confirmed']],
    [{ build_mode: 'direct' }, ['needs direct_override: true']],
    [{ build_mode: 'direct\ndirect_override: true' }, []],
    [
      { build_mode: 'autonomous', review_mode: 'null', plan: 'null' },
      ['needs design_doc', 'needs plan', 'needs review_mode'],
    ],
    [
      { plan: 'docs/superpowers/plans/gone.md' },
      ['error comet/state the plan docs/superpowers/plans/gone.md does not exist'],
    ],
  ])('past build: %j', async (values, expected) => {
    expect(await said(verifying(values))).toEqual(saying(...expected));
  });

  it('wants tasks, all ticked, past build', async () => {
    expect(found(await withState(signIn(), { phase: 'verify' }).check())).toEqual(['error task/unfinished 4 sign-out']);
    expect(await said(without(verifying({ plan: 'null' }), TASKS, CHECKPOINT))).toEqual(
      saying('error comet/state phase is verify, but there are no tasks'),
    );
  });

  it('only warns of an absent plan where no plan is kept', async () => {
    expect(found(await without(verifying(), 'docs').check())).toEqual(['warning comet/state 11']);
  });

  it('names a key that is one slip from an absent one, once', async () => {
    const folder = signIn();
    folder.edit(STATE, /^plan:/m, 'paln:');
    folder.edit(STATE, /^workflow:/m, 'Workflow:');
    expect(await said(folder)).toEqual(saying('workflow is not set', 'warning comet/state the key paln is ignored'));
  });

  it('refuses two state files', async () => {
    const folder = signIn();
    expect(await said(folder.write({ [`${CHANGE}/comet-state.yaml`]: folder.read(STATE) }))).toEqual(
      saying('has both'),
    );
  });

  it('follows no link to a plan', async () => {
    const elsewhere = project({ 'plan.md': '<!-- comet-task-authority: private -->\n' });
    const folder = without(signIn(), PLAN);
    symlinkSync(elsewhere.path('plan.md'), folder.path(PLAN));
    const { stdout } = await folder.run('check');
    expect(stdout).not.toContain('private');
    expect(stdout).toContain('was not checked');
  });
});

describe('comet/task-id', () => {
  const withTask = (line) =>
    without(withState(signIn(), { plan: 'null' }), CHECKPOINT).write({
      [TASKS]: `- [ ] First <!-- comet-task:a -->\n${line}\n`,
    });

  it.each([
    ['    * [X] 9.9 Next <!-- comet-task:A -->  ', []],
    ['```\n- [ ] Example <!-- comet-task:a -->\n```', []],
    ['- [~] Deferred\n\nIDs look like `<!-- comet-task:x -->`.', []],
    ['- [ ] Next <!-- comet-task:a -->', ['error comet/task-id the task ID a is on two tasks']],
    ['- [ ] Next <!-- comet-task:b --> <!-- comet-task:c -->', ['error comet/task-id this task has two IDs']],
    ['- [ ] Next <!-- comet-task:1.2 -->', ['error comet/task-id this task ID is malformed']],
    ['- [ ] Next <!-- comet-task: b -->', ['error comet/task-id this task ID is malformed']],
    [`- [ ] Next <!-- comet-task:${'b'.repeat(81)} -->`, ['error comet/task-id this task ID is malformed']],
    ['- [ ] <!-- comet-task:b --> Next', ['error comet/task-id the task ID b does not end its line']],
    ['- [ ] <!-- comet-task:b -->', ['error comet/task-id this task has no text']],
    ['- [ ] Next <!--comet-task:b-->', ['warning comet/task-id Comet does not read this task ID']],
    [
      '- [ ] Next\n  and more <!-- comet-task:b -->',
      ["warning comet/task-id Comet does not read a task ID off its task's first line"],
    ],
    ['+ [ ] Next <!-- comet-task:b -->', ['warning comet/task-id Comet does not count']],
    ['- [✓] Next', ['warning comet/task-id Comet does not count']],
    ['- 1.2 [ ] Next', ['warning comet/task-id Comet does not count']],
    ['1. [ ] Next', ['warning comet/task-id Comet does not count']],
    ['- [ ] Next', ['warning comet/task-id this task has no ID']],
  ])('%j', async (line, expected) => {
    expect(await said(withTask(line))).toEqual(saying(...expected));
  });

  it('mends the spacing', async () => {
    const folder = withTask('- [ ] Next <!--comet-task: b-->');
    await folder.run('check', '--fix');
    expect(folder.read(TASKS)).toContain('- [ ] Next <!-- comet-task:b -->\n');
  });

  it('warns once of a UUID in the rulings that is no task', async () => {
    const [task, run, other] = ['1', '2', '3'].map((digit) => `${digit.repeat(8)}-aaaa-4bbb-8ccc-dddddddddddd`);
    const folder = withState(withTask(`- [ ] Next <!-- comet-task:${task} -->`), { archived: `false\nrun_id: ${run}` });
    folder.write({ [`${CHANGE}/.comet/rulings.md`]: `Run ${run}\n- 任务：\`${task}\`、${other}\n- ${other}\n` });
    expect(found(await folder.check())).toEqual([`warning comet/task-id 2 ${other}`]);
  });
});

describe('comet/plan', () => {
  it.each([
    ['ref:sign-out', 'ref:sign-off', ['error comet/plan 13 sign-off', 'error comet/plan 4 sign-out']],
    ['<!-- comet-task-ref:sign-out -->', '', ['error comet/plan 4 sign-out']],
    ['<!-- comet-task-ref:sign-out -->', '```\n$&\n```', []],
    ['add-sign-in/tasks', 'other/tasks', ['error comet/plan 3']],
    [/<!-- comet-task-authority.*\n/, '$&$&', ['error comet/plan 4']],
    ['<!-- comet-task-authority', '  $&', ['warning comet/plan 3']],
    ['Check the PIN', '- [ ] One\n- [x] Two', ['error comet/plan 9']],
    [/\n/g, '\r\n', []],
  ])('%s as %j', async (from, to, expected) => {
    const folder = signIn();
    folder.edit(PLAN, from, to);
    expect(found(await folder.check())).toEqual(expected);
  });

  it('needs an ID on every task', async () => {
    const folder = without(signIn(), CHECKPOINT);
    folder.edit(TASKS, /$/, '- [ ] 1.3 More\n');
    expect(found(await folder.check())).toEqual(['error comet/plan 5']);
  });

  it("matches an older plan's checkboxes by ID alone, once tasks have IDs", async () => {
    const folder = without(signIn(), CHECKPOINT).write({
      [PLAN]: '- [x] Other words <!-- comet-task:sign-in -->\n- [ ] 1.2 Close it on request\n',
    });
    expect(found(await folder.check())).toEqual(['error comet/plan 2']);
    folder.edit(TASKS, / <!--.*/g, '');
    expect(found(await folder.check())).toEqual([]);
  });
});

describe('comet/checkpoint', () => {
  it.each([
    [{ revision: undefined }, []],
    [{ schemaVersion: 2 }, ['error comet/checkpoint schemaVersion is not valid']],
    [{ taskIds: [] }, ['error comet/checkpoint taskIds is not valid']],
    [{ taskIds: ['sign-in', 'sign-in'] }, ['error comet/checkpoint taskIds is not valid']],
    [{ revision: 'any text' }, []],
    [{ revision: 7 }, ['error comet/checkpoint revision is not valid']],
    [{ stage: 'review' }, ['error comet/checkpoint stage is not valid']],
    [{ sessionId: ' ' }, ['error comet/checkpoint sessionId is not valid']],
    [{ evidence: ['two\nlines'] }, ['error comet/checkpoint evidence is not valid']],
    [{ unresolved: ['x'.repeat(4097)] }, ['error comet/checkpoint unresolved is not valid']],
    [{ reviewRounds: 0.5 }, ['error comet/checkpoint reviewRounds is not valid']],
    [{ sessionId: undefined }, ['error comet/checkpoint the checkpoint lacks sessionId']],
    [{ sessionId: undefined, sessionID: 'a' }, ['error comet/checkpoint Comet refuses the key "sessionID"']],
    [{ evidence: Array(200).fill('RED GREEN '.repeat(400)) }, []],
    [{ taskIds: ['gone'] }, ['warning comet/checkpoint the checkpoint is stale: gone is no task']],
    [{ taskIds: ['sign-out'] }, ['warning comet/checkpoint stage is done, but sign-out is not ticked']],
    [{ unresolved: ['A race'] }, ['warning comet/checkpoint stage is done, but something is unresolved']],
    [{ stage: 'blocked' }, ['warning comet/checkpoint stage is blocked, with no reason']],
    [
      { evidence: ['all required tests GREEN'] },
      ['warning comet/checkpoint tdd_mode is tdd, but the evidence has no RED'],
    ],
    [{ evidence: [], stage: 'implementing' }, []],
    [{ reviewRounds: 2 }, ['warning comet/review-rounds reviewRounds is 2']],
    [{ stage: 'task-review', unresolved: ['A race'] }, ['warning comet/review-rounds findings are still open']],
    [{ stage: 'task-review', unresolved: ['A race'], reviewRounds: 0 }, []],
    [{ stage: 'blocked', unresolved: ['A race'] }, []],
  ])('case %#', async (values, expected) => {
    expect(await said(withCheckpoint(signIn(), values))).toEqual(saying(...expected));
  });

  it.each([
    ['{\n  "stage": "done",\n}\n', 'error comet/checkpoint 3'],
    ['', 'error comet/checkpoint 1'],
    ['[]', 'error comet/checkpoint 1'],
  ])('refuses %j', async (text, expected) => {
    expect(
      found(
        await signIn()
          .write({ [CHECKPOINT]: text })
          .check(),
      ),
    ).toEqual([expected]);
  });
});
