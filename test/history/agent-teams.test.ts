import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { branched, changeFindings, idsOf, LITE, messagesOf, summaryOf } from './support.js';

const at = (status) => branched('password-reset', (folder) => folder.edit(LITE, 'developing', status));
const LAST_CRITERION = /\| AC-006 .*\n/;

describe('change/suspect', () => {
  it('sits on each item one step below a changed one, with the old and the new text', async () => {
    const folder = branched('password-reset');
    const line = folder.edit(LITE, 'after 30 minutes', 'after 10 minutes');
    const findings = await changeFindings(folder, 'suspect');
    expect(findings.map(({ id }) => id)).toEqual(['TC-005', 'TC-006', 'TASK-002']);
    expect(findings[0]).toMatchObject({
      severity: 'warning',
      message:
        'TC-005 is unchanged, but AC-003 changed from "The link expires after 30 minutes" to "The link expires after 10 minutes"',
      related: [{ file: LITE, line }],
    });
  });

  it('leaves out what changed too, or was invalidated, but not what was only ticked', async () => {
    const folder = branched('password-reset');
    folder.edit(LITE, 'after 30 minutes', 'after 10 minutes');
    folder.edit(LITE, 'after 31 minutes', 'after 11 minutes');
    folder.edit('.team/tasks/task-002.md', /status: \w+/, 'status: done');
    expect(await idsOf(folder, 'suspect')).toEqual(['TASK-002', 'TC-006']);
    folder.edit('.team/tasks/task-002.md', 'status: done', 'status: invalidated');
    expect(await idsOf(folder, 'suspect')).toEqual(['TC-006']);
  });

  it("follows a change to a criterion's priority alone", async () => {
    const spec = (priority) =>
      `## Requirements\n\n- G-001: Borrow\n\n## Acceptance criteria\n\n| ID | Goal | Description | Priority |\n|-|-|-|-|\n| AC-001 | G-001 | It is lent | ${priority} |\n\n## Test cases\n\n- TC-001: Lend (AC-001)\n`;
    const folder = project({ [LITE]: spec('P1') })
      .commit()
      .write({ [LITE]: spec('P0') });
    expect(await messagesOf(folder)).toEqual([
      'TC-001 is unchanged, but AC-001 changed from "priority: P1" to "priority: P0"',
    ]);
  });

  it('spares a new item under a changed one, and all that is upstream', async () => {
    const folder = branched('password-reset');
    folder.edit(LITE, 'does not reveal', 'never reveals');
    folder.edit(LITE, LAST_CRITERION, '$&| AC-007 | NFR-001 | Both answers take as long |\n');
    folder.edit(LITE, 'Use a link twice', 'Use a link again');
    expect((await idsOf(folder, 'suspect')).filter((id) => !id.startsWith('TASK'))).toEqual(['AC-006']);
  });

  it('follows a new goal of a criterion, but not a test that a contract now lists', async () => {
    const folder = branched('password-reset', (each) =>
      each.edit(LITE, '- **Response**: 202', '- **Tests**: TC-001\n$&'),
    );
    folder.edit(LITE, '**Tests**: TC-001', '**Tests**: TC-001, TC-002');
    expect(await changeFindings(folder)).toEqual([]);
    folder.edit(LITE, '| AC-005 | G-001 |', '| AC-005 | NFR-001 |');
    expect(await messagesOf(folder, 'suspect')).toContain(
      'TC-009 is unchanged, but AC-005 changed from "G-001" to "NFR-001"',
    );
  });

  it('is one finding for an item with two causes, and shows the part of a long text that differs', async () => {
    const filler = 'and so on '.repeat(40);
    const folder = branched('password-reset', (each) => each.edit(LITE, 'expires after', `${filler}expires after`));
    folder.edit(LITE, 'after 30 minutes', 'after 10 minutes');
    folder.edit(LITE, '204, with no body', '200');
    const [finding, ...others] = (await changeFindings(folder, 'suspect')).filter(({ id }) => id === 'TC-005');
    expect(others).toEqual([]);
    expect(finding.message).toMatch(/from "….{100,150}after 30 minutes" to "….*after 10 minutes"$/);
    expect(finding.related[1].message).toBe(
      'API-002 also changed, from "response: 204, with no body" to "response: 200"',
    );
  });

  it('can be suppressed, and never repeats a secret from the base', async () => {
    const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    const folder = branched('password-reset', (each) => each.edit(LITE, 'after 30 minutes', `with ${secret}`));
    folder.edit(LITE, `with ${secret}`, 'soon');
    folder.edit(LITE, '| TC-005 |', '| TC-005 <!-- tracelint-disable-line change/suspect -- still true --> |');
    const { stdout } = await folder.run('--since', 'main', '--format', 'markdown');
    expect(stdout).toContain('TC-006 is unchanged');
    expect(stdout).not.toContain('TC-005 is unchanged');
    expect(stdout).not.toContain(secret.slice(4, 20));
  });
});

