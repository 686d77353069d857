import { spawn } from 'node:child_process';
import { cpSync, renameSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { check, UsageError } from '../../src/index.js';
import { brief, CLI, fixture, json, project } from '../support/project.js';
import { branched, changeFindings, idsOf, LITE, summaryOf } from './support.js';

const SUSPECTS = ['TASK-002', 'TC-005', 'TC-006'];
const shorten = (folder, file = LITE) => folder.edit(file, 'after 30 minutes', 'after 10 minutes');

/** `main` and `work` have each gone on from their common commit. */
function diverged() {
  const folder = branched('password-reset');
  shorten(folder);
  folder.commit().git('checkout', '--quiet', 'main');
  folder.edit(LITE, 'A member can reset', 'Any member can reset');
  folder.commit().git('checkout', '--quiet', 'work');
  return folder;
}

async function refusal(folder, ...args) {
  const { code, stdout, stderr } = await folder.run(...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  return stderr;
}

describe('the base', () => {
  it('is the merge base, and is read without a checkout', async () => {
    const folder = diverged();
    const log = folder.git('reflog');
    expect(await idsOf(folder, 'suspect')).toEqual(SUSPECTS);
    expect([folder.git('reflog'), folder.git('status', '--short')]).toEqual([log, '']);
  });

  it('takes in the other side of a merge under way', async () => {
    const folder = diverged();
    folder.git('merge', '--no-commit', 'main');
    expect(await idsOf(folder, 'suspect')).toEqual(SUSPECTS);
  });

  it('may be an annotated tag, or a relative commit', async () => {
    const folder = diverged();
    folder.git('tag', '--message', 'One', 'v1', 'main');
    for (const ref of ['v1', 'HEAD~1'])
      expect(brief(await folder.check('--since', ref), 'change/suspect')).toHaveLength(3);
  });

  it('is empty for HEAD before the first commit', async () => {
    const folder = fixture('password-reset');
    folder.git('init', '--quiet');
    expect(await folder.run('--since', 'HEAD')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('.team is new'),
    });
    expect(await refusal(folder, '--since', 'main')).toContain('no commit yet');
  });

  it('that cannot be read is said, and not compared', async () => {
    const folder = branched('password-reset', (each) => each.write({ [LITE]: Buffer.from([0xc4, 0xe3, 0xba, 0xff]) }));
    folder.write({ [LITE]: fixture('password-reset').read(LITE) });
    const { code, stderr } = await folder.run('--since', 'main', '--format', 'json');
    expect(code).toBe(0);
    expect(stderr).toContain('.team was not compared: .team/spec-lite.md cannot be read at the base');
  });
});

describe('says what to do about', () => {
  it('no repository', async () => {
    expect(await refusal(fixture('password-reset'), '--since', 'main')).toContain('--since needs a git repository');
  });

  it.each([
    ['mian', '--since mian: git knows no such branch, tag or commit; check the spelling'],
    ['origin/main', 'run "git fetch origin main:refs/remotes/origin/main"'],
    ['main..work', 'not a range'],
    ['--all', 'git knows no such branch'],
    ['main:.team', 'git knows no such branch'],
    ['', '--since names no branch'],
  ])('the ref "%s"', async (ref, message) => {
    expect(await refusal(branched('password-reset'), `--since=${ref}`)).toContain(message);
  });

  it('no common ancestor', async () => {
    const folder = branched('password-reset');
    folder.git('checkout', '--quiet', '--orphan', 'apart');
    expect(await refusal(folder.commit('Another root'), '--since', 'main')).toContain(
      'HEAD and main have no common ancestor',
    );
  });

  it('a shallow clone that lacks the ref, and its advice works', async () => {
    const clone = project();
    clone.git('clone', '--quiet', '--depth=1', `file://${diverged().root}`, '.');
    const message = await refusal(clone, '--since', 'origin/main');
    expect(message).toMatch(/the clone is shallow.*fetch-depth: 0/);
    clone.git(.../"git ([^"]+)"/.exec(message)[1].split(' '));
    expect(brief(await clone.check('--since', 'origin/main'), 'change/suspect')).toHaveLength(3);
    expect(await refusal(clone, '--since', 'main')).toContain('did you mean origin/main?');
  });

  it('a shallow clone that ends before the merge base', async () => {
    const clone = project();
    clone.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${diverged().root}`, '.');
    expect(await refusal(clone, '--since', 'origin/main')).toMatch(/shallow, and ends before.*git fetch --unshallow/);
  });
});

describe('a workspace', () => {
  const nested = () => {
    const folder = project();
    cpSync(fixture('password-reset').root, folder.path('apps/帐号 a'), { recursive: true });
    cpSync(fixture('library-loans').root, folder.path('apps/loans'), { recursive: true });
    return folder.commit();
  };

  it('in a subfolder is compared from there, and from outside the repository', async () => {
    const folder = nested();
    shorten(folder, `apps/帐号 a/${LITE}`);
    const inside = await json(folder.path('apps/帐号 a'), ['--since', 'main']);
    expect(brief(inside, 'change/version')).toEqual([`warning change/version ${LITE}:3`]);
    const outside = await json(project().root, [folder.path('apps'), '--since', 'main']);
    expect(brief(outside, 'change/suspect')).toHaveLength(3);
  });

  it('that is new has only additions', async () => {
    const folder = nested();
    cpSync(fixture('kiro-book-holds').root, folder.root, { recursive: true });
    expect(await summaryOf(folder)).toMatch(/^15 added\n {2}\.kiro\/specs\/book-holds is new/);
  });

  it('that was moved is compared with its old self, even when only its new place is named', async () => {
    const folder = nested();
    renameSync(folder.path('apps/帐号 a'), folder.path('accounts'));
    shorten(folder, `accounts/${LITE}`);
    expect(await idsOf(folder, 'suspect')).toEqual(SUSPECTS);
    expect(await summaryOf(folder, 'accounts')).toBe(
      '1 changed, 3 downstream\n  accounts/.team was moved from apps/帐号 a/.team',
    );
  });

  it('that was deleted is named, when it was under the paths', async () => {
    const folder = nested();
    folder.remove('apps/帐号 a');
    expect(await summaryOf(folder)).toBe('23 removed\n  apps/帐号 a/.team was deleted');
    expect(await summaryOf(folder, 'apps/loans')).toBe('no change in the items compared');
  });

  it('in another repository is not compared', async () => {
    const folder = nested();
    cpSync(fixture('fix-typo').commit().root, folder.path('vendor'), { recursive: true });
    expect(await summaryOf(folder)).toContain('vendor/.team was not compared: it is in another repository');
  });

  it('that --staged leaves out is not taken for deleted', async () => {
    const folder = nested();
    shorten(folder, `apps/帐号 a/${LITE}`);
    folder.git('add', '--all');
    expect(await summaryOf(folder, '--staged')).toBe('1 changed, 3 downstream');
  });
});

describe('works with', () => {
  it('--staged, which compares the index', async () => {
    const folder = branched('password-reset');
    shorten(folder);
    folder.git('add', '--all');
    folder.edit(LITE, /\| TC-010 .*\n/, '');
    const rules = (await changeFindings(folder, '', '--staged')).map(({ rule }) => rule);
    expect([...new Set(rules)]).toEqual(['change/version', 'change/suspect']);
  });

  it('--baseline, which holds older faults and not the change', async () => {
    const folder = branched('broken');
    await folder.run('--baseline', 'known.json', '--update-baseline');
    folder.edit(LITE, '空闲的会议室', '任何会议室');
    const { findings } = await folder.check('--since', 'main', '--baseline', 'known.json');
    expect(findings.map(({ rule }) => rule)).toContain('change/suspect');
    expect(findings.filter(({ rule }) => !rule.startsWith('change/'))).toEqual([]);
    expect(await refusal(folder, '--since', 'main', '--baseline', 'known.json', '--update-baseline')).toContain(
      'cannot be used with',
    );
  });

  it('--watch', { timeout: 120_000 }, async () => {
    const folder = branched('password-reset');
    const child = spawn(process.execPath, [CLI, '--watch', '--since', 'main'], { cwd: folder.root });
    onTestFinished(() => void child.kill());
    let output = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
    const printed = (text) => vi.waitFor(() => expect(output).toContain(text), { timeout: 50_000 });
    await printed('no change in the items compared');
    shorten(folder);
    await printed('since main: 1 changed, 3 downstream');
  });

  it('report', async () => {
    const folder = diverged();
    await folder.run('report', '--since', 'main', '--output', 'page.html');
    expect(folder.read('page.html')).toContain('since main: 1 changed, 3 downstream');
    expect(folder.read('page.html')).toContain('TC-005 is unchanged');
  });

  it('the library', async () => {
    const { root: cwd } = diverged();
    expect(brief(await check({ cwd, since: 'main' }), 'change/suspect')).toHaveLength(3);
    expect(brief(await check({ cwd }), 'change/')).toEqual([]);
    await expect(check({ cwd, since: 'nowhere' })).rejects.toThrow(UsageError);
  });
});
