import { describe, expect, test } from 'vitest';
import { VERSION } from '../../src/app/version.js';
import { fixture, project } from '../support/project.js';
import { goalsTitled, workspace } from './workspace.js';

describe('matrix', () => {
  test("has a row for each goal, and a shared contract brings no other goal's tests into it", async () => {
    expect((await project(workspace()).run('matrix')).stdout).toBe(`| G | Title | AC | TC | TASK | DEC | API | Gaps |
| --- | --- | --- | --- | --- | --- | --- | --- |
| G-001 | Book a room | AC-001, AC-002 | TC-001 | TASK-001 | DEC-001 | API-001 | no TC: AC-002; no TASK: API-001 |
| G-002 | Cancel a booking | AC-003 | TC-002 | TASK-002 | - | API-001 | no TASK: API-001 |

- G→AC: 2/2 (100%)
- AC→TC: 2/3 (66.6%)
- API→TASK: 0/1 (0%)
- TC→TASK: 2/2 (100%)

Commit: none · Made by: tracelint ${VERSION}
`);
  });

  test('gives a row of its own to a criterion that serves no goal', async () => {
    const files = project(workspace());
    files.edit('.team/testcases.md', '| AC-003 | G-002', '| AC-003 | -');
    const { stdout } = await files.run('matrix');
    expect(stdout).toContain('| G-002 | Cancel a booking | - | - | - | - | - | no AC: G-002 |');
    expect(stdout).toContain('| AC-003 | Cancelling frees the room | - | TC-002 | TASK-002 |');
  });

  test('takes its columns from the dialect', async () => {
    const { stdout } = await fixture('kiro-book-holds').run('matrix');
    expect(stdout).toMatch(/^\| requirement \| Title \| criterion \|.* task \|/);
    expect(stdout).toContain('| 2 | Collect a held book | 2.1, 2.2 |');
  });

  test('keeps a title inside its cell, as text', async () => {
    const { stdout } = await project(goalsTitled(['a | b <img> @all'])).run('matrix');
    expect(stdout).toContain('| G-001 | a \\| b `<img>` `@all` |');
  });

  test('goes to a file on request, but never over a document', async () => {
    const files = fixture('broken');
    expect(await files.run('matrix', '--format', 'csv', '--output', 'm.csv')).toMatchObject({ code: 0, stdout: '' });
    expect(files.read('m.csv')).toBe((await files.run('matrix', '--format', 'csv')).stdout);
    expect((await files.run('matrix', '--output', '.team/spec-lite.md')).stderr).toContain('which this run reads');
  });

  test('refuses a workspace with nothing to trace', async () => {
    expect(await fixture('broken').write({ '.team/spec-lite.md': '# Rooms\n' }).run('matrix')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no goal or criterion'),
    });
  });

  test('refuses a matrix whose rows would repeat over a million IDs', async () => {
    const numbers = Array.from({ length: 1000 }, (_, index) => String(index + 1).padStart(3, '0'));
    const files = project({
      '.team/spec.md': numbers.map((number) => `- G-${number}: Goal\n`).join(''),
      '.team/testcases.md': `- AC-001: Serves ${numbers.map((number) => `G-${number}`).join(', ')}\n\n${numbers.map((number) => `- TC-${number}: Tests AC-001\n`).join('')}`,
    });
    expect(await files.run('matrix')).toMatchObject({ code: 2, stderr: expect.stringContaining('over 1,000,000 IDs') });
  });
});

describe('matrix --format csv', () => {
  const titleCell = async (title) => {
    const { stdout } = await project(goalsTitled([title])).run('matrix', '--format', 'csv');
    return /^"G-001",("(?:[^"]|"")*")/m.exec(stdout)[1];
  };

  test('starts with a byte order mark, ends lines with CRLF and keeps Chinese', async () => {
    const { stdout } = await fixture('broken').run('matrix', '--format', 'csv', '--lang', 'zh');
    const origin = `"无","","","tracelint ${VERSION}"\r\n`;
    expect(stdout).toBe(
      '\ufeff"G","标题","AC","TC","TASK","缺口","提交","工作树","提交日期","生成工具"\r\n' +
        `"G-001","员工可以预订空闲的会议室","AC-001, AC-002","TC-001, TC-002","TASK-001","",${origin}` +
        `"G-002","员工可以取消自己的预订","AC-004","","TASK-001","缺少 TC: AC-004",${origin}`,
    );
  });

  test.each([
    ['=SUM(A1:A2)', `"'=SUM(A1:A2)"`],
    ['+1 seat', `"'+1 seat"`],
    ['-2+3', `"'-2+3"`],
    ['@SUM(A1)', `"'@SUM(A1)"`],
    ['＝1+1', `"'＝1+1"`],
    ['a;=1+1', `"a;'=1+1"`],
    ['1.10', `"'1.10"`],
    ['say "a, b" = c', '"say ""a, b"" = c"'],
  ])('writes %s as text', async (title, cell) => {
    expect(await titleCell(title)).toBe(cell);
  });
});
