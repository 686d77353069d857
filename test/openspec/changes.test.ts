import { describe, expect, it } from 'vitest';
import { found, mainSpec, ownSchema, requirement, section } from '../support/openspec.js';
import { brief, fixture, project } from '../support/project.js';

const CHANGE = 'openspec/changes/add-renewal';
const DELTA = `${CHANGE}/specs/loans/spec.md`;
const TASKS = `${CHANGE}/tasks.md`;
const renewals = () => fixture('openspec-renewals');
const changeWith = (name, delta, capability = 'loans') => ({
  [`openspec/changes/${name}/proposal.md`]: '# Proposal\n',
  [`openspec/changes/${name}/specs/${capability}/spec.md`]: delta,
});

describe('workspaces', () => {
  it('reads each change and each capability, and finds nothing wrong in the fixture', async () => {
    const { code, findings, workspaces } = await renewals().check();
    expect({ code, findings }).toEqual({ code: 0, findings: [] });
    expect(workspaces).toMatchObject([
      { root: CHANGE, dialect: 'openspec', phase: 3, counts: { requirement: 4, scenario: 4, group: 2, task: 4 } },
      { root: 'openspec/specs/loans', dialect: 'openspec', phase: null, counts: { requirement: 3, scenario: 3 } },
    ]);
  });

  it('finds docs/openspec and nested capabilities, and keeps one title apart in two of them', async () => {
    const { findings, workspaces } = await project({
      'docs/openspec/specs/desk/loans/spec.md': mainSpec(requirement('A')),
      'docs/openspec/specs/desk/spec.md': mainSpec(requirement('A')),
      'docs/openspec/changes/x/proposal.md': '# X\n',
      'docs/openspec/changes/x/specs/desk/spec.md': section('MODIFIED', requirement('A')),
      'docs/openspec/changes/x/specs/desk/loans/spec.md': section('MODIFIED', requirement('A')),
    }).check();
    expect(findings).toEqual([]);
    expect(workspaces.map(({ counts }) => counts.requirement)).toEqual([2, 1, 1]);
  });

  it('skips archived changes unless named, and never tries them against the specs', async () => {
    const old = 'archive/2026-01-05-old';
    const folder = renewals().write(
      changeWith(old, section('MODIFIED', requirement('Gone'), requirement('Bare', undefined, ''))),
    );
    expect(found(await folder.check())).toEqual([]);
    for (const path of [`openspec/changes/${old}`, 'openspec/changes/archive'])
      expect(found(await folder.check(path))).toEqual(['error spec/no-scenario 7 Bare']);
  });

  it('refuses changes in a subfolder, as one finding', async () => {
    const folder = project({ ...changeWith('mobile/a', ''), ...changeWith('mobile/b', '') });
    expect((await folder.check()).findings).toMatchObject([
      { severity: 'error', rule: 'spec/structure', help: 'move it to changes/mobile-a/', related: [{}] },
    ]);
  });

  it('names a spec that is not called spec.md, and leaves notes alone', async () => {
    const folder = renewals().write({
      'openspec/specs/fees.md': mainSpec(requirement('A')),
      'openspec/specs/README.md': '# Specs\n',
    });
    expect((await folder.check()).findings).toMatchObject([
      { severity: 'warning', file: 'openspec/specs/fees.md', help: 'move it to specs/fees/spec.md' },
    ]);
  });

  it('says only that a spec cannot be read', async () => {
    const folder = renewals().write({ 'openspec/specs/loans/spec.md': Buffer.from([0xb0, 0xa1, 0xff]) });
    expect(found(await folder.check())).toEqual(['error doc/unreadable 1']);
    expect(
      found(
        await renewals()
          .write({ [DELTA]: Buffer.from([0xff]) })
          .check(),
      ),
    ).toEqual(['error doc/unreadable 1']);
  });
});

