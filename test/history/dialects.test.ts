import { mkdirSync, renameSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { branched, changeFindings, idsOf, messagesOf, summaryOf } from './support.js';

describe('Kiro', () => {
  const [REQUIREMENTS, DESIGN, TASKS] = ['requirements', 'design', 'tasks'].map(
    (name) => `.kiro/specs/book-holds/${name}.md`,
  );
  const inserted = () => {
    const folder = branched('kiro-book-holds');
    folder.edit(REQUIREMENTS, '3. WHEN a member cancels', '4. WHEN a member cancels');
    folder.edit(
      REQUIREMENTS,
      '2. IF the member is',
      '2. IF the member owes a fine THEN the system SHALL say so\n3. IF the member is',
    );
    return folder;
  };
  const repointings = async (folder) =>
    (await changeFindings(folder, 'suspect')).map(
      ({ message, help }) => `${message.split(',')[0]}: ${help.split(/[;,]/)[0]}`,
    );

  it('a criterion inserted mid-list repoints each later citation', async () => {
    const folder = inserted();
    expect(await repointings(folder)).toEqual([
      'property 1 still cites criterion 1.3: what it cited is now criterion 1.4',
      'task 1.1 still cites criterion 1.2: what it cited is now criterion 1.3',
      'task 1.2 still cites criterion 1.3: what it cited is now criterion 1.4',
      'task 1.3 still cites criterion 1.3: what it cited is now criterion 1.4',
    ]);
    expect(await changeFindings(folder, 'removed')).toMatchObject([{ severity: 'warning', id: '1.2' }]);
    expect(await summaryOf(folder)).toBe('1 added, 2 renumbered, 4 downstream');
  });

  it('is caught in a task that was edited otherwise, and when the shifted criterion was reworded', async () => {
    const folder = inserted();
    folder.edit(TASKS, 'Cancel a hold', 'Cancel any hold');
    folder.edit(REQUIREMENTS, 'keep the order', 'preserve the order');
    expect(await repointings(folder)).toContain(
      'task 1.2 still cites criterion 1.3: what it cited is now criterion 1.4',
    );
  });

  it('citations that follow their criteria are unchanged, and not suspect', async () => {
    const folder = inserted();
    for (const file of [TASKS, DESIGN])
      folder.write({
        [file]: folder
          .read(file)
          .replace(/Requirements:? .*/g, (cited) => cited.replace('1.3', '1.4').replace('1.2', '1.3')),
      });
    expect(await repointings(folder)).toEqual([]);
    expect(await summaryOf(folder)).toBe('1 added, 2 renumbered');
  });

  it('a deleted criterion passes its number on', async () => {
    const folder = branched('kiro-book-holds');
    folder.edit(REQUIREMENTS, /2\. IF the member is.*\n3\./, '2.');
    expect(await repointings(folder)).toEqual(['task 1.1 still cites criterion 1.2: what it cited is gone']);
    expect(await idsOf(folder, 'removed')).toEqual(['1.2', '1.3']);
  });

  it('an appended criterion touches nothing, and an edited one only what cites it', async () => {
    const folder = branched('kiro-book-holds');
    folder.edit(REQUIREMENTS, /3\. WHEN.*\n/, '$&4. WHEN a hold is placed THEN the system SHALL confirm it\n');
    expect(await changeFindings(folder)).toEqual([]);
    folder.edit(REQUIREMENTS, '7 days', '3 days');
    expect(await changeFindings(folder)).toMatchObject([{ rule: 'change/suspect', id: '2.2', file: TASKS }]);
  });

  it('a requirement that goes with its criteria is one finding', async () => {
    const folder = branched('kiro-book-holds');
    folder.edit(REQUIREMENTS, /### Requirement 2[\s\S]*/, '');
    expect(await idsOf(folder, 'removed')).toEqual(['2']);
  });
});

describe('Spec Kit', () => {
  const SPEC = 'specs/001-reading-list/spec.md';

  it('follows a requirement to its tasks, and warns of a deleted one', async () => {
    const folder = branched('spec-kit-reading-list');
    folder.edit(SPEC, 'a read-only link', 'an editable link');
    folder.edit(SPEC, /- \*\*SC-001.*\n/, '');
    expect(await idsOf(folder, 'suspect')).toContain('T004');
    expect(await changeFindings(folder, 'removed')).toMatchObject([{ severity: 'warning', id: 'SC-001' }]);
  });

  it('a task for a whole story rests on its scenarios', async () => {
    const folder = branched('spec-kit-reading-list');
    folder.edit(SPEC, 'cannot change them', 'can comment');
    expect(await idsOf(folder, 'suspect')).toEqual(['T004']);
  });
});

describe('OpenSpec', () => {
  const MAIN = 'openspec/specs/loans/spec.md';
  const CHANGE = 'openspec/changes/add-renewal';
  const applyByHand = (folder) => {
    folder.edit(MAIN, /### Requirement: Paper reminder[\s\S]*?(?=\n### |$)/, '');
    folder.edit(MAIN, 'Requirement: Loan cap', 'Requirement: Loan limit');
    folder.edit(MAIN, '21 days', '28 days');
  };

  it('faults a main spec that was edited by hand', async () => {
    const folder = branched('openspec-renewals');
    applyByHand(folder);
    expect(await idsOf(folder, 'removed')).toEqual(['Loan cap', 'Paper reminder']);
    expect(await idsOf(folder, 'suspect')).toEqual(['Borrowing a book']);
  });

  it('accepts the same edits from an archived change', async () => {
    const folder = branched('openspec-renewals');
    applyByHand(folder);
    mkdirSync(folder.path('openspec/changes/archive'));
    renameSync(folder.path(CHANGE), folder.path('openspec/changes/archive/2026-05-01-add-renewal'));
    expect(await changeFindings(folder)).toEqual([]);
    expect(await summaryOf(folder)).toContain(
      `${CHANGE} was archived as openspec/changes/archive/2026-05-01-add-renewal`,
    );
  });

  it('lets a proposal drop a scenario, and follows its requirement to the task that names it', async () => {
    const folder = branched('openspec-renewals');
    folder.edit(`${CHANGE}/specs/loans/spec.md`, /#### Scenario: Book on hold[\s\S]*?(?=## MOD)/, '');
    folder.edit(`${CHANGE}/specs/loans/spec.md`, 'a loan once', 'a loan twice');
    expect(await idsOf(folder)).toEqual(['1.1', 'First renewal']);
  });

  it('still compares a change that Comet took over', async () => {
    const state = 'openspec/changes/add-sign-in/.comet.yaml';
    const folder = branched('comet-sign-in');
    const text = folder.read(state);
    folder.git('checkout', '--quiet', 'main');
    folder.remove(state);
    folder.commit().write({ [state]: text });
    // Only Comet reads the plan.
    expect(await summaryOf(folder)).toBe('1 added');
    expect(await changeFindings(folder)).toEqual([]);
  });
});

it("an own scheme's links count, from a file's front matter too", async () => {
  const folder = branched('seed-library');
  folder.edit('docs/requirements.md', 'five packets', 'ten packets');
  expect(await idsOf(folder)).toEqual(['ADR-001', 'TC-API-001']);
  folder.edit('docs/decisions/ADR-001-count-packets.md', 'Count stock', 'Weigh stock');
  expect(await idsOf(folder)).toEqual(['TC-API-001']);
});

it('an agent may be deleted', async () => {
  const folder = branched('review-crew');
  folder.remove('.claude/agents/builder.md');
  expect(await messagesOf(folder)).toEqual([]);
  expect(await summaryOf(folder)).toBe('1 removed');
});
