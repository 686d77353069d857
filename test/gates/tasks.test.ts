import { describe, expect, it } from 'vitest';
import { table } from '../support/agent-teams.js';
import { brief, fixture, project } from '../support/project.js';
import { task, taskFile, tasks } from './support.js';

const found = async (folder, rule, ...args) => brief(await folder.check(...args), rule);

describe('task/front-matter', () => {
  it.each([
    ['title: A\nstatus: started', 3],
    ['title: A\npriority: P3\nmodel: opus', 3],
    ['title: A\nmodel: gpt', 3],
    ['complexity: hard', 2],
    ['grade: XL', 2],
    ['title: A\nid: task-002', 3],
    ['title: A\nfiles:\n  - a.ts\n  - path: b.ts', 5],
    ['title: A\nrepo: a: b', 3],
    ['title: A\nstatus: done\nstatus: pending', 4],
    ['status：done', 1],
  ])('places the fault of %j on its line, with any line ends', async (frontMatter, line) => {
    for (const text of [task(frontMatter), `\ufeff${task(frontMatter).replaceAll('\n', '\r\n')}`]) {
      expect(await found(project({ [taskFile(1)]: text }), 'task/')).toEqual([
        `error task/front-matter ${taskFile(1)}:${line} TASK-001`,
      ]);
    }
  });

  it.each([
    'id: TASK-001\nstatus: Done\npriority: p1\nmodel: Sonnet\ngrade: s+',
    'id: 001\nowner: ios-dev\ndepends_on:\nmodel:\nestimate: { days: 2 }',
    'id: task-001-login\ndepends_on: 无\nfiles: a.ts, b.ts\ntitle: 2026',
  ])('accepts %j', async (frontMatter) => {
    expect(await found(tasks(frontMatter), 'task/')).toEqual([]);
  });

  it('reports front matter that is never closed', async () => {
    const { findings } = await project({ [taskFile(1)]: '---\nstatus: done\n\n- [ ] AC1: It works\n' }).check();
    expect(findings.map(({ message }) => message)).toEqual(['the front matter of TASK-001 is never closed']);
  });

  it('warns of a dependency that is no ID', async () => {
    expect(await found(tasks('title: A', 'depends_on:\n  - task-001\n  - login'), 'task/')).toEqual([
      `warning task/front-matter ${taskFile(2)}:4 TASK-002`,
    ]);
  });
});

describe('task/cycle', () => {
  it('prints each circle once, and not the tasks behind it', async () => {
    const waits = [3, 1, 2, 3, 5].map((number) => `depends_on: [task-00${number}]`);
    const { findings } = await tasks(...waits).check();
    expect(findings.map(({ message, line }) => [message, line])).toEqual([
      ['tasks wait for each other in a circle: TASK-001 → TASK-003 → TASK-002 → TASK-001', 2],
      ['TASK-005 waits for itself: TASK-005 → TASK-005', 2],
    ]);
  });

  it('takes neither a diamond nor a mention for a circle', async () => {
    const folder = tasks(
      'title: A',
      'depends_on: task-001',
      'depends_on: task-001',
      'depends_on: [task-002, task-003]',
    );
    folder.write({ [taskFile(1)]: task('title: A', '- [ ] AC1: It works\n\nTASK-004 builds on this.') });
    expect(await found(folder, 'task/')).toEqual([]);
  });
});

describe('task/file-conflict', () => {
  it.each([
    ['src/a.ts', './src/a.ts', 1],
    ['src/a.ts', 'src\\a.ts', 1],
    ['src/a.ts (new)', 'src/a.ts（修改）', 1],
    ['src/', 'src/deep/a.ts', 1],
    ['src/deep/a.ts', 'src/**', 1],
    ['.', 'a.ts', 1],
    ['src/a', 'src/a.ts', 0],
    ['src/a.ts', 'src/b.ts', 0],
    ['src/{a,b}.ts', 'src/{a,c}.ts', 0],
    ['无', '无', 0],
  ])('%s beside %s is %i conflicts', async (one, other, count) => {
    expect(await found(tasks(`files: ${one}`, `files: ${other}`), 'task/')).toHaveLength(count);
  });

  it('rests across repositories, along a chain, and for an invalidated task', async () => {
    const shared = 'files: [a.ts]';
    const folder = tasks(
      shared,
      'depends_on: [task-001]',
      `${shared}\ndepends_on: [task-002]`,
      `${shared}\nrepo: web`,
      `${shared}\nstatus: invalidated`,
    );
    expect(await found(folder, 'task/')).toEqual([]);
  });

  it('reads the paths under 变更范围, and not those in prose', async () => {
    const folder = tasks('files: [src/a.ts, design.md]');
    folder.write({ [taskFile(2)]: task('title: B', '## 技术要点\n\n见 `design.md`。\n\n## 变更范围\n\n- `src/a.ts`') });
    expect(await found(folder, 'task/')).toEqual([`warning task/file-conflict ${taskFile(2)}:11 TASK-002`]);
  });
});

