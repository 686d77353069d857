import { spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brief, CLI, fixture, project } from '../support/project.js';
import { runsOf } from '../support/runs.js';
import { casesCiting, SPEC, shop, snapshot, specWith } from './workspace.js';

async function renamed(folder, ...args) {
  const { code, stdout, stderr } = await folder.run('rename', ...args);
  expect(stderr).toBe('');
  expect(code).toBe(0);
  return stdout;
}

async function refused(folder, ...args) {
  const before = snapshot(folder);
  const { code, stderr } = await folder.run('rename', ...args);
  expect(code).toBe(2);
  expect(snapshot(folder)).toEqual(before);
  return stderr;
}

const firstCell = (folder) => /\| TC-001 \| (.*) \| Case/.exec(folder.read(SPEC))[1];

describe('a link cell, when AC-003 becomes AC-020', () => {
  test.each([
    ['AC-003', 'AC-020'],
    ['**AC-003**、AC-004', '**AC-020**、AC-004'],
    ['ac_3', 'AC-020'],
    ['ＡＣ－００３', 'AC-020'],
    ['AC-001~005', 'AC-001~002, AC-020, AC-004~005'],
    ['AC-001..AC-005', 'AC-001..AC-002, AC-020, AC-004..AC-005'],
    ['AC-003~005', 'AC-020, AC-004~005'],
    ['AC-001~003', 'AC-001~002, AC-020'],
    ['AC-002~004', 'AC-002, AC-020, AC-004'],
    ['AC-003-004', 'AC-020, AC-004'],
    ['AC-001 to AC-004', 'AC-001 to AC-002, AC-020, AC-004'],
    ['AC-001至005', 'AC-001至002、AC-020、AC-004至005'],
    ['`AC-002`~`AC-005`', '`AC-002`, `AC-020`, `AC-004`~`AC-005`'],
    ['**AC-001**~005', '**AC-001~002**, AC-020, AC-004~005'],
    ['AC-001/003/005', 'AC-001/020/005'],
    ['AC-003，004', 'AC-020，004'],
    ['AC-001~004,007~009', 'AC-001~002, AC-020, AC-004,007~009'],
    ['AC-005~007, 003', 'AC-005~007, 020'],
    ['AC-004~006', 'AC-004~006'],
    ['[AC-003](#ac-003-pay)', '[AC-020](#ac-020-pay)'],
  ])('%s is written %s', async (before, after) => {
    const folder = shop(casesCiting(before));
    await renamed(folder, 'AC-003', 'AC-020');
    expect(firstCell(folder)).toBe(after);
  });
});

test('a short list is spelled out where the new ID has another module', async () => {
  const cases = casesCiting('AC-001', 'AC-002', 'AC-003').replaceAll('TC-0', 'TC-PAY-00');
  const folder = shop(`${cases}\nRun TC-PAY-0001/0002/0003 first.\n`);
  await renamed(folder, 'TC-PAY-0002', 'tc-cart-1');
  expect(folder.read(SPEC)).toContain('Run TC-PAY-0001/TC-CART-0001/TC-PAY-0003 first.');
});

test('any mix of ranges and lists cites the same criteria afterwards', async () => {
  const number = fc.integer({ min: 1, max: 9 });
  const entry = fc.tuple(number, number, fc.constantFrom('', '~', '..', '–', '~AC-', ' to AC-'));
  const cell = fc.array(fc.tuple(entry, fc.constantFrom(', AC-', ',', '/', '、')), { minLength: 1, maxLength: 4 });
  const write = (entries) =>
    entries
      .map(([[a, b, sign], comma], index) => {
        const text = sign && a !== b ? `00${Math.min(a, b)}${sign}00${Math.max(a, b)}` : `00${a}`;
        return (index === 0 ? 'AC-' : comma) + text;
      })
      .join('');
  const folder = project();
  const cited = async () => (await folder.graph()).workspaces[0].links.map(({ to }) => to);
  await fc.assert(
    fc.asyncProperty(cell, number, fc.constantFrom('AC-010', 'AC-120', 'AC-1000'), async (entries, old, newId) => {
      folder.write({ [SPEC]: specWith(casesCiting(write(entries))) });
      const before = await cited();
      expect(before).toContain('G-001');
      await renamed(folder, `AC-00${old}`, newId);
      expect(await cited()).toEqual(before.map((id) => (id === `AC-00${old}` ? newId : id)));
    }),
    { seed: 6, numRuns: runsOf(150) },
  );
});

