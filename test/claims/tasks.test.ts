import { symlinkSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { brief, json, project, run } from '../support/project.js';

const TASKS = 'specs/001-loans/tasks.md';
const SPEC = { 'specs/001-loans/spec.md': '## Requirements\n\n- **FR-001**: Members can renew a loan\n' };
const CODE = {
  'src/loans.ts': '',
  'src/fines/fine_rules.py': '',
  'src/cli/doctor_cmd.go': '',
  'src/hooks/useHolds.tsx': '',
  'src/pages/[id]/view.ts': '',
  'web/src/widgets/cards/Card.vue': '',
  'docs/guide.md': '',
  'tests/loans.spec.ts': '',
  '.gitignore': 'dist/\n*.local.json\n',
  '.gitmodules': '[submodule "kit"]\n\tpath = src/kit\n',
};

const started = (files = {}) => project({ ...SPEC, ...CODE, ...files }).commit();
const claimsOf = ({ findings }) => findings.filter(({ rule }) => rule === 'claim/file');
const pathsOf = (result) => claimsOf(result).map(({ message }) => /names (\S+),/.exec(message)?.[1] ?? message);

/** Each text is the one task of a feature of its own. Gives the texts that draw a finding. */
async function reported(texts) {
  const folder = started();
  for (const [index, text] of texts.entries()) {
    const tasks = text.includes('T001') ? text : `- [x] T001 ${text}`;
    folder.write({
      [`specs/${100 + index}-f/spec.md`]: Object.values(SPEC)[0],
      [`specs/${100 + index}-f/tasks.md`]: `${tasks}\n`,
    });
  }
  return claimsOf(await folder.check()).map(({ file }) => texts[Number(/\d+/.exec(file)[0]) - 100]);
}

it('makes a note of a guess at a file to change, of a name that is one word too long, and of a repeat; at a gate, only of the repeat', async () => {
  const tasks = [
    'Create src/renewal.ts',
    'Update src/server.ts',
    'Add the route to src/router.ts',
    'Create src/fines/late_fine_rules.py',
    'Write the rest of src/renewal.ts',
  ];
  const folder = started().write({ [TASKS]: tasks.map((text, at) => `- [x] T00${at + 1} ${text}\n`).join('') });
  const severities = async (...flags) => claimsOf(await folder.check(...flags)).map(({ severity }) => severity);
  expect(await severities()).toEqual(['warning', 'note', 'note', 'note', 'note']);
  expect(await severities('--phase', '5')).toEqual(['warning', 'warning', 'warning', 'warning', 'note']);
});

describe('the words of a task', () => {
  it('claim a file', async () => {
    const texts = [
      'Create src/renewal.ts',
      '[P] [US1] Implement renewal in `src/renewal.ts`.',
      'Unit test for renewal in tests/renewal.test.ts',
      'Write the guide (docs/renewal.md) with examples',
      'Add the delete endpoint to **src/renewal.ts**',
      'Add optional fields to ./src/renewal.ts',
      'Create src\\renewal.ts',
      'Write `tests/test_renewal.py::test_twice`',
      'Verify the build and document its size in docs/size.md',
      'Create `src/loans.ts` and `src/renewal.ts`',
      'Create src/pages/[id]/renew.ts',
      'Create widgets/cards/Badge.vue',
      'Implement the renewal\n  service in src/renewal.ts',
      'Renewal\n  - Files: `src/loans.ts` (new), `src/renewal.ts`',
      'Renewal\r\n  - Add the rule to src/renewal.ts\r',
      '创建src/renewal.ts文件',
      '续借\n  - 产出物：`src/loans.ts`、`src/续借.ts`',
      '`src/renewal.ts` を作成する',
      'Créer le service dans src/renewal.ts',
      '## Phase 2\n\n- [X] T001 Create src/renewal.ts',
    ];
    expect(await reported(texts)).toEqual(texts);
  });

  it.each([
    [
      'it is there under some name',
      [
        'Create lib/loans.ts',
        'Create src/loans.js',
        'Create src/Loan.ts',
        'Create src/fines/fineRule.py',
        'Create src/cli/doctor.go',
        'Create src/use-hold.ts',
        'Create tests/loans.test.ts',
        'Create docs/01-guide.md',
      ],
    ],
    [
      'git would not hold it',
      ['Create src/dist/renewal.js', 'Create src/keys.local.json', 'Create src/kit/renewal.ts'],
    ],
    [
      'it is no path here',
      [
        'Use /src/renewal.ts',
        'Add @scope/web3.js',
        'Add package:src/renewal.dart',
        'Add src/*.test.ts',
        'Add src/[resource].ts',
        'Add src/[feature]/renewal.ts',
        'Add src/{a,b}.ts',
        'Add src/.../renewal.ts',
        'Add https://example.com/src/renewal.ts',
        'Add Node.js',
        'Create server/renewal.ts',
        'Create ../src/renewal.ts',
        'Add src/migrations/renewal.sql',
        'Add\n  ```\n  src/renewal.ts\n  ```',
      ],
    ],
    [
      'the work was waived',
      [
        'Create src/renewal.ts (skipped)',
        'N/A: create src/renewal.ts',
        '(Optional) Create src/renewal.ts',
        '~~Create src/renewal.ts~~',
        'If it grows, extract src/renewal.ts',
        '## Deferred\n\n### Renewal\n\n- [x] T001 Create src/renewal.ts',
        '- [ ] T001 Create src/renewal.ts',
        'Renewal\n  - [ ] Create src/renewal.ts',
        '创建 src/renewal.ts（跳过）',
      ],
    ],
    [
      'nothing was to be made',
      [
        'Delete src/renewal.ts',
        '[P] Move the rules out of src/renewal.ts',
        'Read src/renewal.ts',
        'Test with `vitest src/renewal.ts`',
        'Remove these:\n  - src/renewal.ts',
        '删除 src/renewal.ts',
        '`src/renewal.ts` を削除',
        'Eliminar src/renewal.ts',
      ],
    ],
    [
      'it is only pointed at',
      [
        'Create src/renewal.ts or src/loans.ts',
        'Add a module, e.g. src/renewal.ts',
        'Add rules (see `docs/rules.md`)',
        'Take the rules from src/renewal.ts',
        'Template → src/renewal.ts',
        'Extend src/loans.ts so that it calls src/renewal.ts',
        'Renewal\n  - A path such as src/renewal.ts is accepted',
        'Write `paths_test.go`: `src/renewal.go` is accepted',
      ],
    ],
  ])('claim none when %s', async (_, texts) => {
    expect(await reported(texts)).toEqual([]);
  });
});

describe('history', () => {
  const TICKED = { [TASKS]: '- [x] T001 Create `src/renewal.ts`\n' };

  it('is what the finding speaks of, at the path', async () => {
    expect(claimsOf(await started().write(TICKED).check())).toMatchObject([
      {
        severity: 'warning',
        id: 'T001',
        message: 'T001 is marked done and names src/renewal.ts, which has never existed here',
        column: 20,
        endColumn: 34,
      },
    ]);
  });

  it('excuses a file that once existed', async () => {
    const folder = started()
      .write({ ...TICKED, 'src/renewal.ts': '' })
      .commit();
    folder.remove('src/renewal.ts');
    expect(claimsOf(await folder.check())).toEqual([]);
    expect(claimsOf(await folder.commit().check())).toEqual([]);
  });

  it('is read once a run, and only when a path is absent', async () => {
    const folder = started().write({ [TASKS]: '- [x] T001 Create src/loans.ts\n' });
    const trace = project({ log: '' });
    vi.stubEnv('GIT_TRACE', trace.path('log'));
    onTestFinished(() => void vi.unstubAllEnvs());
    await folder.check();
    expect(trace.read('log')).toBe('');
    folder.write({ ...TICKED, 'specs/002-b/spec.md': Object.values(SPEC)[0], 'specs/002-b/tasks.md': TICKED[TASKS] });
    expect(claimsOf(await folder.check('--fix'))).toHaveLength(2);
    expect(trace.read('log').match(/ git log /g)).toHaveLength(1);
  });

  it('says what it cannot tell', async () => {
    const notes = (result) => claimsOf(result).map(({ severity, message }) => `${severity}: ${message}`);
    const note = (cause) => [`note: not checked, because ${cause}: whether src/renewal.ts ever existed`];
    const folder = project({ ...SPEC, ...CODE, ...TICKED });
    expect(notes(await folder.check())).toEqual(note('there is no git history'));
    expect(notes(await folder.commit().check())).toEqual(note('the work is older than the first commit'));
    const clone = project();
    clone.git('clone', '--depth=1', `file://${started().write(TICKED).commit().root}`, '.');
    expect(notes(await clone.check())).toEqual(note('the clone is shallow'));

    clone.edit(TASKS, '\n', ' <!-- tracelint-disable-line claim/file -->\n- [x] T002 Create src/holds.py\n');
    expect(brief(await clone.check(), 'directive')).toEqual([]);
    expect(pathsOf(await clone.check('--since', 'HEAD'))).toContain('src/holds.py');
  });

  it('gives one note where most paths never existed, and none once sourceRoots finds them', async () => {
    const names = ['alpha', 'beta', 'gamma', 'delta', 'omega'];
    const folder = started().write({
      [TASKS]: names.map((name, index) => `- [x] T00${index + 1} Create src/${name}.ts\n`).join(''),
    });
    expect(brief(await folder.check(), 'claim')).toEqual([`note claim/file ${TASKS}:1`]);
    expect(pathsOf(await folder.check('--since', 'HEAD'))).toEqual(names.map((name) => `src/${name}.ts`));
    const other = project(Object.fromEntries(names.map((name) => [`${name}.ts`, ''])));
    folder.write({ 'tracelint.config.yaml': `sourceRoots: [${other.root}]\n` });
    expect(claimsOf(await folder.check())).toEqual([]);
  });
});

describe('what is newly ticked', () => {
  function ticking() {
    const folder = started({ 'src/gone.ts': '' });
    folder.remove('src/gone.ts');
    folder.write({ [TASKS]: '- [x] T001 Create src/older.ts\n- [ ] T002 Create src/gone.ts\n' }).commit();
    folder.edit(TASKS, '[ ]', '[x]');
    return folder;
  }
  const hook = (folder, event, ...args) => run(folder.root, ['hook', ...args], { stdin: JSON.stringify(event) });
  const STOP = { hook_event_name: 'Stop' };

  it('is held against the tree by --since, under the fingerprint that it has without', async () => {
    const folder = ticking();
    expect(claimsOf(await folder.check('--since', 'HEAD')).map(({ message }) => message)).toEqual([
      'T001 is marked done and names src/older.ts, which has never existed here',
      'T002 is marked done and names src/gone.ts, which is not there',
    ]);
    const [plain] = claimsOf(await folder.check());
    expect(claimsOf(await folder.check('--since', 'HEAD~1'))[0].fingerprint).toBe(plain.fingerprint);
  });

  it('sends an agent back when it stops, and not when it writes', async () => {
    const folder = ticking();
    const { code, stderr } = await hook(folder, STOP);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^tracelint found 1 problem:\n.*\[claim\/file\] T002 .* src\/gone.ts, which is not there\n/);
    const write = { hook_event_name: 'PostToolUse', tool_input: { file_path: TASKS } };
    expect((await hook(folder, write)).code).toBe(0);
    expect((await hook(folder.write({ 'src/gone.ts': '' }), STOP)).code).toBe(0);
  });

  it('does not include a task that is renumbered, or a feature that is moved', async () => {
    const folder = ticking().commit();
    folder.edit(TASKS, 'T002', 'T003');
    expect((await hook(folder, STOP)).code).toBe(0);
    folder.git('mv', 'specs/001-loans', 'specs/002-loans');
    expect((await hook(folder, STOP)).code).toBe(0);
  });

  it('is unknown outside a repository, and everything before the first commit', async () => {
    const folder = project({ ...SPEC, ...CODE, [TASKS]: '- [x] T001 Create src/renewal.ts\n' });
    expect((await hook(folder, STOP)).code).toBe(0);
    folder.git('init');
    expect((await hook(folder, STOP)).code).toBe(2);
  });
});

