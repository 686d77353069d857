import { existsSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { fixture, project } from '../support/project.js';
import { RESULTS, workspace } from './workspace.js';

async function report(files, ...args) {
  const outcome = await files.run('report', '--output', 'out/report.html', ...args);
  const html = files.read('out/report.html');
  const { workspaces } = JSON.parse(/<script type="application\/json" id="data">(.*?)<\/script>/s.exec(html)[1]);
  return { ...outcome, html, workspaces };
}

describe('report', () => {
  test('writes the page whatever the verdict, and exits as check does', async () => {
    const failed = await report(fixture('broken'));
    expect(failed).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Wrote out\/report.html\nFAIL /),
    });
    expect((await report(fixture('library-loans'))).code).toBe(0);
  });

  test('gives the same bytes again, with no path of the machine', async () => {
    const files = fixture('broken');
    const { html } = await report(files);
    expect((await report(files)).html).toBe(html);
    expect(html).not.toContain(files.root);
  });

  test('takes a baseline and a limit on warnings', async () => {
    const files = fixture('broken');
    await files.run('check', '--baseline', 'known.json', '--update-baseline');
    expect(await report(files, '--baseline', 'known.json')).toMatchObject({ code: 0, workspaces: [{ findings: [] }] });
    const warned = fixture('password-reset');
    warned.edit('.team/spec-lite.md', '| AC-001 | API', '| AC-1 | API');
    expect(await report(warned, '--max-warnings', '0')).toMatchObject({
      code: 1,
      html: expect.stringContaining('(--max-warnings 0)'),
    });
  });

  test('puts each finding on the item that it stands in', async () => {
    const [{ findings, items }] = (await report(fixture('broken'))).workspaces;
    const holders = Object.fromEntries(findings.map(({ rule, item }) => [rule, items[item]?.id]));
    expect(holders).toMatchObject({ 'id/gap': 'AC-004', 'id/undefined': 'TC-003' });
    const files = fixture('password-reset');
    files.edit('.team/spec-lite.md', '## Test cases', 'See AC-077.\n\n## Test cases');
    expect((await report(files)).workspaces[0].findings.map(({ item }) => item)).toEqual([undefined]);
  });

  test('cuts a long source line around its span', async () => {
    const files = project(workspace());
    files.edit('.team/testcases.md', '| AC-003 | API', `| ${'x '.repeat(5000)}AC-033${' y'.repeat(5000)} | API`);
    const { parts } = (await report(files)).workspaces[0].findings.find(({ rule }) => rule === 'id/undefined');
    expect(parts).toEqual([expect.stringMatching(/^….{80}$/), 'AC-033', expect.stringMatching(/^.{119}…$/)]);
  });

  test('holds test status from results', async () => {
    const [{ items }] = (await report(project({ ...workspace(), 'junit.xml': RESULTS }), '--results', '*.xml'))
      .workspaces;
    const statuses = Object.fromEntries(items.map(({ id, status }) => [id, status]));
    expect(statuses).toMatchObject({ 'TC-001': 'passed', 'TC-002': 'failed', 'AC-003': 'failed', 'G-002': 'failed' });
  });

  test('shows no status until some test names an item', async () => {
    const files = fixture('broken');
    const statuses = async () =>
      (await report(files)).workspaces[0].items.filter(({ id }) => id.startsWith('TC')).map(({ status }) => status);
    expect(await statuses()).toEqual([undefined, undefined, undefined]);
    files.write({ 'test/rooms.test.js': "test('TC-001 books', () => {});\n" });
    expect(await statuses()).toEqual(['written', 'absent', 'absent']);
  });

  test.each(['library-loans', 'kiro-book-holds', 'spec-kit-reading-list'])(
    'traces with each goal of %s what the matrix does',
    async (name) => {
      const files = fixture(name);
      const [{ items, kinds }] = (await report(files)).workspaces;
      const table = (await files.run('matrix')).stdout.split('\n').filter((line) => line.startsWith('| '));
      const [header, , ...rows] = table.map((line) => line.slice(2, -2).split(' | '));
      const columns = kinds.map(({ name }) => header.indexOf(name));
      const goals = items.filter(({ kind, row }) => row && kinds[kind].role === 'goal');
      expect(goals).not.toEqual([]);
      for (const { id, row } of goals) {
        const traced = row.traced.map((index) => items[index]);
        const cells = rows.find(([first]) => first === id);
        for (const [kind, column] of columns.entries()) {
          const ids = traced.flatMap((each) => (each.kind === kind ? each.id : []));
          if (column > 0) expect(ids.join(', ') || '-', id).toBe(cells[column]);
        }
      }
    },
  );

  test('is written even when the matrix is too large to list, and says so', async () => {
    const limit = vi.spyOn(LIMITS, 'matrixEntries', 'get').mockReturnValue(10);
    onTestFinished(() => limit.mockRestore());
    expect((await report(project(workspace()))).workspaces[0].refusal).toContain('over 10 IDs');
  });

  test('leaves out a definition that only repeats its title', async () => {
    const [{ items }] = (await report(project(workspace()))).workspaces;
    const definitions = Object.fromEntries(items.map(({ id, definition }) => [id, definition?.[0][0]]));
    expect(definitions).toMatchObject({ 'G-001': undefined, 'AC-001': 'dl', 'DEC-001': 'ul', 'TASK-001': 'pre' });
  });

  test('repeats no secret, from a spec or from the name of a test', async () => {
    const url = 'postgres://ann:q7Lm2Xv9Rt4w@db.internal/x';
    const files = project({ ...workspace(), 'junit.xml': RESULTS.replace('books', url) });
    files.edit('.team/spec.md', 'Book a room', `Use ${url}`);
    const { html } = await report(files, '--results', 'junit.xml');
    expect(html).toContain('db.internal');
    expect(html).not.toContain('q7Lm2Xv9Rt4w');
  });

  test.each([
    [[], '--output'],
    [['--output', ''], 'names no file'],
    [['--output', '.team/spec-lite.md'], 'would put HTML in a Markdown file'],
    [['--output', '.team'], 'cannot write'],
    [['--output', 'report.html', 'nowhere'], 'no such file'],
  ])('refuses %j', async (args, message) => {
    const files = fixture('broken');
    expect(await files.run('report', ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(files.path('report.html'))).toBe(false);
    expect(files.read('.team/spec-lite.md')).toMatch(/^# /);
  });
});
