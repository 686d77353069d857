import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CORPUS } from '../support/corpus.js';
import { json } from '../support/project.js';

async function check(name, ...args) {
  const { code, workspaces, findings } = await json(join(CORPUS, 'agent-teams', name), args);
  const [{ counts, coverage }] = workspaces;
  const shares = Object.fromEntries(
    coverage.map(({ from, to, covered, total }) => [`${from}→${to}`, `${covered}/${total}`]),
  );
  return { code, counts, shares, of: (rule) => findings.filter((finding) => finding.rule === rule) };
}
const ids = (findings) => findings.map(({ id }) => id);

it('crud', async () => {
  const { counts, shares, of } = await check('crud');
  expect(counts).toMatchObject({ G: 4, NFR: 1, A: 1, D: 1, R: 1, API: 4, AC: 9, TC: 10 });
  expect(shares['AC→TC']).toBe('9/9');
  expect(ids(of('coverage/uncovered'))).toContain('NFR-001');
  expect(ids(of('id/undefined'))).toContain('TC-001');
});

it('report-query', async () => {
  const { counts, shares, of } = await check('report-query');
  expect(counts).toMatchObject({ G: 2, R: 2, API: 2, AC: 8, TC: 10 });
  expect(shares['AC→TC']).toBe('8/8');
  expect(ids(of('id/undefined'))).toContain('TC-001');
});

it('scaffold-L', async () => {
  const { counts, shares, of } = await check('scaffold-L');
  expect(counts).toMatchObject({ G: 3, NFR: 2, AC: 2, TC: 3 });
  expect(shares).toMatchObject({ 'G→AC': '1/3', 'AC→TC': '1/2' });
  expect(of('coverage/threshold').map(({ message }) => message.split(' ')[0])).toEqual(
    expect.arrayContaining(['G→AC', 'AC→TC']),
  );
  expect(ids(of('id/undefined'))).toEqual(expect.arrayContaining(['AC-003', 'TC-MOD-0004']));
  expect(ids(of('coverage/uncovered'))).toContain('R-001');
  expect(of('doc/placeholder')).not.toEqual([]);
});

it('scaffold-M', async () => {
  const { of } = await check('scaffold-M');
  expect(of('doc/placeholder')).not.toEqual([]);
  expect(of('id/duplicate')).toEqual([]);
  expect(of('doc/missing').filter(({ message }) => /spec\.md|design\.md/.test(message))).toEqual([]);
});

it('scaffold-Splus', async () => {
  const { code, counts, of } = await check('scaffold-Splus');
  expect({ code, tasks: counts.TASK }).toEqual({ code: 0, tasks: 1 });
  expect(of('doc/placeholder')).not.toEqual([]);
  expect((await check('scaffold-Splus', '--phase', '1')).code).toBe(1);
});
