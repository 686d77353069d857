import { chmodSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compatible } from '../../src/edit/changes.js';
import { brief, fixture, project } from '../support/project.js';
import { runsOf } from '../support/runs.js';
import { casesCiting, SPEC, shop, snapshot, specWith } from './workspace.js';

test.each([
  ['ac-001', 'AC-001'],
  ['AC_1、AC–002', 'AC-001、AC-002'],
  ['AC-1,2,5', 'AC-001,002,005'],
  ['AC-1~3', 'AC-001~003'],
  ['AC-001~ac-3/5', 'AC-001~AC-003/005'],
  ['[ac-001](#ac-001)', '[AC-001](#ac-001)'],
  ['ac-77', 'ac-77'],
])('--fix writes %s as %s', async (before, after) => {
  const folder = shop(casesCiting(before));
  await folder.run('--fix');
  expect(folder.read(SPEC)).toBe(specWith(casesCiting(after)));
});

test.each([
  casesCiting('AC-1, 2 browsers'),
  casesCiting('AC-1~3 次'),
  casesCiting('AC-1, 2-step login'),
  casesCiting('AC-1, 100 users'),
  casesCiting('AC-002 in ac_1.py'),
  'The shop opens after the G-1 summit, and AC-1, 2 of which are late.\n',
])('--fix changes no prose in %j', async (text) => {
  const folder = shop(text);
  await folder.run('--fix');
  expect(folder.read(SPEC)).toBe(specWith(text));
});

test('--fix keeps every other byte and the mode, and reports what is left', async () => {
  const saved = (cell) =>
    `\ufeff${specWith(`ghp_${'a1B2'.repeat(9)} 😀\n\n${casesCiting(cell)}`).replaceAll('\n', '\r\n')}`;
  const folder = project({ [SPEC]: saved('ac-1, ac-2, AC-077') });
  chmodSync(folder.path(SPEC), 0o600);
  const { code, stdout } = await folder.run('--fix');
  expect(folder.read(SPEC)).toBe(saved('AC-001, AC-002, AC-077'));
  expect(statSync(folder.path(SPEC)).mode & 0o777).toBe(0o600);
  expect(stdout).toContain('Fixed 2 findings in 1 file');
  expect(stdout).toContain('id/undefined');
  expect(stdout).not.toContain('id/format');
  expect(code).toBe(1);
});

test('--fix writes no file when there is nothing to fix, and never closes a gap', async () => {
  const folder = shop('');
  folder.edit(SPEC, 'AC-009', 'AC-011');
  const { ino } = statSync(folder.path(SPEC));
  expect(brief(await folder.check('--fix'), 'id/')).toEqual([`error id/gap ${SPEC}:19 AC-009`]);
  expect(statSync(folder.path(SPEC)).ino).toBe(ino);
});

test('--fix leaves what is suppressed or switched off', async () => {
  const suppressed = shop(casesCiting('ac-1 <!-- tracelint-disable-line id/format -->'));
  const off = shop(casesCiting('ac-1'), { 'tracelint.config.yaml': 'version: 1\nrules:\n  id/format: off\n' });
  for (const folder of [suppressed, off]) {
    await folder.check('--fix');
    expect(folder.read(SPEC)).toContain('| ac-1 ');
  }
});

test.each(['--staged', '--watch'])('--fix is refused with %s', async (flag) => {
  const { code, stderr } = await shop('').run('--fix', flag);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`${flag} cannot be used with --fix`)]);
});

test('of two fixes that overlap, the later waits whole', () => {
  const edit = (start, end) => ({ file: '/a', start, end, replacement: 'x' });
  const groups = [[edit(0, 4)], [edit(3, 6), edit(20, 22)], [edit(4, 5)], [edit(4, 4)]];
  expect(compatible(groups)).toEqual([groups[0], groups[2]]);
});

test('fixes settle, change no item or link, and bring no new finding', async () => {
  const folder = fixture('library-loans');
  const clean = Object.fromEntries(Object.keys(snapshot(folder)).map((name) => [name, folder.read(name)]));
  const slips = [
    (id) => id.toLowerCase(),
    (id) => id.replace('-', '_'),
    (id) => id.replace('-', '–'),
    (id) => id.replace(/(?<=[-~])0+/g, ''),
    (id) => id.replace(/-0+/, '-').replace(/~0*(\d+)/, ',$1'),
  ];
  const meaning = async () => {
    const [{ items, links }] = (await folder.graph()).workspaces;
    return { items: items.map(({ id }) => id), links: links.map(({ from, to }) => `${from} ${to}`).sort() };
  };
  const choices = fc.array(fc.nat(3 * slips.length), { minLength: 7, maxLength: 23 });
  let fixed = 0;
  await fc.assert(
    fc.asyncProperty(choices, fc.constantFrom('\n', '\r\n'), fc.boolean(), async (picks, lineEnd, hasMark) => {
      let nth = 0;
      const slip = (id) => slips[picks[nth++ % picks.length]]?.(id) ?? id;
      for (const [name, text] of Object.entries(clean)) {
        const spoiled = text.replace(/\b(?:G|NFR|AC|API|TC-[A-Z]+)-\d+(?:~\d+)?/g, slip).replaceAll('\n', lineEnd);
        folder.write({ [name]: (hasMark ? '\ufeff' : '') + spoiled });
      }
      const [before, found] = [await meaning(), await folder.check()];
      fixed += found.findings.filter(({ fix }) => fix).length;
      const left = await folder.check('--fix');
      expect(left.findings.filter(({ fix }) => fix)).toEqual([]);
      expect(brief(found)).toEqual(expect.arrayContaining(brief(left)));
      expect(await meaning()).toEqual(before);
      const settled = snapshot(folder);
      await folder.check('--fix');
      expect(snapshot(folder)).toEqual(settled);
    }),
    { seed: 6, numRuns: runsOf(25) },
  );
  expect(fixed).toBeGreaterThan(10 * runsOf(25));
});
