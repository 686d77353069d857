import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { fixture, project } from '../support/project.js';
import { countsOf, feature, found, ROOT, SPEC } from './feature.js';

describe('the fixture', () => {
  const FOLDER = 'specs/001-reading-list/';
  it.each([
    ['as written', (text) => text],
    ['with CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with full-width punctuation', (text) => text.replaceAll(': ', '：').replaceAll('(', '（').replaceAll(')', '）')],
    ['with star bullets and capital ticks', (text) => text.replace(/^- /gm, '* ').replaceAll('[x]', '[X]')],
    ['with escaped tags', (text) => text.replace(/\[(?=P\]|US)/g, '\\[')],
    ['wrapped', (text) => format(text, { parser: 'markdown', proseWrap: 'always', printWidth: 40 })],
  ])('is clean at the last gate %s', async (_, rewrite) => {
    const copy = fixture('spec-kit-reading-list');
    for (const name of ['spec.md', 'plan.md', 'tasks.md'])
      copy.write({ [FOLDER + name]: await rewrite(copy.read(FOLDER + name)) });
    const { findings, workspaces } = await copy.check('--phase', '5');
    expect(findings).toEqual([]);
    expect(workspaces).toMatchObject([
      { dialect: 'spec-kit', counts: { US: 2, scenario: 3, FR: 3, SC: 1, T: 4, CHK: 1 } },
    ]);
    expect(workspaces[0].coverage.map(({ covered }) => covered)).toEqual([2, 3]);
  });
});

describe('discovery', () => {
  it('leaves the spec.md of other tools alone', async () => {
    const copy = feature(SPEC, undefined, {
      'docs/specs/notes/spec.md': '# Notes\n',
      'openspec/specs/a/spec.md': SPEC,
    });
    const { workspaces } = await copy.check('--dialect', 'spec-kit');
    expect(workspaces.map(({ root }) => root)).toEqual(['specs/001-lists']);
  });

  it('keeps the IDs of two features apart', async () => {
    const copy = feature(SPEC, '- [ ] T001 Do FR-001, FR-002\n', {
      'specs/002-b/spec.md': SPEC,
      'specs/002-b/tasks.md': '- [ ] T001 Do\n',
    });
    const { workspaces, findings } = await copy.check();
    expect(findings).toEqual([]);
    expect(workspaces.map(({ coverage }) => coverage.find(({ from }) => from === 'FR').covered)).toEqual([2, 0]);
  });

  it('warns of a stub and of free text, and fails once a task points into one', async () => {
    expect(await found(feature('# Lists\n'))).toEqual(['warning doc/empty spec.md:1']);
    expect(await found(feature('# Lists\n', '- [ ] T001 [US2] Save\n'))).toEqual(['error doc/empty spec.md:1']);
    expect(await found(feature('# Lists\n\nSave books.\n', '- [ ] Task 1.1: Save\n'))).toEqual([
      'warning doc/empty spec.md:1',
    ]);
  });
});

