import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { branched, LITE } from './support.js';

const markdown = async (folder, ...args) =>
  (await folder.run('--since', 'main', '--format', 'markdown', ...args)).stdout;

it('lists what was added, changed and retired, all that is downstream, and coverage before and after', async () => {
  const folder = branched('password-reset');
  folder.edit(LITE, 'does not reveal', 'never reveals');
  folder.edit(LITE, /\| AC-006 .*\n/, '$&| AC-007 | G-001 | A reset is logged |\n');
  folder.edit(LITE, '| TC-002 |', '| ~~TC-002~~ |');
  const report = await markdown(folder, '--quiet');
  expect(report).toContain(`### Changes since main

#### .team

| Change | Item | Before | After |
| --- | --- | --- | --- |
| added | AC-007 | – | A reset is logged |
| changed | NFR-001 | The flow does not reveal which addresses have accounts | The flow never reveals which addresses have accounts |
| retired | TC-002 | Read the email on a phone | – |

**Downstream (3):** AC-006, TC-010, TASK-001
`);
  expect(report).toContain('| AC→TC | 6/6 100% | **6/7 85.7%** |');
  expect(await markdown(folder, '--lang', 'zh')).toContain('| 新增 | AC-007 | – | A reset is logged |');
});

it('has no section when nothing changed, or without --since', async () => {
  const folder = branched('password-reset');
  expect(await markdown(folder)).not.toContain('### Changes');
  folder.edit(LITE, 'does not reveal', 'never reveals');
  expect((await folder.run('--format', 'markdown')).stdout).not.toContain('since');
});

it("keeps a spec's text as text", async () => {
  const folder = branched('password-reset');
  folder.edit(LITE, 'does not reveal', 'tells @team | <img> #12');
  expect(await markdown(folder)).toContain('The flow tells `@team` \\| `<img>` `#12` which');
});

it('cuts a long list, and keeps its count', async () => {
  const goals = Array.from({ length: 150 }, (_, index) => `- G-${String(index + 1).padStart(3, '0')}: Goal ${index}\n`);
  const folder = project()
    .commit()
    .write({ [LITE]: `## Requirements\n\n${goals.join('')}` });
  const report = await markdown(folder);
  expect(report).toContain('since main: 150 added');
  expect(report).toContain('| added | and 50 more | – | – |');
});
