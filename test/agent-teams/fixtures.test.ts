import { describe, expect, it } from 'vitest';
import { brief, fixture } from '../support/project.js';

const SPEC = '.team/spec.md';
const TESTS = '.team/testcases.md';
const errorsOf = (result) => brief(result).filter((finding) => finding.startsWith('error'));

describe('a correct workspace', () => {
  it.each([
    ['library-loans', 'L', { G: 3, NFR: 1, A: 1, D: 1, R: 2, DEC: 3, AC: 16, API: 3, TC: 30, TASK: 3 }],
    ['password-reset', 'M', { G: 1, NFR: 1, R: 1, AC: 6, API: 2, TC: 10, TASK: 2 }],
    ['due-date-badge', 'S', { AC: 4, TASK: 1 }],
    ['fix-typo', 'S+', { AC: 2, TASK: 1 }],
  ])('%s is clean as it is and at gates 1 to 3', async (name, grade, counts) => {
    const folder = fixture(name);
    for (const args of [[], ['--phase', '1'], ['--phase', '2'], ['--phase', '3']]) {
      const result = await folder.check(...args);
      expect(brief(result)).toEqual([]);
      expect(result.code).toBe(0);
      expect(result.workspaces[0].grade).toBe(grade);
      expect(result.workspaces[0].counts).toEqual(counts);
    }
  });

  it('is clean in phase 1, with criteria and nothing else', async () => {
    const folder = fixture('library-loans');
    for (const name of ['design.md', 'contracts.md', 'traceability.md', 'tasks', 'reviews', 'handoffs'])
      folder.remove(`.team/${name}`);
    folder.edit(TESTS, /## 2\. 测试用例[\s\S]*/, '');
    folder.edit(SPEC, 'developing', 'draft');
    for (const args of [[], ['--phase', '1']])
      expect(await folder.check(...args)).toMatchObject({ code: 0, findings: [], workspaces: [{ phase: 1 }] });
  });
});

describe('one planted fault gives one error, on its line', () => {
  it.each([
    ['id/undefined', TESTS, '| TC-LOAN-0002 | AC-001', '| TC-LOAN-0002 | AC-031', 'AC-031'],
    ['id/undefined', TESTS, '| AC-002 | G-001', '| AC-002 | G-009', 'G-009'],
    ['id/undefined', '.team/tasks/task-002.md', '[task-001]', '[task-007]', 'TASK-007'],
    ['id/undefined', '.team/tasks/task-002.md', '[API-002]', '[API-002, API-020]', 'API-020'],
    ['id/undefined', '.team/traceability.md', 'AC-011~015', 'AC-011~015, AC-044', 'AC-044'],
    ['id/orphan', TESTS, '| AC-002 | G-001', '| AC-002 | -', 'AC-002'],
    ['id/orphan', TESTS, '| AC-002 | G-001', '| AC-002 | AC-001', 'AC-002'],
    ['id/orphan', TESTS, '| TC-LOAN-0002 | AC-001', '| TC-LOAN-0002 | -', 'TC-LOAN-0002'],
    ['id/duplicate', SPEC, '\n- D-001', '\n- A-001: 另一条假设\n- D-001', 'A-001', 1],
    ['id/gap', SPEC, '\n- D-001', '\n- A-003: 另一条假设\n- D-001', 'A-002', 1],
    ['doc/markup', SPEC, '\n## 2. 接口契约', '\n<<<<<<< HEAD\n=======\n>>>>>>> other\n\n## 2. 接口契约', undefined, 1],
    ['doc/secret', SPEC, '见 contracts.md。', `令牌 ghp_${'k3Xq9Zr7Lm'.repeat(3)}p0Tv5W`],
    ['handoff/value', '.team/handoffs/task-001.md', 'DONE', 'FINISHED', 'TASK-001'],
    ['handoff/contradiction', '.team/reviews/phase-gate-1-to-2.md', '.team/spec.md', '.team/gone.md'],
  ])('%s in %s: %s → %s', async (rule, file, from, to, id = undefined, below = 0) => {
    const folder = fixture('library-loans');
    const line = folder.edit(file, from, to) + below;
    const { code, findings } = await folder.check();
    expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
      { rule, file, line, ...(id && { id }) },
    ]);
    expect(code).toBe(1);
  });

  it('a chapter that is gone', async () => {
    const folder = fixture('library-loans');
    folder.edit(SPEC, /## 6\. 变更记录[\s\S]*/, '');
    expect(errorsOf(await folder.check())).toEqual([`error doc/section ${SPEC}:1`]);
  });

  it('an unreadable file, while the others are still checked', async () => {
    const folder = fixture('library-loans').write({ [SPEC]: Buffer.from([0x23, 0x20, 0xc4, 0xe3, 0xba, 0xc3]) });
    expect(errorsOf(await folder.check())).toEqual([`error doc/unreadable ${SPEC}:1`]);
    const line = folder.edit(TESTS, '| TC-LOAN-0002 | AC-001', '| TC-LOAN-0002 | AC-031');
    expect(errorsOf(await folder.check())).toContain(`error id/undefined ${TESTS}:${line} AC-031`);
  });
});

it('the broken example has a gap, an undefined ID and too little coverage', async () => {
  expect(errorsOf(await fixture('broken').check())).toEqual([
    'error coverage/threshold .team/spec-lite.md:16',
    'error id/gap .team/spec-lite.md:16 AC-003',
    'error id/undefined .team/spec-lite.md:33 AC-040',
  ]);
});

describe('a task at gate 4', () => {
  const TASK = '.team/tasks/task-001.md';
  const errorsWith = async (from, to) => {
    const folder = fixture('due-date-badge');
    folder.edit(TASK, /\[ \]/g, '[x]');
    folder.edit(TASK, from, to);
    return errorsOf(await folder.check('--phase', '4'));
  };

  it('is unfinished whatever the letter case of its keys, or the blank lines above them', async () => {
    expect(await errorsWith('status:', 'Status:')).toEqual([`error task/unfinished ${TASK}:6 TASK-001`]);
    expect(await errorsWith('---', '\n---')).toEqual([`error task/unfinished ${TASK}:7 TASK-001`]);
  });

  it('draws one error for a status outside the set', async () => {
    expect(await errorsWith('in_progress', 'nearly')).toEqual([`error task/front-matter ${TASK}:6 TASK-001`]);
  });
});
