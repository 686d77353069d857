import { symlinkSync } from 'node:fs';
import { expect, it } from 'vitest';
import { someCriteria, spec, testcases } from '../support/agent-teams.js';
import { json, project } from '../support/project.js';

const feature = (root) => ({ [`${root}/spec.md`]: spec(), [`${root}/testcases.md`]: testcases(someCriteria(1)) });
const rootsOf = ({ workspaces }) => workspaces.map(({ root }) => root);

it("skips node_modules and what git ignores, but not the root's .team or a named path", async () => {
  const folder = project({
    ...feature('.team'),
    ...feature('apps/web/.team'),
    ...feature('node_modules/x/.team'),
    ...feature('out/.team'),
    '.gitignore': '/.team\r\nout/\r\n',
  });
  expect(rootsOf(await folder.check())).toEqual(['.team', 'apps/web/.team']);
  expect(rootsOf(await folder.check('out'))).toEqual(['out/.team']);
});

it('checks the whole workspace of a file, once, and from inside it', async () => {
  const folder = project({ ...feature('a/.team'), ...feature('b/.team'), 'a/.team/notes/x.md': 'Notes' });
  const { workspaces } = await folder.check('a/.team/spec.md', 'a/.team/notes/x.md');
  expect(workspaces).toMatchObject([{ root: 'a/.team', counts: { G: 1, AC: 1 } }]);
  expect(rootsOf(await json(folder.path('a/.team/notes'), []))).toEqual(['..']);
});

it('ends in a loop of symbolic links', async () => {
  const folder = project(feature('.team'));
  symlinkSync('..', folder.path('.team/up'));
  symlinkSync('self', folder.path('self'));
  expect(await folder.check()).toMatchObject({ code: 0, workspaces: [{ root: '.team' }] });
});