test('only the ID changes: not the BOM, line ends, mode, a secret or the missing last newline', async () => {
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  const text = `\ufeff${specWith(`😀 See AC-003  \t\n${secret}`).replaceAll('\n', '\r\n')}\nAC-0030 MAC-003 AC-003`;
  const folder = project({ [SPEC]: text });
  chmodSync(folder.path(SPEC), 0o640);
  const output = await renamed(folder, 'AC-003', 'AC-020');
  expect(folder.read(SPEC)).toBe(text.replace(/\bAC-003\b/g, 'AC-020'));
  expect(statSync(folder.path(SPEC)).mode & 0o777).toBe(0o640);
  expect(output).not.toContain(secret);
});

test('code, comments, URLs and the names of other files are left alone, and listed', async () => {
  const rest = '```\nAC-003\n```\n\n<!-- AC-003 -->\nSee https://example.com/AC-003 and shots/AC-003.png.\n';
  const folder = shop(rest);
  const output = await renamed(folder, 'AC-003', 'AC-020');
  expect(folder.read(SPEC)).toContain(rest);
  expect(output.match(/AC-003 left as it is/g)).toHaveLength(4);
});

test('a task takes its file, its handoff, its front matter and its dependants along', async () => {
  const folder = fixture('library-loans');
  folder.edit('.team/tasks/task-002.md', '## 任务描述', '## 任务描述\n\n见 handoffs/task-001.md。');
  const output = await renamed(folder, 'task-001', 'task-4');
  const files = snapshot(folder);
  expect(Object.keys(files).filter((name) => name.includes('task-004'))).toEqual([
    '.team/handoffs/task-004.md',
    '.team/tasks/task-004.md',
  ]);
  expect(JSON.stringify(files)).not.toMatch(/task-001/i);
  expect(files['.team/tasks/task-004.md']).toContain('id: task-004\n');
  expect(files['.team/tasks/task-003.md']).toContain('depends_on: [task-004]');
  expect(files['.team/traceability.md']).toContain('| TASK-004 |');
  expect(output).toContain('.team/tasks/task-001.md  moves to .team/tasks/task-004.md');
  expect(brief(await folder.check())).toEqual(['error id/gap .team/tasks/task-002.md:2 TASK-001']);
});

test('a task whose ID stands in its file name alone is moved, and keeps its slug', async () => {
  const folder = shop('', { '.team/tasks/Task_1-pay.md': '# Pay in 1 step\n' });
  await renamed(folder, 'TASK-001', 'TASK-002');
  expect(snapshot(folder)['.team/tasks/TASK-002-pay.md']).toBe('# Pay in 1 step\n');
});

test('a criterion that is local to its task is chosen by its file', async () => {
  const folder = fixture('due-date-badge');
  const first = folder.read('.team/tasks/task-001.md');
  folder.write({ '.team/tasks/task-002.md': first.replace('task-001', 'task-002').replace('AC-004', 'AC-005') });
  expect(await refused(folder, 'AC-001', 'AC-005')).toMatch(/2 items have that ID .*give the file as the path/);
  expect(await refused(folder, 'AC-001', 'AC-002', '.team/tasks/task-001.md')).toContain('AC-002 is taken');
  await renamed(folder, 'AC-001', 'AC-005', '.team/tasks/task-001.md');
  expect(folder.read('.team/tasks/task-001.md')).toBe(first.replace('AC-001', 'AC-005'));
  expect(folder.read('.team/tasks/task-002.md')).toContain('AC-001');
});

