import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshot } from '../edit/workspace.js';
import { CLI, fixture, project, REPOSITORY } from '../support/project.js';

test('Neovim, set up as the manual says, gets every feature', async () => {
  const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync(join(REPOSITORY, 'docs/editors.md'), 'utf8'));
  const home = project({ 'init.lua': setUp });
  symlinkSync(CLI, home.path('tracelint'));
  const folder = fixture('library-loans');
  const script = join(REPOSITORY, 'test/programs/neovim.lua');
  const { error, status, stdout, stderr } = spawnSync(
    'nvim',
    ['--clean', '--headless', '-n', '-u', home.path('init.lua'), '-l', script],
    {
      cwd: folder.root,
      env: { PATH: home.root + delimiter + process.env.PATH, HOME: home.root, LANG: 'C.UTF-8' },
      encoding: 'utf8',
    },
  );
  expect(error).toBeUndefined();
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    definition: expect.stringMatching(/^\| AC-002 \| G-001 \|/),
    references: expect.arrayContaining(['task-001.md', 'testcases.md', 'traceability.md']),
    hover: expect.stringMatching(/AC-002.*✓ covered by TC-LOAN-/s),
    unsaved: expect.arrayContaining(['testcases.md id/gap', 'task-001.md id/undefined']),
    outline: expect.stringContaining('AC-001'),
    lens: expect.stringMatching(/^1 task (open|done)$/),
    ledTo: 'task-001.md',
    underlined: 'g-1',
    fixed: '关联需求：G-001',
    completion: ['G-001', 'G-002', 'G-003', 'G-004'],
    afterRename: [expect.stringContaining('TASK-001')],
  });

  const twin = fixture('library-loans');
  await twin.run('rename', 'TASK-001', 'TASK-004');
  twin.write({ '.team/design.md': `${twin.read('.team/design.md')}\n关联需求：G-001\n` });
  expect(snapshot(folder)).toEqual(snapshot(twin));
});
