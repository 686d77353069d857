import { describe, expect, test } from 'vitest';
import { fixture, project, run } from '../support/project.js';
import { workspace } from './workspace.js';

const squeezed = (text) => text.replace(/(?<=[^\s│]) {2,}/g, '  ');

describe('trace', () => {
  test('draws both directions, each item once, with places', async () => {
    const { code, stdout } = await project(workspace()).run('trace', 'AC-001');
    expect(code).toBe(0);
    expect(squeezed(stdout)).toBe(`AC-001 A free room can be booked  .team/testcases.md:5

Upstream
└─ G-001 Book a room  .team/spec.md:7

Downstream
├─ TC-001 Book at noon  .team/testcases.md:11  also TASK-001
└─ TASK-001 Build booking  .team/tasks/task-001.md:2
`);
  });

  test('follows a goal down through decisions and contracts, and marks gaps', async () => {
    const { stdout } = await project(workspace()).run('trace', 'G-001');
    expect(squeezed(stdout)).toContain(`├─ AC-002 A taken room is refused (no TC)  .team/testcases.md:6
└─ DEC-001 One table  .team/design.md:3
   └─ API-001 Bookings (no TASK)  .team/contracts.md:3  also TC-001
      └─ TC-002 Cancel at noon`);
  });

  test('lists dependencies apart from the chain', async () => {
    const files = project(workspace());
    expect((await files.run('trace', 'TASK-002')).stdout).toMatch(/Downstream\n└─ nothing\n\nWaits for\n└─ TASK-001/);
    expect((await files.run('trace', 'TASK-001')).stdout).toMatch(/Awaited by\n└─ TASK-002/);
  });

  test('shows a broken link, in Chinese too', async () => {
    const { stdout } = await fixture('broken').run('trace', 'TC-003', '--lang', 'zh');
    expect(squeezed(stdout)).toContain('失效的引用\n└─ AC-040 (未定义)  .team/spec-lite.md:33');
  });

  test('leaves a retired item out of a chain, and still traces it when asked', async () => {
    const files = project(workspace());
    files.edit('.team/testcases.md', 'A taken room', '[deprecated] A taken room');
    expect((await files.run('trace', 'G-001')).stdout).not.toContain('AC-002');
    expect((await files.run('trace', 'AC-002')).stdout).toMatch(/\(retired\)[\s\S]*G-001/);
  });

  test.each(['ac-1', 'AC_001', 'ＡＣ－００１', 'AC001'])('takes the spelling %s', async (id) => {
    expect((await project(workspace()).run('trace', id)).stdout).toMatch(/^AC-001 /);
  });

  test('traces every item that shares an ID, or one when its kind is given', async () => {
    const files = fixture('kiro-book-holds');
    const heads = async (id) => (await files.run('trace', id)).stdout.match(/^\w+ \d[\d.]*/gm);
    expect(await heads('1.1')).toEqual(['criterion 1.1', 'task 1.1']);
    expect(await heads('task 1.1')).toEqual(['task 1.1']);
  });

  test.each([
    ['AC-040', 'AC-040 is cited at .team/spec-lite.md:33, and nothing defines it'],
    ['TASK-01O', 'did you mean TASK-001?'],
    ['login', 'no item is named login'],
  ])('says why it cannot trace %s', async (id, message) => {
    expect(await fixture('broken').run('trace', id)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test('asks for a workspace only when several define the ID', async () => {
    const files = project({ ...workspace('a/.team'), ...workspace('b/.team') });
    files.edit('b/.team/spec.md', '- G-002', '- G-003: Share a room\n- G-002');
    expect((await files.run('trace', 'G-001')).stderr).toContain(
      '2 workspaces define G-001; name one: a/.team, b/.team',
    );
    expect((await files.run('trace', 'G-001', 'a')).code).toBe(0);
    expect((await files.run('trace', 'G-003')).stdout).toContain('b/.team/spec.md');
  });

  test('colours only on request, and passes on no escape sequence from a title', async () => {
    const files = project(workspace());
    files.edit('.team/spec.md', 'Book a room', 'Book \x1b[2J a room');
    expect((await files.run('trace', 'G-001')).stdout).not.toContain('\x1b');
    const { stdout } = await run(files.root, ['trace', 'G-001'], { env: { FORCE_COLOR: '1' } });
    expect(stdout).toContain('\x1b[1mG-001');
    expect(stdout).not.toContain('\x1b[2J');
  });
});
