import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { rules } from '../../rules/index.generated.js';
import { progressLine } from '../../src/cli/progress.js';
import { check, UsageError } from '../../src/index.js';
import { CLI, fixture, project } from '../support/project.js';

describe('bad input is one message and exit 2', () => {
  it.each([
    [['--frobnicate'], '--frobnicate'],
    [['--grade', 'XL'], 'S+, S, M, L'],
    [['--phase', '6'], '1, 2, 3, 4, 5'],
    [['--format', 'xml'], 'sarif'],
    [['--format', 'json:'], 'names no file'],
    [['--format', 'json:.team'], '.team'],
    [['--max-warnings', 'many'], 'whole number'],
    [['--dialect', 'jira'], 'agent-teams'],
    [['--config', 'absent.yaml'], 'absent.yaml'],
    [['absent'], 'absent'],
    [['explain', 'id/gaps'], 'id/gap'],
    [['handoff', 'absent.md'], 'absent.md'],
    [['handoff', '-', '--template', 'memo'], 'qa-pass'],
  ])('%j', async (args, hint) => {
    const { code, stdout, stderr } = await fixture('fix-typo').run(...args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(/^tracelint: .+\n$/);
    expect(stderr).toContain(hint);
    expect(stderr).not.toContain('internal fault');
  });

  it('no workspace, unless that is allowed', async () => {
    const folder = project({ 'README.md': '# Hello' });
    expect(await folder.run()).toMatchObject({ code: 2, stderr: expect.stringContaining('no workspace found') });
    expect((await folder.run('--no-error-on-unmatched')).code).toBe(0);
  });
});

describe('the built command', () => {
  const spawn = (cwd, args, env = {}) => spawnSync(process.execPath, [CLI, ...args], { cwd, env, encoding: 'utf8' });

  it('exits 0, 1 or 2, and writes nothing', () => {
    const broken = fixture('broken').commit();
    const statuses = [fixture('library-loans'), broken, project()].map(({ root }) => spawn(root, []).status);
    expect(statuses).toEqual([0, 1, 2]);
    expect(broken.git('status', '--porcelain', '--ignored')).toBe('');
  });

  it('gives its version and help', () => {
    expect(spawn('.', ['--version']).stdout).toBe(`${manifest.version}\n`);
    expect(spawn('.', ['--help']).stdout).toMatch(/check[\s\S]+Exit codes/);
  });

  it('colours a pipe only when forced', () => {
    const { root } = fixture('broken');
    expect(spawn(root, []).stdout).not.toContain('\x1b[');
    expect(spawn(root, [], { FORCE_COLOR: '1' }).stdout).toContain('\x1b[');
  });
});

it('fails on warnings only past --max-warnings', async () => {
  const folder = fixture('library-loans');
  folder.edit('.team/testcases.md', '| AC-002 | G-001', '| AC-002 | g-001');
  const codeOf = async (...args) => (await folder.run(...args)).code;
  expect([await codeOf(), await codeOf('--max-warnings', '1'), await codeOf('--max-warnings', '0')]).toEqual([0, 0, 1]);
  expect(await folder.check('--quiet')).toMatchObject({ findings: [], summary: { warnings: 1 } });
});

it('lists every rule, and explains one', async () => {
  const { stdout } = await project().run('rules');
  expect(rules.map(({ name }) => name).filter((name) => !stdout.includes(name))).toEqual([]);
  expect((await project().run('explain', 'id/gap')).stdout).toMatch(/id\/gap[\s\S]+Wrong[\s\S]+Right/);
});

it.each([
  [80, 999, false],
  [80, 1000, true],
  [undefined, 5000, false],
])('on a terminal of width %s, after %i ms, shows progress: %s', (stderrColumns, elapsed, shown) => {
  const written = [];
  let now = 0;
  const progress = progressLine({ stderrColumns, stderr: (text) => written.push(text) }, () => now);
  now = elapsed;
  progress.update(41, 200);
  expect(written.join('').includes('42 of 200')).toBe(shown);
});

describe('the library', () => {
  it('gives what --format json prints', async () => {
    const folder = fixture('broken');
    const { code: _, ...printed } = await folder.check('--grade', 'L', '--lang', 'zh');
    expect(await check({ cwd: folder.root, grade: 'L', lang: 'zh' })).toEqual(printed);
  });

  it('rejects where the command exits 2', async () => {
    await expect(check({ cwd: project().root })).rejects.toBeInstanceOf(UsageError);
    await expect(check({ cwd: fixture('broken').root, phase: 9 })).rejects.toBeInstanceOf(UsageError);
  });
});