describe('spec.md', () => {
  it.each([
    '- **FR-003 (Share)**: It MUST share',
    '- FR-003: It MUST share',
    '- **FR-3**：必须分享',
    '#### FR-003: Share',
    '**FR-003**: It MUST share',
    '- ~~**FR-003**: It MUST share~~',
    '- **FR-002a**: It MUST share',
    '- **FR-002.1**: It MUST share',
    '- **FR-B1**: It MUST share',
    '### Sharing\n\n- **FR-010**: It MUST share',
    '\n| ID | Text |\n|---|---|\n| FR-003 | It MUST share |',
  ])('reads %s as a new requirement', async (text) => {
    const { findings, workspaces } = await feature(`${SPEC}\n${text}\n`).check();
    expect([findings, workspaces[0].counts.FR]).toEqual([[], 3]);
  });

  it.each([
    '- FR-001: done in March',
    '- **FR-001 through FR-002**: done',
    '- **FR-001 rationale**: members asked',
    '- **FR-001** (revised): It MUST save twice',
    '  - **FR-001**: see above',
    '## Assumptions\n\n- **FR-001**: assumes an account',
    '### Traceability\n\n- **FR-001**: US1',
    '### How to test\n\n- **FR-001**: click\n- **FR-002**: look',
    '| FR | Story |\n|---|---|\n| FR-001 | US1 |',
    '- **UTF-8**: the encoding\n- **UTF-8**: again\n- **INV-2024-001**: a sample',
    'As in spec 006 FR-013, and NFR-002 of 006-estimate-cost; FR-013 says so.',
    '```\n- **FR-001**: a sample\n```',
    '- [x] No [NEEDS CLARIFICATION] markers remain\n- Use [NEEDS CLARIFICATION: specific question] when unsure',
  ])('takes %s for no definition and no fault', async (text) => {
    const { findings, workspaces } = await feature(`${SPEC}\n${text}\n`).check();
    expect([findings, workspaces[0].counts]).toEqual([[], { US: 1, scenario: 1, FR: 2 }]);
  });

  it.each([
    ['- **FR-001**: It MUST share', 'error id/duplicate spec.md:9 FR-001'],
    ['## Later\n- **FR-002**: It MUST share', 'error id/duplicate spec.md:10 FR-002'],
    ['- **FR-004**: It MUST share', 'warning id/gap spec.md:9 FR-003'],
    ['- FR-003**: It MUST share', 'warning doc/markup spec.md:9'],
    ['\nSee FR-013.', 'warning id/undefined spec.md:10 FR-013'],
    ['- **FR-003**: Keep [NEEDS CLARIFICATION: how long?]', 'warning doc/open-question spec.md:9'],
    ['- **FR-003**: 保留 [需要澄清：多久？]', 'warning doc/open-question spec.md:9'],
  ])('reports %s', async (text, finding) => {
    expect(await found(feature(`${SPEC}${text}\n`))).toEqual([finding]);
  });

  it('sees no gap in numbers that are sparse on purpose', async () => {
    expect(await found(feature('- **FR-010**: A\n- **FR-020**: B\n- **FR-030**: C\n'))).toEqual([]);
  });

  it.each([
    '用户故事 1 - 收藏（优先级：P1）',
    'ユーザーストーリー1: 保存',
    'US1 — Save',
    'Historia de Usuario 1 - Guardar (Prioridad: P1)',
  ])('reads the story %s', async (heading) => {
    expect(await found(feature(`### ${heading}\n`, '- [ ] T001 [US1] A\n- [ ] T002 [US2] B\n'))).toEqual([
      'error id/undefined tasks.md:2 US2',
    ]);
  });
});

describe('tasks.md', () => {
  it.each([
    ['- [X] [T002] B', 2],
    ['- [ ] **T002** B', 2],
    ['- [ ] [P] [US1] T002 B', 2],
    ['- ✅ T002 B', 2],
    ['- [!] T002 B', 2],
    ['- [ ] T001b B', 2],
    ['### T002: B', 2],
    ['- [x] T002-T004 B\n- [ ] T005 C', 5],
    ['## Next\n\n- [ ] T010 B', 2],
    ['### T001: details', 1],
    ['## Notes\n\n- T001: first\n- T001/T001: same\n\n| Task | After |\n|---|---|\n| T001 | none |', 1],
    ['- [ ] T002 B\n## Before release\n\n- [ ] T001 merged\n- [ ] T002 reviewed', 2],
    ['- [ ] T002 Use FR-002b, like spec 085 T040/T043', 2],
    ['- [ ] T002 B (T001 does not depend on T002; depends on T001-T002)', 2],
  ])('reads %s without a finding', async (text, count) => {
    const copy = feature(SPEC, `- [ ] T001 A\n${text}\n`);
    expect([await found(copy), (await countsOf(copy)).T]).toEqual([[], count]);
  });

  it.each([
    ['- [ ] T001 B', 'error id/duplicate tasks.md:2 T001'],
    ['- [ ] T003 B', 'note id/gap tasks.md:2 T002'],
    ['- [ ] T002 [US7] B', 'error id/undefined tasks.md:2 US7'],
    ['- [ ] T002 B [FR-009]', 'error id/undefined tasks.md:2 FR-009'],
    ['- [ ] T002 B (FR-009)', 'warning id/undefined tasks.md:2 FR-009'],
    ['- [ ] T002 Test US1/AC4', 'warning id/undefined tasks.md:2 US1/AC4'],
    ['- [ ] T002 B (depends on T001, T009)', 'error id/undefined tasks.md:2 T009'],
    ['- [ ] T002 B (depends on\n      T009)', 'error id/undefined tasks.md:3 T009'],
    ['- [ ] T002 乙（依赖 T001、T009）', 'error id/undefined tasks.md:2 T009'],
    ['- [ ] T002 乙（T009 に依存）', 'error id/undefined tasks.md:2 T009'],
    ['- [ ] T00X B', 'warning doc/placeholder tasks.md:2'],
  ])('reports %s', async (text, finding) => {
    expect(await found(feature(SPEC, `- [ ] T001 A\n${text}\n`))).toEqual([finding]);
  });

  it('finds a circle', async () => {
    const copy = feature(SPEC, '- [ ] T001 A (depends on T002)\n- [ ] T002 B (depends on T001)\n');
    expect((await copy.check()).findings).toMatchObject([{ rule: 'task/cycle' }]);
  });

  it('finds open [P] tasks of one phase on one file', async () => {
    const tasks = `## Phase 1

- [ ] T001 [P] Add a in src/list.ts
- [ ] T002 [P] Add b in \`src/list.ts\`.
- [ ] T003 [P] Add c in src/list.ts (depends on T001)
- [x] T004 [P] Add d in src/list.ts
- [ ] T005 [P] Review src/list.ts

## Phase 2

- [ ] T006 [P] Add e in src/list.ts
`;
    const copy = feature(SPEC, tasks);
    expect((await copy.check()).findings).toMatchObject([
      { rule: 'task/file-conflict', severity: 'note', id: 'T002', related: [{ line: 3 }] },
    ]);
    expect((await copy.check('--phase', '3')).findings).toContainEqual(
      expect.objectContaining({ rule: 'task/file-conflict', severity: 'warning' }),
    );
  });

  it('warns of a story with no task, by tag or by heading', async () => {
    const spec = '### User Story 1 - A\n\n### User Story 2 - B\n\n### User Story 3 - C\n';
    const tasks = '- [ ] T001 [US1] A\n\n## Phase 2: User Story 2\n\n- [ ] T002 B\n\n## Notes\n\n- US3 comes last\n';
    expect(await found(feature(spec, tasks))).toEqual(['warning coverage/uncovered spec.md:5 US3']);
  });

  it('asks for tasks that cite requirements only when configured', async () => {
    const copy = feature(SPEC, '- [ ] T001 [US1] Sort (FR-002b)\n');
    expect(await found(copy)).toEqual([]);
    copy.write({ 'tracelint.config.yaml': 'version: 1\nthresholds:\n  spec-kit: { FR->T: 100 }\n' });
    expect((await found(copy)).sort()).toEqual([
      'error coverage/threshold spec.md:7',
      'warning coverage/uncovered spec.md:7 FR-001',
    ]);
  });

  it('must be done at phase 4', async () => {
    const copy = feature(SPEC, '- [x] T001 A\n- [ ] T002 B\n- [ ] ~~T003 C~~\n', {
      [`${ROOT}plan.md`]: 'T009 will do it.\n',
    });
    expect(await found(copy, '--phase', '4')).toEqual(['error task/unfinished tasks.md:2 T002']);
  });
});