test('--dry-run lists the same changes and writes nothing', async () => {
  const folder = shop(casesCiting('AC-002~004'));
  const before = snapshot(folder);
  const changes = `${SPEC}:13:3  AC-003 → AC-020\n${SPEC}:25:12  AC-002~004 → AC-002, AC-020, AC-004\n`;
  const totals = 'AC-003 → AC-020: 2 places in 1 file\n';
  expect(await renamed(folder, 'ac-3', 'ac-20', '--dry-run')).toBe(`${changes}Would rename ${totals}`);
  expect(snapshot(folder)).toEqual(before);
  expect(await renamed(folder, 'AC-003', 'AC-020')).toBe(`${changes}Renamed ${totals}`);
});

test('of several workspaces, the one that defines the ID is meant', async () => {
  const folder = project({ [`a/${SPEC}`]: specWith(casesCiting('AC-001')), [`b/${SPEC}`]: specWith('') });
  expect(await refused(folder, 'AC-001', 'AC-020')).toContain('2 workspaces define AC-001; name one: a/.team, b/.team');
  expect(await renamed(folder, 'TC-001', 'TC-002', '--lang', 'zh')).toContain('已重命名 TC-001 → TC-002');
});

describe('refuses, and changes nothing', () => {
  test.each([
    ['a taken ID', '', ['AC-003', 'ac-4'], 'AC-004 is taken (spec-lite.md:14)'],
    ['a retired ID', '- ~~**G-002**~~: Gone\n', ['G-001', 'G-002'], 'G-002 is taken by a retired item'],
    ['an ID that is cited and not defined', casesCiting('AC-020'), ['AC-003', 'AC-020'], 'cites AC-020, which is not'],
    ['an unknown ID', '', ['AC-033', 'AC-020'], 'no item is named AC-033; did you mean'],
    ['the same ID', '', ['AC-003', 'ac-3'], 'that is its ID already'],
    ['another kind', '', ['AC-003', 'API-003'], '"API-003" is not an ID of the kind AC'],
    ['text that is no ID', '', ['AC-003', 'AC-020 | x'], 'is not an ID of the kind AC'],
    ['nothing', '', ['AC-003', ''], 'is not an ID of the kind AC'],
    ['a range too wide to read', 'See AC-001~999999999.\n', ['AC-003', 'AC-020'], 'too wide to read'],
    [
      'a number that may be a quantity',
      '- **G-101**: A\n- **G-102**: B\n\nFor G-101, 102 users.\n',
      ['G-102', 'G-002'],
      'may end in a quantity',
    ],
  ])('%s', async (_, rest, args, reason) => {
    expect(await refused(shop(rest), ...args)).toContain(reason);
  });

  test('an ID that is defined twice', async () => {
    const folder = shop('');
    folder.edit(SPEC, 'AC-004', 'AC-003');
    expect(await refused(folder, 'AC-003', 'AC-020')).toContain('twice (spec-lite.md:13 and spec-lite.md:14)');
  });

  test('a workspace with a file that cannot be read', async () => {
    const folder = shop('', { '.team/design.md': Buffer.from([0xff, 0xfe, 0x41, 0]) });
    expect(await refused(folder, 'AC-003', 'AC-020')).toContain('design.md cannot be read');
  });

  test('a move onto a file that exists', async () => {
    const folder = fixture('library-loans').write({ '.team/handoffs/task-004.md': 'Mine\n' });
    expect(await refused(folder, 'TASK-001', 'TASK-004')).toContain('handoffs/task-004.md already exists');
  });

  test('a criterion that is known by its position', async () => {
    const folder = project({ '.team/.grade': 'S', '.team/tasks/task-001.md': '## Acceptance\n\n- [ ] It works\n' });
    expect(await refused(folder, 'TASK-001#1', 'AC-001')).toContain('its ID is its position');
  });
});

test('when the disk takes the first file and not the second, both stay as they were', () => {
  const folder = shop('', { '.team/traceability.md': `AC-003\n${'\nMore words.\n'.repeat(5000)}` });
  const before = snapshot(folder);
  const limited = ['-c', 'ulimit -f 16 && exec node "$@"', 'sh', CLI, 'rename', 'AC-003', 'AC-020'];
  const { status, stderr } = spawnSync('sh', limited, { cwd: folder.root, encoding: 'utf8' });
  expect(stderr).toMatch(/traceability\.md \(EFBIG\); no file was changed/);
  expect(status).toBe(2);
  expect(snapshot(folder)).toEqual(before);
});
