import { describe, expect, it } from 'vitest';
import { cases, criteria, someCriteria, spec, table, team, testcases } from '../support/agent-teams.js';
import { brief } from '../support/project.js';

const graphOf = async (files) => (await team(files).graph()).workspaces[0];
const idFindings = async (files) => brief(await team(files).check(), 'id/');

describe('definitions', () => {
  it.each([
    '### AC-001: Renewing adds 14 days\n\nServes G-001.',
    '#### **AC-001** 续借\n\n- **关联需求**：G-001',
    '- AC-001: Renewing adds 14 days (G-001)',
    '1. `AC-001`：续借（G-001）',
    '- [ ] [AC-001](#renew) — Renewing, for G-001',
    '**AC-001**: Renewing adds 14 days, for G-001.',
    table('描述 | 关联 G | 编号', '续借 | G-001 | **AC-001**'),
    table('id | Given | When | Then | GOALS', 'ＡＣ－００１ | a loan | renewed | 14 more days | `G-001`'),
    'ID | Goal\n--- | ---\nAC-001 | G-001',
    `\`\`\`mermaid\ngraph TD\n\`\`\`\n${criteria('AC-001 | G-001 | Renewing')}`,
  ])('reads %j', async (text) => {
    const { items, links } = await graphOf({ 'testcases.md': testcases(text) });
    expect(items.map(({ id }) => id)).toEqual(['G-001', 'AC-001']);
    expect(links.map(({ from, to }) => [from, to])).toEqual([['AC-001', 'G-001']]);
  });

  it('lets a second form restate an item, and adds its links', async () => {
    const text = `${criteria('AC-001 | - | Renewing')}\n### AC-001: Renewing\n\nServes G-001.\n`;
    expect(await idFindings({ 'testcases.md': testcases(text) })).toEqual([]);
  });

  it('names both places of a duplicate, in two files too', async () => {
    const task = (id) => `---\nid: ${id}\n---\n\n- [ ] AC-001\n`;
    const { findings } = await team({
      'testcases.md': testcases(criteria('AC-001 | G-001 | A', 'AC-001 | G-001 | B')),
      'tasks/task-001.md': task('task-001'),
      'tasks/task-001-again.md': task('task-001'),
    }).check();
    const places = findings
      .filter(({ rule }) => rule === 'id/duplicate')
      .map((finding) => [finding, ...finding.related].map(({ file, line }) => `${file}:${line}`).sort());
    expect(places.sort()).toEqual([
      ['.team/tasks/task-001-again.md:2', '.team/tasks/task-001.md:2'],
      ['.team/testcases.md:5', '.team/testcases.md:6'],
    ]);
  });

  it('defines nothing in a matrix or a change log', async () => {
    const text = `${testcases(someCriteria(1))}\n## Coverage matrix\n\n${criteria('AC-001 | G-001 | Again')}\n## Change log\n\n- AC-001 reworded\n`;
    expect(await idFindings({ 'testcases.md': text })).toEqual([]);
  });

  it("lets a kind's own file win over spec-lite.md", async () => {
    const { items } = await graphOf({
      'spec-lite.md': `## Acceptance criteria\n\n${someCriteria(1)}`,
      'testcases.md': testcases(someCriteria(1)),
    });
    expect(items.filter(({ kind }) => kind === 'AC')).toMatchObject([{ file: '.team/testcases.md' }]);
  });
});

describe('references', () => {
  const cited = async (cell) => {
    const { links } = await graphOf({ 'testcases.md': testcases(someCriteria(9), cases(`TC-001 | ${cell} | T | Ok`)) });
    return links.filter(({ from }) => from === 'TC-001').map(({ to }) => to.replace('AC-00', ''));
  };

  it.each([
    ...[',', '，', '、', '/', ' ', '<br>', '; '].map((separator) => [`AC-005${separator}AC-006`, '5 6']),
    ...['~', '～', '–', '..', '到', ' to ', ' through '].map((mark) => [`AC-001${mark}AC-003`, '1 2 3']),
    ['AC-001~003', '1 2 3'],
    ['AC-001–003', '1 2 3'],
    ['`AC-001` ~ `AC-003`', '1 2 3'],
    ['AC-001,002', '1 2'],
    ['AC-001~003,008', '1 2 3 8'],
    ['AC-001, 2 retries', '1'],
    ['见AC-001的说明', '1'],
    ['AC-003a', '3a'],
    ['AC-001 SHA-256 AC-xxx G-{NNN} TC-*', '1'],
    ['ac-001, AC_002, AC–003, AC-4', '1 2 3 4'],
  ])('reads %s as %s', async (cell, numbers) => {
    expect((await cited(cell)).join(' ')).toBe(numbers);
  });

  it('keeps the two styles of test case apart', async () => {
    const files = {
      'testcases.md': testcases(someCriteria(1), cases('TC-E2E-0001 | AC-001 | T | Ok')),
      'tasks/task-001.md': '---\ntest_ref: [TC-E2E-0001, TC-001]\n---\n\n- [ ] AC-001\n',
    };
    expect(await idFindings(files)).toEqual(['error id/undefined .team/tasks/task-001.md:2 TC-001']);
  });

  it('only warns of an undefined ID in prose, and takes no loose spelling there', async () => {
    const files = {
      'spec.md': spec('- G-001: Renew\n\nThis replaces AC-077, from day D-1 on.'),
      'testcases.md': testcases(someCriteria(1)),
    };
    expect(await idFindings(files)).toEqual(['warning id/undefined .team/spec.md:9 AC-077']);
  });

  it('reports a skipped number once', async () => {
    const rows = someCriteria(16).replace(/\| AC-003 .*\n/, '');
    expect(await idFindings({ 'testcases.md': testcases(rows) })).toEqual(['error id/gap .team/testcases.md:7 AC-003']);
  });

  it('numbers test cases within their module, and only warns of a gap there', async () => {
    const rows = cases(...['TC-A-0001', 'TC-B-0001', 'TC-B-0003'].map((id) => `${id} | AC-001 | T | Ok`));
    expect(await idFindings({ 'testcases.md': testcases(someCriteria(1), rows) })).toEqual([
      'warning id/gap .team/testcases.md:14 TC-B-0002',
    ]);
  });
});