it('numbers each checklist on its own', async () => {
  const lists = {
    [`${ROOT}checklists/a.md`]: '- [ ] CHK001 A?\n',
    [`${ROOT}checklists/b.md`]: '- [ ] CHK001 B?\n- [ ] CHK001 C?\n',
  };
  expect(await found(feature(SPEC, undefined, lists))).toEqual(['error id/duplicate checklists/b.md:2 CHK001']);
});

describe('what real features do', () => {
  it('waits for all parts of a task that was split', async () => {
    const copy = feature(SPEC, '- [ ] T001a [US1] A\n- [ ] T001b B\n- [ ] T002 C (depends on T001)\n');
    const { links } = (await copy.graph()).workspaces[0];
    expect(links.filter(({ dependency }) => dependency).map(({ to }) => to)).toEqual(['T001a', 'T001b']);
  });

  it('names story tags once when the spec numbers no story', async () => {
    const copy = feature('- **FR-001**: It MUST save\n', '- [ ] T001 [US2] A\n- [ ] T002 [US3] B\n');
    expect(await found(copy)).toEqual(['warning id/undefined tasks.md:1 US2']);
  });

  it('makes one finding of a pasted section', async () => {
    const section = '- **FR-001**: It MUST a\n- **FR-002**: It MUST b\n- **FR-003**: It MUST c\n';
    const { findings } = await feature(`${section}\nAgain:\n\n${section}`).check();
    expect(findings.map(({ message }) => message)).toEqual([
      'FR-001 and the 2 after it, up to FR-003, are defined twice',
    ]);
  });

  it('makes a note of a skipped number that the document explains', async () => {
    const spec = `${SPEC}- **FR-004**: It MUST share\n`;
    expect(await found(feature(spec))).toEqual(['warning id/gap spec.md:9 FR-003']);
    expect(await found(feature(`${spec}\nFR-003 was dropped.\n`))).toEqual(['note id/gap spec.md:9 FR-003']);
  });

  it('finds the feature that .specify/feature.json names, wherever it is', async () => {
    const files = {
      'work/lists/spec.md': SPEC,
      'docs/spec.md': SPEC,
      '.specify/feature.json': '{"feature_directory": "work/lists"}',
    };
    expect((await project(files).check()).workspaces.map(({ root }) => root)).toEqual(['work/lists']);
  });
});
