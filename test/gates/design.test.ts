import { describe, expect, it } from 'vitest';
import { someCriteria, team, testcases, times } from '../support/agent-teams.js';
import { brief, fixture, project } from '../support/project.js';
import { taskFile, tasks } from './support.js';

const MATRIX = '.team/traceability.md';

describe('decision/self-review', () => {
  it.each([
    ['- **自审核清单**:\n  - [x] 可回滚\n  - [ ] 够简单\n  - [ ] 有边界', ['error 5']],
    ['#### Self-review\n\n1. [X] Reversible\n\n#### Follow-ups\n\n- [ ] Tell support', []],
    ['- [ ] Option A\n- [x] Option B\n\n自审：\n\n- [x] 可回滚', []],
    ['**Self-review**\n\n- [x] Reversible\n\n**Later**\n\n- [ ] Tell support', []],
    ['Self-review:\n\n- [x] **Scope**: small\n- **Money**\n- [ ] **Cost**: known', ['error 7']],
    ['| Check | Done |\n|---|---|\n| Reversible | [ ] |', ['error 5']],
    ['- [x] Reversible\n\n```\n- [ ] An example\n```', []],
    ['We keep rows.', ['warning 1']],
  ])('reads %j', async (body, expected) => {
    const design = `### DEC-001: Rows for G-001\n\n${body}\n\n## Notes\n\n- [ ] Not a decision's\n`;
    const { findings } = await team({ 'design.md': design }).check();
    expect(
      findings.filter(({ rule }) => rule === 'decision/self-review').map(({ severity, line }) => `${severity} ${line}`),
    ).toEqual(expected);
  });

  it('rests for a retired decision, and before phase 2', async () => {
    const folder = team({ 'design.md': '### DEC-001: [废弃] Old\n\n- [ ] A\n\n### DEC-002: New\n\n- [ ] A\n' });
    expect(brief(await folder.check(), 'decision/')).toEqual(['error decision/self-review .team/design.md:7 DEC-002']);
    expect(brief(await folder.check('--phase', '1'), 'decision/')).toEqual([]);
  });
});

describe('matrix/*', () => {
  const withEdit = async (from, to) => {
    const folder = fixture('library-loans');
    const line = folder.edit(MATRIX, from, to);
    return (await folder.check()).findings.map(
      (each) => `${each.severity} ${each.rule} ${each.id ?? ''}${each.line === line ? '@' : ''}`,
    );
  };

  it.each([
    [/\| G-002 .*\n/, '', ['error matrix/incomplete G-002']],
    [/\| G-002 .*\n/, '| <!-- G-002 --> |\n', ['error matrix/incomplete G-002']],
    [/\| NFR-001 .*\n/, '', ['warning matrix/incomplete NFR-001']],
    ['AC-001~005', 'AC-001~008', ['warning matrix/stale AC-006@']],
    ['TC-LOAN-0001~0009', 'TC-LOAN-0001~0010', ['warning matrix/stale TC-LOAN-0010@']],
    ['TASK-002', 'TASK-003', ['warning matrix/stale TASK-003@']],
    ['AC-001~005', 'AC-001', []],
    ['AC-001~005', 'AC-099', ['error id/undefined AC-099@']],
    ['TASK-002 | ✅', 'TASK-002 | TASK-001 完成后开始', []],
    ['| G-003 |', '| G-003 | AC-011 | - | - | - |\n| |', []],
  ])('a row changed from %s to %j', async (from, to, expected) => {
    expect(await withEdit(from, to)).toEqual(expected);
  });

  it.each([
    ['- AC→TC: 15/16 (93%)', 1],
    ['- AC -> TC 覆盖率：16/16（90%）', 1],
    ['- **AC→TC**: 80%', 1],
    ['\n| Link | Aim | Now |\n|---|---|---|\n| AC→TC | 80% | 12/16 |\n', 1],
    ['\n| Link | Aim | Now |\n|---|---|---|\n| AC→TC | 80% | 100% |\n', 0],
    ['- AC→TC: at least 80%', 0],
    ['- AC→TC ≥ 80%', 0],
    ['- G→AC: 4/4 (100%), AC→TC: 16/16', 0],
    ['- G→AC→TC is checked on 2026/03/02', 0],
  ])('the figure %j is %i warnings', async (figure, count) => {
    expect(await withEdit('- AC→TC: 16/16 (100%)', figure)).toHaveLength(count);
  });

  it('leaves a criterion with no goal to id/orphan', async () => {
    const folder = fixture('library-loans');
    folder.edit('.team/testcases.md', '| AC-002 | G-001 |', '| AC-002 | - |');
    expect(
      (await folder.check()).findings.map(({ rule }) => rule).filter((rule) => /^(?:id|matrix)/.test(rule)),
    ).toEqual(['id/orphan']);
  });
});

describe('grade/mismatch', () => {
  const messages = async (folder, ...args) =>
    (await folder.check(...args)).findings
      .filter(({ rule }) => rule === 'grade/mismatch')
      .map(({ message }) => message);
  const files = (count) => `files: [${times(count, (n) => `f${n}.ts`)}]`;

  it('counts criteria', async () => {
    expect(await messages(team({ 'testcases.md': testcases(someCriteria(14)) }))).toEqual([]);
    expect(await messages(team({ 'testcases.md': testcases(someCriteria(15)) }))).toEqual([
      'the grade is M (spec.md), but 15 criteria call for L',
    ]);
  });

  it('counts distinct files and developer roles, and names the highest grade reached', async () => {
    expect(await messages(tasks(`grade: S\n${files(5)}\nassignee: ios-dev`, `${files(5)}\nassignee: tester`))).toEqual(
      [],
    );
    expect(await messages(tasks(`grade: S\n${files(16)}\nassignee: ios-dev`, 'owner: backend-dev'))).toEqual([
      'the grade is S (task-001.md), but 16 changed files, 2 developer roles call for L',
    ]);
  });

  it('names each other grade once, and a grade that is none', async () => {
    const folder = tasks('grade: S', 'grade: S').write({ '.team/.grade': 's+\r\n' });
    expect(await messages(folder)).toEqual(['tasks/task-001.md says grade S, but .grade says S+, which applies']);
    folder.write({ '.team/.grade': 'XL\n' });
    expect(await messages(folder)).toEqual(['"XL" in .grade is not a grade, so S applies']);
  });
});

describe('a task below grade M', () => {
  it.each([
    ['# Fix it\n\nJust do.\n\n## 变更范围\n\n- [ ] `a.ts`\n', 1],
    ['# Fix it\n\n## 验收标准\n\n1. 页面显示正确\n', 0],
    ['# Fix it\n\n## Acceptance criteria\n\nThe page is right.\n', 0],
    ['# Fix it\n\n## Acceptance criteria\n\n<!-- later -->\n', 1],
    ['# Fix it\n\n- [ ] The page is right\n', 0],
  ])('needs criteria at gate 1: %j exits %i', async (text, code) => {
    expect((await project({ [taskFile(1)]: text }).check('--phase', '1')).code).toBe(code);
  });
});
