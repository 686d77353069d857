import { renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { brief, fixture, project } from '../support/project.js';

const [REQUIREMENTS, ROADMAP, STATE] = ['REQUIREMENTS', 'ROADMAP', 'STATE'].map((name) => `.planning/${name}.md`);
const FIRST = '.planning/phases/01-catalogue/';
const OPEN_PLAN = '.planning/phases/02-lending/02-01-PLAN.md';
const shed = () => fixture('gsd-tool-shed');
const found = async (copy, ...args) =>
  brief(await copy.check(...args)).map((line) => line.replace(/\S+\/(?=\S+\.md)/, ''));

function closeMilestone(copy) {
  copy.write({ '.planning/milestones/v1.0-ROADMAP.md': copy.read(ROADMAP) });
  renameSync(copy.path(REQUIREMENTS), copy.path('.planning/milestones/v1.0-REQUIREMENTS.md'));
  renameSync(copy.path('.planning/phases'), copy.path('.planning/milestones/v1.0-phases'));
  return copy.write({ [ROADMAP]: '# Roadmap\n\n- [x] Phase 1: Catalogue\n- [x] Phase 2: Lending\n' });
}

describe('a correct project', () => {
  it('is found with no configuration, and passes', async () => {
    const { workspaces, findings } = await shed().check();
    expect(workspaces).toMatchObject([{ dialect: 'gsd', phase: 3, counts: { requirement: 3, phase: 2, plan: 3 } }]);
    expect(findings).toEqual([]);
  });

  it('is not finished while a phase waits for its plans', async () => {
    const copy = shed().write({ [OPEN_PLAN.replace('PLAN', 'SUMMARY')]: '# Summary\n' });
    expect((await copy.run('status')).stdout).toMatch(/finished|not archived/);
    copy.edit(ROADMAP, '## Progress', '### Phase 3: Returns\n\n## Progress');
    expect((await copy.run('status')).stdout).not.toMatch(/finished|not archived/);
  });

  it('reads the same with CRLF and a byte order mark', async () => {
    const copy = shed();
    for (const name of [REQUIREMENTS, ROADMAP, STATE, OPEN_PLAN])
      copy.write({ [name]: `\ufeff${copy.read(name).replaceAll('\n', '\r\n')}` });
    expect(await copy.check()).toEqual(await shed().check());
  });

  it('traces a requirement to its phase and its own plan', async () => {
    expect((await shed().run('matrix', '--format', 'csv')).stdout).toContain(
      '"CAT-02","A member can search tools by name","\'01-02","1"',
    );
  });

  it('leaves another .planning folder alone', async () => {
    expect((await project({ '.planning/notes.md': '# Notes\n' }).run('check')).code).toBe(2);
  });
});

describe('faults', () => {
  it.each([
    [REQUIREMENTS, 'CAT-02 | Phase 1 | Complete', 'CAT-02 | Phase 1 | Pending', 'status/conflict REQUIREMENTS.md:6 1'],
    [REQUIREMENTS, '3 total', '4 total', 'doc/total REQUIREMENTS.md:22'],
    [REQUIREMENTS, 'CAT-02 | Phase 1', 'CAT-02 | Phase 2', 'matrix/stale REQUIREMENTS.md:18 CAT-02'],
    [REQUIREMENTS, '- **LEND-02', '- [ ] **LEND-02', 'coverage/uncovered REQUIREMENTS.md:11 LEND-02'],
    [ROADMAP, '[x] **Phase 1', '[ ] **Phase 1', 'status/conflict ROADMAP.md:31 1'],
    [ROADMAP, '[ ] 02-01', '[x] 02-01', 'status/conflict ROADMAP.md:25 2'],
    [
      ROADMAP,
      '[x] 01-02-PLAN.md - Search them',
      '[x] 01-02-PLAN.md\n- [ ] 01-03-PLAN.md',
      'status/conflict ROADMAP.md:5 1',
    ],
    [REQUIREMENTS, 'free tool\n', 'free tool\n- [ ] A member can return it\n', 'doc/unread REQUIREMENTS.md:8'],
    [`${FIRST}01-02-SUMMARY.md`, /$/, '\n## Self-Check: FAILED\n', 'status/conflict ROADMAP.md:5 1'],
    [`${FIRST}01-02-SUMMARY.md`, /.*/s, '---\nstatus: partial\n---\n', 'status/conflict ROADMAP.md:5 1'],
    [ROADMAP, /2\/2 \| Complete/, '1/2 | In Progress', 'status/conflict ROADMAP.md:5 1'],
    [ROADMAP, '2/2', '1/2', 'doc/total ROADMAP.md:31'],
    [ROADMAP, '- [x] 01-02-PLAN.md - Search them\n', '', 'coverage/uncovered 01-02-PLAN.md:3 01-02'],
    [STATE, 'completed_plans: 2', 'completed_plans: 5', 'doc/total STATE.md:4'],
    [`${FIRST}01-VERIFICATION.md`, 'passed', 'gaps_found', 'status/conflict ROADMAP.md:5 1'],
    [OPEN_PLAN, 'LEND-01', 'LEND-09', 'id/undefined 02-01-PLAN.md:8 LEND-09'],
    [OPEN_PLAN, 'depends_on: []', 'depends_on: [01-07]', 'id/undefined 02-01-PLAN.md:5 01-07'],
    [OPEN_PLAN, 'PROJECT.md', 'phases/02-lending/02-RESEARCH.md', 'doc/link 02-01-PLAN.md:16'],
  ])('%s: %s as %s is one warning', async (file, from, to, finding) => {
    const copy = shed();
    copy.edit(file, from, to);
    expect(await found(copy)).toEqual([`warning ${finding}`]);
  });

  it('holds the plans of one wave against each other, but not a plan that closes gaps', async () => {
    const copy = shed();
    const second = OPEN_PLAN.replace('02-01', '02-02');
    copy.edit(ROADMAP, 'Record a loan', 'Record a loan\n- [ ] 02-02: End it');
    copy.edit(ROADMAP, '0/1', '0/2');
    copy.write({ [second]: copy.read(OPEN_PLAN).replace('depends_on: []', "depends_on: ['01']") });
    expect(await found(copy)).toEqual([
      'warning task/order 02-02-PLAN.md:4 02-02',
      'warning task/file-conflict 02-02-PLAN.md:7 02-02',
    ]);
    copy.edit(second, 'wave: 1', 'wave: 1\ngap_closure: true');
    expect(await found(copy)).toEqual([]);
  });

  it.each(['02-02-PLAN-gaps.md', 'PLAN-02.md', 'plans/02-02-PLAN.md', 'plans/PLAN-02-fines.md', '02-fines/PLAN.md'])(
    'reads the plan %s, and its summary',
    async (name) => {
      const path = OPEN_PLAN.replace('02-01-PLAN.md', name);
      const copy = shed().write({ [path]: '# Fines\n' });
      const open = async () => brief(await copy.check('--phase', '4'), 'task/unfinished').join();
      expect(await open()).toMatch(/ 02-02\b/);
      copy.write({ [path.replace('PLAN', 'SUMMARY')]: '# Summary\n' });
      expect(await open()).not.toMatch(/ 02-02\b/);
    },
  );

  it('makes a note of a box that lags behind its summary, and of lost reading for a plan that has run', async () => {
    const copy = shed();
    copy.edit(ROADMAP, '[x] 01-02', '[ ] 01-02');
    copy.edit(`${FIRST}01-02-PLAN.md`, /$/, '\n@.planning/GONE.md\n');
    expect((await found(copy)).map((line) => line.split(' ', 2).join(' '))).toEqual([
      'note status/conflict',
      'note doc/link',
    ]);
  });

  it('does not judge the plans of a phase that has shipped', async () => {
    const copy = shed();
    copy.edit(`${FIRST}01-02-PLAN.md`, /CAT-\d+/, 'CAT-77');
    expect((await found(copy)).join()).toContain('id/undefined');
    copy.edit(ROADMAP, /^- \[x\] \*\*Phase 1.*/m, '<details>\n<summary>✅ v1.0</summary>\n\n$&\n\n</details>\n');
    expect((await found(copy)).join()).not.toContain('id/undefined');
  });

  it('takes the one summary of a phase for that of each plan', async () => {
    const copy = shed().write({ [OPEN_PLAN.replace('01-PLAN', 'SUMMARY')]: '# Summary\n' });
    expect(brief(await copy.check('--phase', '4'), 'task/unfinished')).toEqual([]);
  });

  it('reads a requirement that was added under the traceability table', async () => {
    const copy = shed();
    copy.edit(REQUIREMENTS, /^\| LEND-01.*\n/m, '$&\n- [ ] **LEND-02**: A member can return it\n');
    expect((await copy.check()).workspaces[0].counts.requirement).toBe(4);
  });

  it('reads a workstream as a workspace of its own', async () => {
    const copy = shed();
    copy.edit(OPEN_PLAN, 'LEND-01', 'LEND-09');
    const flat = await found(copy);
    renameSync(copy.path('.planning'), copy.path('moved'));
    copy.write({ [ROADMAP]: '### Phase 1: Plan\n', '.planning/workstreams/active': 'shed' });
    renameSync(copy.path('moved'), copy.path('.planning/workstreams/shed'));
    expect(await found(copy)).toEqual(flat);
    expect(flat).toContain('warning id/undefined 02-01-PLAN.md:8 LEND-09');
  });

  it('asks each gate for its documents', async () => {
    const copy = shed();
    expect(await found(copy, '--phase', '3')).toEqual([]);
    expect(await found(copy, '--phase', '5')).toEqual([
      'error doc/missing ROADMAP.md:1',
      'error task/unfinished 02-01-PLAN.md:3 02-01',
    ]);
  });
});

describe('what is no fault', () => {
  it.each([
    [ROADMAP, 'CAT-01, CAT-02', 'CAT-01 through CAT-02'],
    [ROADMAP, '## Progress', '### Phase 999.1: Ratings\n\n## Progress'],
    [REQUIREMENTS, '| CAT-01 | Phase 1 | Complete |\n| CAT-02 | Phase 1 |', '| CAT-01..02 | All phases |'],
    [`${FIRST}01-VERIFICATION.md`, 'passed', 'human_needed'],
    [OPEN_PLAN, 'LEND-01', 'LEND-01, LEND-02'],
    [OPEN_PLAN, 'wave: 1', 'wave: 1\npattern: "a\\|b'],
    [OPEN_PLAN, '@.planning/PROJECT.md', '@$HOME/tools/run.md\n@.planning/phases/02-lending/02-01-SUMMARY.md'],
  ])('%s: %s as %s', async (file, from, to) => {
    const copy = shed();
    copy.edit(file, from, to);
    const { findings, workspaces } = await copy.check();
    expect(findings).toEqual([]);
    expect(workspaces[0].coverage.flatMap(({ missing }) => missing)).toEqual([]);
  });
});

describe('history', () => {
  it('reads a closed milestone only when it is named', async () => {
    const copy = closeMilestone(shed());
    expect(await copy.check()).toMatchObject({ findings: [], workspaces: [{ counts: { phase: 2 } }] });
    expect(await copy.check('.planning/milestones')).toMatchObject({
      findings: [],
      workspaces: [{ counts: { requirement: 3, plan: 3 } }],
    });
  });

  it('tells an archived requirement from a deleted one', async () => {
    expect(brief(await closeMilestone(shed().commit()).check('--since', 'HEAD'), 'change/removed')).toEqual([]);
    const copy = shed().commit();
    copy.edit(REQUIREMENTS, /- \[ \] \*\*LEND-01.*\n/, '');
    expect(brief(await copy.check('--since', 'HEAD'), 'change/removed')).toHaveLength(1);
  });
});

it("takes 02-SUMMARY.md for the whole phase's, though the phase has a plan 02-02", async () => {
  const copy = shed();
  const second = copy.read(OPEN_PLAN).replace(/^plan: .*/m, 'plan: 02');
  copy.write({ [OPEN_PLAN.replace('02-01', '02-02')]: second, [OPEN_PLAN.replace('01-PLAN', 'SUMMARY')]: '# Done\n' });
  const plans = (await copy.graph()).workspaces[0].items.filter(({ id }) => id.startsWith('02-'));
  expect(plans.map(({ id, done }) => `${id} ${done}`)).toEqual(['02-01 true', '02-02 true']);
});

it('reads a project between milestones, whose roadmap has been moved away', async () => {
  const copy = closeMilestone(shed());
  rmSync(copy.path(ROADMAP));
  expect(await copy.check()).toMatchObject({ code: 0, findings: [], workspaces: [{ dialect: 'gsd' }] });
  expect(await found(copy, '--phase', '2')).toEqual([expect.stringContaining('error doc/missing')]);
});

it("counts no plans where an earlier milestone's folders have the same numbers", async () => {
  const copy = shed().write({
    '.planning/phases/01-older/01-01-PLAN.md': '# Plan\n',
    '.planning/phases/01-older/01-01-SUMMARY.md': '# Done\n',
  });
  expect(brief(await copy.check(), 'doc/total')).toEqual([]);
});

it('accepts totals of requirements that add up', async () => {
  const copy = shed();
  const stating = (first) =>
    `${copy.read(REQUIREMENTS).replace(/^- .*requirements.*total.*\n/m, '')}\n- Core requirements: ${first} total\n- Extra requirements: 1 total\n`;
  const [right, wrong] = [stating(2), stating(7)];
  expect(await found(copy.write({ [REQUIREMENTS]: right }))).toEqual([]);
  expect(await found(copy.write({ [REQUIREMENTS]: wrong }))).toEqual([expect.stringContaining('doc/total')]);
});
