import { describe, expect, it } from 'vitest';
import { fixture, json, project } from '../support/project.js';

const errors = async (folder, ...args) => {
  const { code, findings } = await json(folder.root, args);
  const rules = [...new Set(findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule))];
  expect(code).toBe(Number(rules.length > 0));
  return rules.join();
};
const dropLines = (folder, file, pattern) => folder.write({ [file]: folder.read(file).replace(pattern, '') });

describe('the stand-ins for the scripts', () => {
  it.each([
    ['nothing', () => {}, '', ''],
    ['a missing design', (f) => f.remove('.team/design.md'), 'doc/missing', ''],
    ['a missing chapter', (f) => f.edit('.team/spec.md', /^## .*变更记录/m, ''), 'doc/section', ''],
    ['an unticked box', (f) => f.edit('.team/design.md', '[x]', '[ ]'), 'decision/self-review', ''],
    ['a goal not in the matrix', (f) => f.edit('.team/traceability.md', /\| G-002.*\n/, ''), 'matrix/incomplete', ''],
    ['a bad level', (f) => f.edit('.team/testcases.md', '| P1 |', '| P7 |'), '', 'testcase/field'],
    [
      'a case with no criterion',
      (f) => f.edit('.team/testcases.md', '0002 | AC-001', '0002 | -'),
      'id/orphan',
      'id/orphan',
    ],
    ['no task yet', (f) => f.remove('.team/tasks'), '', ''],
    ['a bad task status', (f) => f.edit('.team/tasks/task-002.md', 'in_progress', 'busy'), '', ''],
    ['no test case yet', (f) => dropLines(f, '.team/testcases.md', /^\| TC-.*\n/gm), '', 'doc/missing'],
  ])('split the ground as the scripts do: %s', async (_, plant, inSpec, inCases) => {
    const folder = fixture('library-loans');
    plant(folder);
    expect(await errors(folder, 'validate-spec', '.', 'L')).toBe(inSpec);
    expect(await errors(folder, 'validate-all', '.', 'L', '2')).toBe(inSpec);
    expect(await errors(folder, 'validate-testcases', '.', 'L')).toBe(inCases);
  });

  it('both judge AC→TC once there are cases', async () => {
    const folder = dropLines(fixture('library-loans'), '.team/testcases.md', /^\| TC-RE.*\n/gm);
    for (const name of ['validate-spec', 'validate-testcases'])
      expect(await errors(folder, name)).toContain('coverage/threshold');
  });

  it('validate-all asks grade L for its design at any phase', async () => {
    const folder = fixture('library-loans');
    expect(await errors(folder, 'validate-all', '.', 'L', '3')).toBe('');
    folder.remove('.team/design.md');
    expect(await errors(folder, 'validate-all', '.', 'L', '3')).toBe('doc/missing');
  });

  it('validate-all runs the whole gate for a phase that has no script', async () => {
    const folder = fixture('library-loans');
    expect(await errors(folder, 'validate-all', '.', 'L', '1')).toBe('');
    expect(await errors(folder, 'validate-all', '.', '', '4')).toBe('task/unfinished');
  });

  it('ask only for a task below grade M', async () => {
    for (const name of ['validate-all', 'validate-spec', 'validate-testcases']) {
      expect(await errors(fixture('fix-typo'), name, '.', 'S+')).toBe('');
      expect(await errors(project({ '.team/.grade': 'S\n' }), name)).toContain('doc/missing');
    }
  });

  it('accept spec-lite.md, from outside the project or from .team itself', async () => {
    const { root } = fixture('password-reset');
    for (const path of [root, `${root}/.team/`]) expect(await errors(project(), 'validate-spec', path)).toBe('');
  });

  it('fail with 1 on a root with no workspace, and with 2 on a bad argument', async () => {
    const folder = project();
    expect(await folder.run('validate-spec', 'nowhere')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no .team/'),
    });
    expect((await folder.run('validate-all', '.', 'XL')).code).toBe(2);
    expect((await folder.run('validate-all', '.', 'M', '9')).code).toBe(2);
  });
});