describe('change/removed', () => {
  it('is an error for the last of a series, which leaves no gap', async () => {
    const folder = branched('password-reset');
    folder.edit(LITE, /\| TC-010 .*\n/, '');
    expect(await changeFindings(folder)).toMatchObject([
      { rule: 'change/removed', severity: 'error', id: 'TC-010', file: LITE },
    ]);
  });

  it('is one finding for a renumbered run', async () => {
    const folder = branched('library-loans');
    folder.edit('.team/spec.md', '| R-002 |', '| R-003 |');
    folder.edit('.team/spec.md', '| R-001 |', '| R-001 | 条码磨损 | 低 | 手动输入 |\n| R-002 |');
    expect(await messagesOf(folder, 'removed')).toEqual([
      'renumbered since main: R-001 is now R-002, R-002 is now R-003',
    ]);
    expect(await idsOf(folder, 'suspect')).toEqual(['DEC-001', 'DEC-003']);
  });

  it('accepts a retired item, also when a new one takes over its words', async () => {
    const folder = branched('password-reset');
    folder.edit(LITE, 'A reset signs the member out everywhere', '[deprecated] See the next');
    folder.edit(LITE, LAST_CRITERION, '$&| AC-007 | G-001 | A reset signs the member out everywhere |\n');
    expect((await changeFindings(folder)).map(({ rule }) => rule)).toEqual(['change/version']);
    expect(await summaryOf(folder)).toMatch(/^1 added, 1 retired, \d downstream$/);
  });

  it('is one finding for a deleted file, and none for a file that hides its items', async () => {
    const folder = branched('library-loans');
    const design = folder.read('.team/design.md');
    folder.write({ '.team/design.md': `\`\`\`\n${design}` });
    expect(await changeFindings(folder)).toEqual([]);
    folder.write({ '.team/design.md': Buffer.from([0xc4, 0xe3, 0xba, 0xff]) });
    expect(await changeFindings(folder)).toEqual([]);
    folder.remove('.team/design.md');
    expect(await messagesOf(folder)).toEqual(['all that design.md defined at main is gone: DEC-001, DEC-002, DEC-003']);
  });

  it('lets a small task edit its own checklist', async () => {
    const folder = branched('due-date-badge');
    folder.edit('.team/tasks/task-001.md', /- \[ \] AC-004.*\n/, '');
    folder.edit('.team/tasks/task-001.md', '3 天', '5 天');
    expect(await changeFindings(folder)).toEqual([]);
    expect(await summaryOf(folder)).toMatch(/^1 changed, 1 removed/);
  });
});