describe('phases', () => {
  it('asks for the delta in phase 2 and the tasks in phase 3', async () => {
    const folder = project({ [`${CHANGE}/proposal.md`]: '# Proposal\n' });
    const missing = async (phase) =>
      (await folder.check('--phase', phase)).findings.map(({ severity, message }) => `${severity} ${message}`);
    expect(await missing('1')).toEqual([]);
    expect(await missing('2')).toEqual(['error specs/<capability>/spec.md is missing']);
    expect(await missing('3')).toContain('error tasks.md is missing');
  });

  it.each([
    '[ ] 1.2 b',
    '[~] 1.2 b',
    '[-] 1.2 b',
    '[?] 1.2 b',
    '[🔄] 1.2 b',
    '[] 1.2 b',
    '【 】1.2 b',
    '[ ] ~~1.2 b~~',
    '1.2 [ ] b',
    '[ ](b)',
    '[ ]',
  ])('takes "- %s" for open in phase 4', async (task) => {
    const folder = renewals().write({ [TASKS]: `- [X] 1.1 a\n- ${task}\n- ~1.3 c~\n` });
    expect(brief(await folder.check('--phase', '4'), 'task/')).toEqual([
      expect.stringContaining(`error task/unfinished ${TASKS}:2`),
    ]);
  });

  it('takes a tick for done, and mends it since OpenSpec does not', async () => {
    const folder = renewals().write({ [TASKS]: '- [✔️] 1.1 a\n- [✓] 1.2 b\n' });
    expect(found(await folder.check('--phase', '4'))).toEqual(['warning spec/structure 1']);
    await folder.run('check', '--fix');
    expect(folder.read(TASKS)).toBe('- [x] 1.1 a\n- [x] 1.2 b\n');
  });
});

describe('schemas', () => {
  it("asks only for the documents of the project's schema, and reads tasks where it tracks them", async () => {
    const folder = project({ ...ownSchema('todo.md'), [`${CHANGE}/todo.md`]: '- [ ] 1.1 a\n' });
    expect(found(await folder.check())).toEqual([]);
    expect(found(await folder.check('--phase', '4'))).toEqual(['error task/unfinished 1 1.1']);
    folder.write({ [`${CHANGE}/notes.md`]: '# Notes\n' }).remove(`${CHANGE}/todo.md`);
    expect((await folder.check('--phase', '4')).findings).toMatchObject([{ message: 'todo.md is missing' }]);
  });

  it('reads every file that a pattern tracks, each with its own numbers', async () => {
    const files = { [`${CHANGE}/work/a.md`]: '- [x] 1.1 a\n', [`${CHANGE}/work/b.md`]: '- [ ] 1.1 b\n' };
    expect(brief(await project({ ...ownSchema('work/*.md'), ...files }).check('--phase', '4'))).toEqual([
      `error task/unfinished ${CHANGE}/work/b.md:1 1.1`,
    ]);
  });

  it("lets a change's own schema win", async () => {
    const folder = project({ ...ownSchema('todo.md'), [`${CHANGE}/.openspec.yaml`]: 'schema: spec-driven\n' });
    expect((await folder.check('--phase', '1')).findings).toMatchObject([{ message: 'proposal.md is missing' }]);
  });

  it('says that it found no tasks under a schema that it cannot see', async () => {
    const folder = renewals().write({ [`${CHANGE}/.openspec.yaml`]: 'schema: ours\n' });
    expect(found(await folder.check())).toEqual([]);
    folder.remove(TASKS);
    expect(found(await folder.check('--phase', '4'))).toEqual(['warning spec/structure 1']);
  });
});