describe('progress', () => {
  it('asks at gate 4, and not before, that every task is finished', async () => {
    const folder = tasks(
      ...['done', 'done_with_concerns', 'invalidated', 'review', 'failed'].map((status) => `status: ${status}`),
    );
    expect(await found(folder, 'task/', '--phase', '3')).toEqual([]);
    expect(await found(folder, 'task/', '--phase', '4')).toEqual(
      [4, 5].map((number) => `error task/unfinished ${taskFile(number)}:2 TASK-00${number}`),
    );
  });

  it('says nothing of the progress of a task whose front matter cannot be read', async () => {
    const folder = tasks('status: done\ntitle: a: b', 'status: done\ndepends_on: task-001');
    expect(await found(folder, 'task/', '--phase', '4')).toEqual([`error task/front-matter ${taskFile(1)}:3 TASK-001`]);
  });

  it('warns of a task done before its dependency, but not of one invalidated', async () => {
    const folder = tasks(
      'status: review',
      'status: done\ndepends_on: task-001',
      'status: invalidated\ndepends_on: task-001',
    );
    expect(await found(folder, 'task/')).toEqual([`warning task/order ${taskFile(2)}:2 TASK-002`]);
  });

  it('notes a model that does not fit, either way', async () => {
    const folder = tasks(
      'model: opus\ncomplexity: light',
      'model: sonnet\ncomplexity: complex',
      'model: opus',
      'complexity: complex',
    );
    expect(await found(folder, 'task/')).toEqual(
      [1, 2].map((number) => `note task/model ${taskFile(number)}:2 TASK-00${number}`),
    );
  });
});

describe('task/stale-copy', () => {
  const CONTRACT =
    '### API-002: 续借\n\n- **路径**: `POST /api/v1/loans/:id/renewals`\n- **请求体**: 无\n- **响应**: `dueDate`, `renewals`\n';
  const withCopy = (title, copy) => {
    const folder = fixture('library-loans');
    return folder.write({ [taskFile(2)]: `${folder.read(taskFile(2))}\n## ${title}\n\n${copy}\n` });
  };
  const staleIds = async (folder) => (await folder.check()).findings.map(({ rule, id }) => `${rule} ${id}`);

  it.each([
    '- AC-006: 续借使到期日顺延 14 天',
    '- [ ] **AC-006**（关联 G-002）：续借使到期日顺延14天。',
    '| AC-006 | G-002 | 续借使到期日顺延 14 天 |',
    table('ID | 关联需求 | 描述', 'AC-006 | G-002 | 续借使到期日顺延 14 天'),
    '### AC-006\n\n续借使到期日顺延 14 天',
  ])('holds %j to its criterion', async (copy) => {
    for (const changed of ['顺延 114 天', '顺延 14 天，节假日除外', '顺延']) {
      const folder = withCopy('内联 AC（从 testcases.md 中提取）', copy);
      expect(await staleIds(folder)).toEqual([]);
      folder.edit('.team/testcases.md', '顺延 14 天', changed);
      expect(await staleIds(folder)).toEqual(['task/stale-copy AC-006']);
    }
  });

  it.each([
    ['POST /api/v1/loans/:id/renewals', 'PUT /api/v1/loans/:id/renewals'],
    ['`dueDate`, `renewals`', '`dueDate`, `renewals`, `left`'],
    ['`dueDate`, `renewals`', '`dueDate`'],
  ])('sees a contract change from %s to %s', async (from, to) => {
    const folder = withCopy('内联契约', CONTRACT);
    expect(await staleIds(folder)).toEqual([]);
    folder.edit('.team/contracts.md', from, to);
    expect(await staleIds(folder)).toEqual(['task/stale-copy API-002']);
  });

  it('leaves alone a pointer, and a checklist in other words', async () => {
    const folder = withCopy('Inlined contracts', '- API-002: see contracts.md\n- AC-006');
    folder.edit(taskFile(2), '续借使到期日顺延 14 天', '到期日后移');
    expect(await staleIds(folder)).toEqual([]);
  });
});