describe('change/version', () => {
  const SPEC = '.team/spec.md';

  it('wants a higher version, and then a new row', async () => {
    const folder = branched('library-loans');
    folder.edit('.team/testcases.md', '借期 30 天', '借期 21 天');
    expect(await changeFindings(folder, 'version')).toMatchObject([{ file: SPEC, line: 3 }]);
    folder.edit(SPEC, '版本: v1.1', '版本: 1.1.0');
    expect((await messagesOf(folder, 'version'))[0]).toContain('is no higher');
    folder.edit(SPEC, '版本: 1.1.0', '版本: v1.10');
    expect(await messagesOf(folder, 'version')).toEqual([
      'AC-001 changed after approval, and the change log has no new row',
    ]);
    folder.write({ [SPEC]: `${folder.read(SPEC)}| v1.10 | 2026-04-01 | 缩短借期 |\n` });
    expect(await changeFindings(folder, 'version')).toEqual([]);
  });

  it('lets a draft change, also in the change that approves it', async () => {
    const folder = at('draft');
    folder.edit(LITE, 'after 30 minutes', 'after 10 minutes');
    folder.edit(LITE, 'draft', 'approved');
    expect(await changeFindings(folder, 'version')).toEqual([]);
  });

  it.each([
    ['approved', 0],
    ['developing', 1],
  ])('a new contract and test case while %s: %i', async (status, count) => {
    const folder = at(status);
    folder.edit(LITE, '## Risks', '### API-003: Check a link\n\n- **Path**: `GET /api/resets/:token`\n\n$&');
    folder.edit(LITE, /\| TC-010 (.*)\n/, '$&| TC-011 $1\n');
    expect(await changeFindings(folder)).toHaveLength(count);
  });
});

describe('change/frozen', () => {
  const frozenAfter = async (from, to, [was, now] = ['verifying', 'verifying']) => {
    const folder = at(was);
    folder.edit(LITE, `Status: ${was}`, `Status: ${now}`);
    folder.edit(LITE, from, to);
    return (await changeFindings(folder, 'frozen')).map(({ severity, message }) => `${severity} ${message}`);
  };

  it.each([
    [/### API-002[\s\S]*?(?=## Risks)/, '', 'API-002 was withdrawn'],
    ['API-002: ', 'API-002: [deprecated] ', 'API-002 was withdrawn'],
    ['PUT /api', 'POST /api', 'API-002 moved from PUT /api/resets/:token to POST /api/resets/:token'],
    ['`email` (required)', '$&\n  - `captcha` (required)', 'API-001 now requires captcha'],
    ['202, with no body', '200, `id`', 'API-001 changed its response from "202, with no body" to "200, id"'],
  ])('refuses %s', async (from, to, what) => {
    expect(await frozenAfter(from, to)).toEqual([`error ${what} while the spec is being verified`]);
  });

  it.each([
    ['`email` (required)', '$&\n  - `locale` (optional)'],
    ['`email` (required)', '`email` (optional)'],
    ['202, with no body', '$&, `retryAfter` (optional)'],
    ['resets/:token', 'resets/{id}'],
    ['Ask for a reset', 'Request a reset'],
  ])('allows %s to become %s', async (from, to) => {
    expect(await frozenAfter(from, to)).toEqual([]);
  });

  it.each([
    ['developing', 'developing', undefined],
    ['verifying', 'rejected', undefined],
    ['developing', 'verifying', 'warning'],
    ['verifying', 'done', 'error'],
  ])('from %s to %s: %s', async (was, now, severity) => {
    expect((await frozenAfter('PUT /api', 'POST /api', [was, now]))[0]?.split(' ')[0]).toBe(severity);
  });
});

it.each([
  ['draft', 'done', 0],
  ['verifying', 'Developing', 0],
  ['developing', 'unheard', 0],
  ['approved', 'draft', 1],
  ['done', 'developing', 1],
])('change/status from %s to %s: %i', async (was, now, count) => {
  const folder = at(was);
  folder.edit(LITE, `Status: ${was}`, `Status: ${now}`);
  expect(await changeFindings(folder)).toMatchObject(Array(count).fill({ rule: 'change/status', line: 3 }));
});
