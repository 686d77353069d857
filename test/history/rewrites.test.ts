import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { REWRITES } from '../support/rewrites.js';
import { runsOf } from '../support/runs.js';
import { BY_NAME, branched, changeFindings, documentsOf, idsOf, LITE, rewrite, summaryOf } from './support.js';

const UNCHANGED = 'no change in the items compared';
const combination = fc
  .tuple(...REWRITES.map((group) => fc.option(fc.constantFrom(...Object.keys(group)), { freq: 2 })))
  .map((names) => names.filter(Boolean));
const numRuns = runsOf(5);

async function expectNoChange(folder, label) {
  const { stdout } = await folder.run('--since', 'main', '--format', 'markdown');
  expect(stdout, label).toContain(UNCHANGED);
  expect(stdout, label).not.toContain('(`change/');
}

describe.each([
  'library-loans',
  'password-reset',
  'due-date-badge',
  'kiro-book-holds',
  'spec-kit-reading-list',
  'openspec-renewals',
  'seed-library',
])('%s', (name) => {
  it('is not changed by any harmless rewrite', { timeout: 60_000 }, async () => {
    const folder = branched(name);
    // OpenSpec itself reads no heading with a full-width colon, so there that rewrite is not harmless.
    const harmless = Object.keys(BY_NAME).filter(
      (each) => !(name.startsWith('openspec') && each === 'full-width punctuation'),
    );
    const committed = documentsOf(folder);
    for (const each of harmless) {
      if (isDeepStrictEqual(documentsOf(await rewrite(folder, [each])), committed)) continue;
      await expectNoChange(folder, each);
      folder.write(committed);
    }
  });
});

it.each(['library-loans', 'password-reset'])('two layouts of %s are the same', { timeout: 60_000 }, async (name) => {
  await fc.assert(
    fc.asyncProperty(combination, combination, async (before, after) => {
      const folder = branched(name);
      folder.git('checkout', '--quiet', 'main');
      (await rewrite(folder, before)).commit();
      folder.git('restore', '--source=work', '.');
      await expectNoChange(await rewrite(folder, after), '');
    }),
    { seed: 7, numRuns },
  );
});

it('an edit is found under any rewrite', { timeout: 60_000 }, async () => {
  await fc.assert(
    fc.asyncProperty(combination, async (names) => {
      const folder = branched('password-reset');
      folder.edit(LITE, 'after 30 minutes', 'after 10 minutes');
      expect(await idsOf(await rewrite(folder, names), 'suspect')).toEqual(['TASK-002', 'TC-005', 'TC-006']);
    }),
    { seed: 7, numRuns },
  );
});

it('moving items within a file, or to another, changes nothing', async () => {
  const folder = branched('password-reset');
  const contracts = /### API-001[\s\S]*?(?=## Risks)/.exec(folder.read(LITE))[0];
  folder.edit(LITE, contracts, '');
  folder.edit(LITE, /(\| AC-001 .*\n)(\| AC-002 .*\n)/, '$2$1');
  folder.write({ '.team/contracts.md': `# Contracts\n\n${contracts}` });
  expect(await summaryOf(folder)).toBe(UNCHANGED);
});

it('a row equals the section that it was turned into, and a range equals its IDs', async () => {
  const spec = (goal, cited) =>
    `## Requirements\n\n${goal}\n\n- G-002: Renew\n- G-003: Return\n\n## Acceptance criteria\n\n- AC-001: It works (${cited})\n`;
  const folder = project({
    [LITE]: spec('| ID | Description | Priority |\n|-|-|-|\n| G-001 | Borrow a book | P0 |', 'G-001~003'),
  }).commit();
  folder.write({ [LITE]: spec('### G-001: Borrow a book\n\n- **Priority**: P0\n\n### Others', 'G-003, G-001, G-002') });
  expect(await summaryOf(folder)).toBe(UNCHANGED);
});

it.each([
  ['1.5 days', '15 days'],
  ['at < 5', 'at > 5'],
  ['to 5 degrees', 'to -5 degrees'],
  ['on days 1, 2', 'on days 12'],
  ['by 10', 'by 10%'],
  ['as `dueDate`', 'as `due_date`'],
])('"%s" is not "%s"', async (was, now) => {
  const spec = (words) =>
    `## Requirements\n\n- G-001: Limit ${words}\n\n## Acceptance criteria\n\n- AC-001: It holds (G-001)\n`;
  const folder = project({ [LITE]: spec(was) })
    .commit()
    .write({ [LITE]: spec(now) });
  expect(await changeFindings(folder)).toMatchObject([{ rule: 'change/suspect', id: 'AC-001' }]);
});

it.each([
  ['library-loans', '.team/tasks/task-001.md', 'status: done', 'status: review'],
  ['library-loans', '.team/design.md', '- [x]', '- [ ]'],
  ['due-date-badge', '.team/tasks/task-001.md', '- [ ]', '- [x]'],
  ['password-reset', LITE, 'after 30 minutes', 'after 30 minutes. <!-- agreed -->'],
  ['kiro-book-holds', '.kiro/specs/book-holds/tasks.md', '- [ ]*', '- [x]'],
  ['spec-kit-reading-list', 'specs/001-reading-list/spec.md', 'each book once', 'each book once ✅'],
  ['openspec-renewals', 'openspec/changes/add-renewal/tasks.md', '- [ ]', '- [x]'],
  ['comet-sign-in', 'openspec/changes/add-sign-in/tasks.md', '- [x]', '- [ ]'],
])('progress is no change: %s, %s', async (name, file, from, to) => {
  const folder = branched(name);
  folder.edit(file, from, to);
  expect(await summaryOf(folder)).toBe(UNCHANGED);
});