describe('deltas', () => {
  it('suggests the title that was meant', async () => {
    const folder = renewals();
    folder.edit(DELTA, 'Requirement: Loan period', 'Requirement: Loan Period');
    const [finding] = (await folder.check()).findings;
    expect(finding.message).toBe('"Loan Period" is MODIFIED, but openspec/specs/loans/spec.md has no such requirement');
    expect(finding.help).toContain('did you mean "Loan period"?');
  });

  it('warns both of two open changes that touch one requirement', async () => {
    const folder = renewals().write(changeWith('drop-cap', section('REMOVED', '### Requirement: Loan cap\n')));
    const { findings, code } = await folder.check();
    expect(code).toBe(0);
    expect(findings.map(({ message }) => message)).toEqual([
      '"Loan cap" is also changed by drop-cap',
      '"Loan cap" is also changed by add-renewal',
    ]);
  });

  it('keeps the fingerprint of a removal of nothing, now that it is a warning', async () => {
    const { findings } = await project({
      'openspec/specs/loans/spec.md': mainSpec(requirement('A')),
      ...changeWith('c', section('REMOVED', '### Requirement: B\n')),
    }).check();
    expect(findings).toMatchObject([{ severity: 'warning', fingerprint: '4510c6294d11f48aa966d584dac5dd1f' }]);
  });

  it('only warns of a change that builds on another', async () => {
    const folder = renewals().write(changeWith('renew-twice', section('MODIFIED', requirement('Renewal'))));
    expect((await folder.check()).findings).toMatchObject([
      { severity: 'warning', message: '"Renewal" is MODIFIED, but so far exists only in add-renewal' },
    ]);
  });

  it('mends headings and renames that differ in punctuation alone', async () => {
    const folder = renewals();
    const clean = folder.read(DELTA);
    folder.edit(DELTA, 'Requirement: Renewal', 'Requirement：Renewal');
    folder.edit(DELTA, '## REMOVED', ' ## REMOVED');
    folder.edit(DELTA, /`### Requirement: (Loan \w+)`/g, '$1');
    await folder.run('check', '--fix');
    expect(folder.read(DELTA)).toBe(clean);
  });

  it('obeys a suppression above a requirement and on its line', async () => {
    const folder = renewals();
    folder.edit(DELTA, 'SHALL let', 'lets');
    folder.edit(DELTA, 'SHALL set', 'sets');
    folder.edit(DELTA, '### Requirement: Renewal', '<!-- tracelint-disable-next-line spec/keyword -->\n$&');
    folder.edit(DELTA, '### Requirement: Loan period', '$& <!-- tracelint-disable-line spec/keyword -->');
    expect(found(await folder.check())).toEqual([]);
  });
});

describe('tasks', () => {
  const check = async (text) =>
    found(
      await renewals()
        .write({ [TASKS]: text })
        .check(),
    );

  it('reports a skipped number', async () => {
    expect(await check('## 1. A\n- [ ] 1.1 a\n- [ ] 1.3 c\n')).toEqual(['note id/gap 3 1.2']);
  });

  it.each([
    ['a deferred task', '- [~] 1.2 b'],
    ['a struck task', '- ~1.2 b~'],
    ['a struck task beside its successor', '- [ ] ~~1.2 b~~\n- [ ] 1.2 b again'],
    ['joined numbers', '- [x] 1.1b+1.2 b'],
    ['a plain bullet', '- 1.2 deferred to the next change'],
    ['a heading with subtasks', '### 1.2 B\n- [ ] 1.2.1 b'],
    ['nested subtasks', '- [ ] 1.2 b\n  - [ ] 1.2.1 one\n  - [ ] 1.2.2 two'],
    ['bold and full-width forms', '* [x] **１.２** 乙'],
    ['a fenced example', '- [ ] 1.2 b\n```\n- [ ] 1.1 example\n```'],
  ])('sees no gap or repeat in %s', async (_, middle) => {
    expect(await check(`## 1. A\n- [ ] 1.1 a\n${middle}\n- [ ] 1.3 c\n`)).toEqual([]);
  });

  it('lets numbers start again under headings that have none', async () => {
    expect(await check('## Backend\n- [ ] 1.1 a\n- [ ] Same\n## Frontend\n- [ ] 1.1 b\n- [ ] Same\n')).toEqual([]);
  });

  it('measures which requirements the tasks name only when a threshold is set', async () => {
    const folder = renewals();
    folder.edit(TASKS, 'the renewal endpoint', 'the endpoint for renewals');
    expect((await folder.check()).workspaces[0].coverage).toMatchObject([{ to: 'scenario' }]);
    const result = await folder
      .write({ 'tracelint.config.yaml': 'thresholds:\n  openspec: { requirement->task: 100 }\n' })
      .check();
    expect(result.workspaces[0].coverage).toMatchObject([
      { covered: 2, total: 3, missing: ['Renewal'] },
      { to: 'scenario' },
    ]);
    expect(brief(result, 'coverage/threshold')).toHaveLength(1);
  });
});

it('places a scenario whose heading is empty on that heading', async () => {
  const folder = project(changeWith('a', '## ADDED Requirements\n### Requirement: A\nIt SHALL.\n#### \n- WHEN\n'));
  const [{ items }] = (await folder.graph()).workspaces;
  expect(items.at(-1)).toMatchObject({ id: '', line: 4, column: 5, endLine: 4, endColumn: 5 });
});
