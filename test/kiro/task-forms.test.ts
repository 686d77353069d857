import { describe, expect, it } from 'vitest';
import { feature, found, ROOT, TWO } from './feature.js';

const FIRST = '- [x] 1. Build it\n  - _Requirements: 1, 2_\n';
const tasksIn = async (plan) => (await feature(TWO, plan).check()).workspaces[0].counts.task;

it('holds the gate for an open checkbox that has no number', async () => {
  const plan = `${FIRST}\n## Later\n\n- [ ] Try it on a phone\n`;
  expect(await tasksIn(plan)).toBe(2);
  expect(
    await found(feature(TWO, plan, { '.kiro/specs/holds/design.md': '# Design\n\nA queue.\n' }), '', '--phase', '4'),
  ).toEqual([expect.stringContaining('tasks.md:6')]);
});

it('counts neither the steps of a task nor a box that groups tasks', async () => {
  expect(await tasksIn(`${FIRST}  - [x] Install it\n- [ ] Second phase\n  - [ ] 2. Ship it\n`)).toBe(2);
});

it('takes a heading for the task that its subtasks are numbered under', async () => {
  const plan = `${FIRST.replace('[x]', '[ ]')}- [ ] 1.1 Queue\n\n### 1.2 Mail\n\n- [ ] 1.2.1 Send\n- [ ] 1.3 Expire\n`;
  expect(await found(feature(TWO, plan))).toEqual([]);
  expect(await tasksIn(plan)).toBe(5);
});

it('prefers coded headings to a numbered list', async () => {
  expect(await tasksIn('## T1: Queue\n\n## T2: Mail\n\n## T3: Expire\n\n## Order\n\n1. T1\n2. The rest\n')).toBe(3);
});

describe('a stated total', () => {
  const totalOf = async (tasks) =>
    (await feature(TWO, tasks).check()).findings.find(({ rule }) => rule === 'doc/total');

  it('does not count the lines of a critical path', async () => {
    const tasks = '### Task 1.1: Store\n\n### Task 1.2: Show\n\n## Path\n\n1. Task 1.1 → 1.2\n\nTotal tasks: 2\n';
    expect(await totalOf(tasks)).toBeUndefined();
  });

  it('has a fix only when there is one way to count', async () => {
    const flat = await totalOf('Total tasks: 9\n\n- [ ] 1. Store\n- [ ] 2. Show\n');
    expect(flat.fix).toMatchObject([{ replacement: '2' }]);
    const nested = await totalOf('Total tasks: 9\n\n- [ ] 1. Store\n  - [ ] 1.1 Write\n- [ ] 2. Show\n');
    expect(nested.message).toBe('this says 9 tasks, and there are 3');
    expect(nested.fix).toBeUndefined();
  });
});

describe('tasks that are ticked over open subtasks', () => {
  const ticked = (count) =>
    Array.from({ length: count }, (_, at) => `- [x] ${at + 1}. Part\n  - [ ] ${at + 1}.1 Step\n`).join('');
  const severities = async (copy, ...args) => (await found(copy, 'status/', ...args)).map((line) => line.split(' ')[0]);

  it('are one warning from three on, unless the severity is configured', async () => {
    expect(await severities(feature(TWO, ticked(2)))).toEqual(['warning', 'warning']);
    const copy = feature(TWO, ticked(3));
    expect(await severities(copy)).toEqual(['warning', 'note', 'note']);
    copy.write({ 'tracelint.config.yaml': 'version: 1\nrules: { status/conflict: warning }\n' });
    expect(await severities(copy)).toEqual(['warning', 'warning', 'warning']);
  });

  it('draw a warning for a new one that a baseline does not know', async () => {
    const copy = feature(TWO, ticked(3));
    await copy.run('--baseline', 'known.json', '--update-baseline');
    copy.write({ [`${ROOT}tasks.md`]: ticked(4) });
    expect(await found(copy, 'status/', '--baseline', 'known.json')).toEqual(['warning status/conflict tasks.md:7 4']);
  });

  it('do not include a task that was put in between two others', async () => {
    expect(await severities(feature(TWO, '- [x] Task 1: Link\n- [ ] Task 1.5: More\n- [ ] Task 2: Log\n'))).toEqual([]);
  });
});