describe('other dialects', () => {
  it('gives a Kiro subtask its own paths, and reads an OpenSpec change', async () => {
    const folder = started().write({
      '.kiro/specs/loans/requirements.md':
        '### Requirement 1\n\n1. WHEN a loan is renewed THEN the system SHALL save it\n',
      '.kiro/specs/loans/tasks.md':
        '- [x] 1. Renewal\n  - [x] 1.1 Service\n    - Create `src/renewal.ts`\n  - [ ]* 1.2 Create `tests/renewal.test.ts`\n',
      'openspec/changes/holds/proposal.md': '## Why\n\nMembers wait.\n',
      'openspec/changes/holds/tasks.md': '## 1. Holds\n\n- [x] 1.1 Add src/queue.ts\n',
    });
    expect(brief(await folder.check(), 'claim')).toEqual([
      'warning claim/file .kiro/specs/loans/tasks.md:3 1.1',
      'warning claim/file openspec/changes/holds/tasks.md:3 1.1',
    ]);
  });

  const TEAM = { '.team/spec.md': '## Requirements\n\n- G-001: Members can renew a loan\n' };
  const task = (fields) => ({ '.team/tasks/task-001.md': `---\nid: task-001\ntitle: Renew\n${fields}\n---\n` });

  it.each([
    [
      'status: done\nfiles: [src/loans.ts, src/renewal.ts (NEW), src/old.ts (deleted), src/, "src/*.ts", setup.py]',
      ['src/renewal.ts', 'setup.py'],
    ],
    ['status: pending\nfiles: [src/renewal.ts]', []],
    ['status: invalidated\nfiles: [src/renewal.ts]', []],
    ['status: done\nrepo: billing\nfiles: [src/renewal.ts]', ['src/renewal.ts']],
  ])('takes a list of files with no verb: %j', async (fields, paths) => {
    expect(pathsOf(await started(TEAM).write(task(fields)).check())).toEqual(paths);
  });

  it('leaves the files of a task in another repository alone', async () => {
    const other = { '.team/tasks/task-002.md': '---\nstatus: pending\nrepo: shop\n---\n' };
    const folder = started(TEAM).write({ ...task('status: done\nrepo: billing\nfiles: [src/renewal.ts]'), ...other });
    expect(pathsOf(await folder.check())).toEqual([]);
  });

  it('lets a new list of files name one that the work removed', async () => {
    const folder = started(TEAM).write(task('status: done\nfiles: [src/loans.ts]'));
    folder.remove('src/loans.ts');
    expect(claimsOf(await folder.check('--since', 'HEAD'))).toEqual([]);
  });

  const handoff = (status, body) => ({
    '.team/handoffs/task-001.md': `## Task Handoff: task-001\n\n- **Status**: ${status}\n\n### Deliverables\n\n${body}\n`,
  });

  it('checks the deliverables of finished work, and the lines that it cites', async () => {
    const body =
      '- `src/renewal.ts`: runs on Node.js\n- src/old.ts (deleted)\n\n### Summary\n\nSee src/loans.ts:2, loans.ts:3-9 and src/other.ts.';
    const folder = started({ ...TEAM, 'src/loans.ts': 'one\r\ntwo\r\n' }).write(task('status: done'));
    expect(pathsOf(await folder.write(handoff('DONE', body)).check())).toEqual([
      'src/renewal.ts',
      'Task Handoff TASK-001 cites loans.ts:3, and that file ends at line 2',
    ]);
    expect(pathsOf(await folder.write(handoff('BLOCKED', body)).check())).toEqual([]);
  });

  it('reads nothing outside the project', async () => {
    const outside = project({ 'short.ts': 'one\n' });
    const body = `- src/linked/short.ts:9\n- ${outside.path('short.ts')}:9\n- ../${outside.root.split('/').at(-1)}/short.ts:9`;
    const folder = started(TEAM).write({ ...task('status: done'), ...handoff('DONE', body) });
    symlinkSync(outside.root, folder.path('src/linked'));
    expect(claimsOf(await json(folder.root, ['check']))).toEqual([]);
  });
});

it('makes a note of a file whose task says which other file took the work', async () => {
  const folder = started().write({
    [TASKS]: '- [x] T001 Create src/renewal.ts\n  - Count the days (included in loans.ts)\n',
  });
  expect(claimsOf(await folder.check()).map(({ severity }) => severity)).toEqual(['note']);
});
