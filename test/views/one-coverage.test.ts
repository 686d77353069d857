import { expect, test } from 'vitest';
import { loadGraphs } from '../../src/app/load-graphs.js';
import { openProject } from '../../src/app/open-project.js';
import { hoverText } from '../../src/lsp/hover.js';
import { fixture, json, project } from '../support/project.js';

const below = (nodes) => nodes.flatMap(({ id, items }) => [id, ...below(items)]);
const traced = async (files, id) => (await json(files.root, ['trace', id])).items[0];

const holds = (tasks, criteria = 2) =>
  project({
    '.kiro/specs/holds/requirements.md': `# Holds\n\n### Requirement 1: Holds\n\n#### Acceptance Criteria\n\n${Array.from(
      { length: criteria },
      (_, index) => `${index + 1}. WHEN asked THE desk SHALL answer\n`,
    ).join('')}`,
    '.kiro/specs/holds/tasks.md': `# Tasks\n\n${tasks}`,
  });

const lists = (tasks) =>
  project({
    'specs/001-lists/spec.md':
      '# Lists\n\n### User Story 1 - Save (Priority: P1)\n\n## Requirements\n\n- **FR-001**: MUST save\n- **FR-002**: MUST share\n',
    'specs/001-lists/plan.md': '# Plan\n',
    'specs/001-lists/tasks.md': `# Tasks\n\n${tasks}`,
  });

test('a task that cites a whole requirement is downstream of each of its criteria', async () => {
  const files = holds('- [ ] 1. Desk\n  - _Requirements: 1_\n- [ ] 2. Shelf\n  - _Requirements: 1.2_\n');
  expect(below((await traced(files, 'criterion 1.1')).downstream)).toEqual(['1']);
  expect(below((await traced(files, 'criterion 1.2')).downstream)).toEqual(['1', '2']);
  expect(below((await traced(files, 'task 2')).upstream)).toEqual(['1.2', '1']);
});

test("a task under a story's heading is downstream of it, with no tag", async () => {
  const files = lists('## Phase 1: Setup\n\n- [ ] T001 Start\n\n## Phase 2: User Story 1\n\n- [ ] T002 Save\n');
  expect(below((await traced(files, 'US1')).downstream)).toEqual(['T002']);
  expect((await files.run('matrix')).stdout).toMatch(/^\| US1 \|.*\| T002 \| - \|$/m);
});

test('what a figure counts as missing is a gap, and a note that counts as cover is shown', async () => {
  const files = lists('- [ ] T001 [US1] Save\n\n## Notes\n\nAll of them serve FR-001.\n');
  expect(await traced(files, 'FR-002')).toMatchObject({ gaps: ['no task'], citedIn: [] });
  expect(await traced(files, 'FR-001')).toMatchObject({
    gaps: [],
    citedIn: [{ file: 'specs/001-lists/tasks.md', line: 7 }],
  });
  const { stdout } = await files.run('matrix', '--format', 'csv');
  expect(stdout).toContain('"FR-001","MUST save","tasks.md:7",""');
  expect(stdout).toContain('"FR-002","MUST share","","no task: FR-002"');
});

test('an OpenSpec requirement with no scenario is a gap, and one that is only renamed is none', async () => {
  const files = fixture('openspec-renewals');
  files.edit('openspec/specs/loans/spec.md', /#### Scenario: Sixth book[^#]*/, '');
  const { stdout } = await files.run('matrix', '--all');
  expect(stdout.match(/no scenario: [\w ]+/g)).toEqual(['no scenario: Loan cap ']);
});

test('a test case that no task names is left to the task of its criterion', async () => {
  expect(below((await traced(fixture('broken'), 'TC-002')).downstream)).toEqual(['TASK-001']);
});

test('a view refuses over a million implied links, and the check still runs', async () => {
  const tasks = Array.from({ length: 1100 }, (_, index) => `- [ ] ${index + 1}. Work\n  - _Requirements: 1_\n`);
  const files = holds(tasks.join(''), 950);
  expect((await files.check()).workspaces[0].coverage[1]).toMatchObject({ covered: 950, total: 950 });
  expect(await files.run('matrix')).toMatchObject({ code: 2, stderr: expect.stringContaining('over 1,000,000 links') });
});

test('the matrix lists every gap of a row', async () => {
  const { stdout } = await holds('- [ ] 1. Desk\n  - _Requirements: 1.1_\n', 13).run('matrix');
  expect(stdout).toContain('no task: 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8, 1.9, 1.10, 1.11, 1.12, 1.13 |');
});

test("an editor's hover names the task that cites the whole requirement", async () => {
  const [graph] = loadGraphs(await openProject({ cwd: holds('- [ ] 7. Desk\n  - _Requirements: 1_\n').root }));
  expect(hoverText([{ graph, item: graph.find('criterion', '1.2') }], 'en', 'plaintext')).toContain(
    'covered by task 7',
  );
});

test('a gap is named in the language asked for', async () => {
  const { stdout } = await holds('- [ ] 1. Desk\n  - _Requirements: 1.1_\n').run('matrix', '--lang', 'zh');
  expect(stdout).toContain('缺少任务: 1.2');
});
