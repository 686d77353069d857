import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { PAST_THE_LIMITS } from '../../bench/past-the-limits.mjs';
import { criteria, numbered, team, testcases, times } from '../support/agent-teams.js';
import { CLI, fixture } from '../support/project.js';

it.each(PAST_THE_LIMITS)('$name: a clear error in a 512 MB heap', ({ file, content, says }) => {
  const { root } = fixture('password-reset').write({ [file]: content() });
  const args = ['--max-old-space-size=512', CLI, '--format', 'json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  const { findings, workspaces } = JSON.parse(stdout);
  expect(findings).toContainEqual(
    expect.objectContaining({ severity: 'error', file, message: expect.stringContaining(says) }),
  );
  expect(workspaces[0].counts.AC).toBe(6);
});

it('reads an item whose title is 50,000 open brackets', async () => {
  const result = await team({ 'testcases.md': testcases(`- AC-001: G-001 ${'['.repeat(50_000)}`) }).check();
  expect(result).toMatchObject({ code: 0, workspaces: [{ counts: { AC: 1 } }] });
});

const withOrphans = (count) =>
  team({ 'testcases.md': testcases(criteria(...times(count, (n) => `${numbered('AC', n)} | - | Rule`))) });

it('prints 1,000 findings, counts the rest, and keeps all in JSON', async () => {
  const folder = withOrphans(1500);
  const { stdout } = await folder.run();
  expect(stdout.match(/^error\[/gm)).toHaveLength(1000);
  expect(stdout).toMatch(/50\d findings not shown/);
  expect((await folder.check()).findings.filter(({ rule }) => rule === 'id/orphan')).toHaveLength(1500);
});

it('stays quiet, and keeps its exit code, when the pipe closes', () => {
  const script = 'set -o pipefail; "$0" "$1" --format json | head -n 1';
  const result = spawnSync('bash', ['-c', script, process.execPath, CLI], {
    cwd: withOrphans(1500).root,
    encoding: 'utf8',
  });
  expect(result).toMatchObject({ status: 1, stdout: '{\n', stderr: '' });
});
