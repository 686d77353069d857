import { describe, expect, test } from 'vitest';
import { cases, criteria, numbered, someCriteria, team, testcases, times } from '../support/agent-teams.js';
import { fixture, json, project } from '../support/project.js';

const SPEC = '.team/spec-lite.md';
const BASELINE = ['--baseline', 'known.json'];
const UPDATE = [...BASELINE, '--update-baseline'];
const shown = ({ findings }) => findings.map(({ rule, id }) => `${rule}${id ? ` ${id}` : ''}`);
const entries = (repository) => JSON.parse(repository.read('known.json')).findings;

async function adopted(repository = fixture('broken')) {
  expect((await repository.commit().run(...UPDATE)).code).toBe(0);
  return repository;
}

describe('known findings', () => {
  test('pass, and are counted aloud', async () => {
    const { code, stdout } = await (await adopted()).run(...BASELINE, '--max-warnings', '0');
    expect(code).toBe(0);
    expect(stdout).toContain('baseline known.json: 4 known findings not shown\nPASS  0 errors, 0 warnings');
  });

  test('stay known when lines move, in another language and from another folder', async () => {
    const repository = await adopted();
    repository.write({ [SPEC]: `\n\n${repository.read(SPEC)}`.replaceAll('\n', '\r\n') });
    repository.write({ 'known.json': `\ufeff${repository.read('known.json').replaceAll('\n', '\r\n')}` });
    const result = await json(repository.path('.team'), ['--baseline', '../known.json', '--lang', 'zh']);
    expect(result).toMatchObject({ code: 0, findings: [] });
  });

  test('a file of format 1 keeps working', async () => {
    const finding = { workspace: '.team', file: SPEC, rule: 'id/undefined', id: 'AC-040', size: 1 };
    const known = JSON.stringify({
      version: 1,
      findings: [{ ...finding, fingerprint: 'e60d2ad9576aafa7b6607e66906f7ded' }],
    });
    const result = await fixture('broken')
      .write({ 'known.json': known })
      .check(...BASELINE);
    expect(shown(result)).toEqual(['coverage/threshold', 'coverage/uncovered AC-004', 'id/gap AC-003']);
  });
});

describe('a new finding fails', () => {
  test('though one of the same rule was mended on that line', async () => {
    const repository = await adopted();
    repository.edit(SPEC, 'AC-040', 'AC-041');
    expect(shown(await repository.check(...BASELINE))).toEqual(['id/undefined AC-041']);
    expect(await repository.run(...BASELINE)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`mended: id/undefined AC-040 (${SPEC})`),
    });
  });

  test('though it has no ID to tell it from the mended one', async () => {
    const token = (tail) => `ghp_${'q7Lm2Xv9Rt4Zk8Wd3Hs6Jn1Bc5Fg0Yp'}${tail}`;
    const repository = await adopted(fixture('broken').write({ '.team/notes.md': `Staging: ${token('Ae4Tu')}\n` }));
    expect(repository.read('known.json')).not.toContain('ghp_');
    repository.write({ '.team/notes.md': `Production: ${token('Ui8Ko')}\n` });
    expect(shown(await repository.check(...BASELINE))).toEqual(['doc/secret']);
  });

  test('when a known undefined ID is cited once more', async () => {
    const repository = await adopted();
    repository.edit(SPEC, '| AC-002 | 提示', '| AC-002, AC-040 | 提示');
    expect(shown(await repository.check(...BASELINE))).toEqual(['id/undefined AC-040']);
  });

  test('when a known gap widens', async () => {
    const numbering = (...numbers) => testcases(criteria(...numbers.map((n) => `${numbered('AC', n)} | G-001 | Rule`)));
    const repository = await adopted(team({ 'testcases.md': numbering(1, 3, 4) }));
    repository.write({ '.team/testcases.md': numbering(1, 4) });
    expect(shown(await repository.check(...BASELINE))).toEqual(['id/gap AC-002']);
  });
});

describe('coverage under its threshold', () => {
  const covering = (covered, total) =>
    testcases(
      someCriteria(total),
      cases(...times(covered, (n) => `${numbered('TC', n)} | ${numbered('AC', n)} | T | E`)),
    );

  test.each([
    [3, 10, 1, 'worse than in the baseline: coverage/threshold'],
    [4, 11, 1, 'worse than in the baseline: coverage/threshold'],
    [8, 20, 0, 'known findings not shown'],
    [5, 10, 0, 'improved: run --update-baseline'],
    [10, 10, 0, 'mended: coverage/threshold'],
  ])('from 4/10 to %i/%i gives exit %i', async (covered, total, code, remark) => {
    const repository = await adopted(team({ 'testcases.md': covering(4, 10) }));
    repository.write({ '.team/testcases.md': covering(covered, total) });
    expect(await repository.run(...BASELINE)).toMatchObject({ code, stdout: expect.stringContaining(remark) });
  });
});

describe('--update-baseline', () => {
  const monorepo = () => {
    const spec = fixture('broken').read(SPEC);
    return adopted(project({ [`b/${SPEC}`]: spec, [`a/${SPEC}`]: spec }));
  };

  test('writes a sorted, versioned file, the same wherever lines stand', async () => {
    const repository = await monorepo();
    const first = repository.read('known.json');
    const keys = entries(repository).map(({ file, rule }) => `${file} ${rule}`);
    expect(JSON.parse(first).version).toBe(1);
    expect(keys).toEqual(keys.toSorted());
    repository.write({ [`a/${SPEC}`]: `\n\n${repository.read(`a/${SPEC}`)}` });
    expect((await repository.run(...UPDATE, '--quiet', '--lang', 'zh')).stdout).toContain('新增 0 个，移除 0 个');
    expect(repository.read('known.json')).toBe(first);
  });

  test('drops what was mended, so that it cannot come back', async () => {
    const repository = await adopted();
    repository.edit(SPEC, 'AC-040', 'AC-004');
    expect((await repository.run(...UPDATE)).stdout).toContain('1 known finding recorded (0 added, 3 dropped)');
    repository.edit(SPEC, '| AC-004 | 时段', '| AC-040 | 时段');
    expect((await repository.check(...BASELINE)).code).toBe(1);
  });

  test('keeps, and does not call mended, the entries of a workspace that was not checked', async () => {
    const repository = await monorepo();
    const whole = repository.read('known.json');
    expect((await repository.run('a', ...BASELINE)).stdout).not.toContain('mended');
    await repository.run('a', ...UPDATE);
    expect(repository.read('known.json')).toBe(whole);
  });

  test('drops the entries of a workspace that is gone', async () => {
    const repository = await monorepo();
    repository.remove('b');
    expect((await repository.run(...BASELINE)).stdout).toContain(`mended: id/gap AC-003 (b/${SPEC})`);
    await repository.run(...UPDATE);
    expect(new Set(entries(repository).map(({ workspace }) => workspace))).toEqual(new Set(['a/.team']));
  });

  test('needs a file', async () => {
    expect(await fixture('broken').run('--update-baseline')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('needs --baseline FILE'),
    });
  });
});

test('the entries of a rule that did not run are not called mended', async () => {
  const repository = await adopted();
  repository.write({ 'tracelint.config.yaml': 'rules:\n  id/gap: off\n' });
  expect((await repository.run(...BASELINE)).stdout).not.toContain('mended');
});

test('with a format for programs on stdout, mended entries go to stderr', async () => {
  const repository = await adopted();
  repository.edit(SPEC, 'AC-040', 'AC-004');
  const { stdout, stderr } = await repository.run(...BASELINE, '--format', 'json');
  expect(JSON.parse(stdout).findings).toEqual([]);
  expect(stderr).toContain('mended: id/undefined AC-040');
});

describe('a baseline that cannot be used is exit 2', () => {
  test.each([
    ['{"version": 1, "findings": [', 'not valid JSON'],
    ['<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> side\n', 'merge conflict'],
    ['null', 'it must be object'],
    ['[]', 'it must be object'],
    ['{"name": "my-package", "version": "1.0.0"}', 'is not a baseline'],
    ['{"version": 2}', 'format 2, and this tracelint reads 1'],
    ['{"version": 1, "findings": [{"workspace": "", "file": "", "rule": "", "fingerprint": "x"}]}', 'findings/0/fing'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'not UTF-8'],
  ])('%s, which no update overwrites', async (content, reason) => {
    const repository = fixture('password-reset').write({ 'known.json': content });
    const refusal = { code: 2, stdout: '', stderr: expect.stringContaining(reason) };
    expect(await repository.run(...BASELINE)).toEqual(refusal);
    expect(await repository.run(...UPDATE)).toEqual(refusal);
    expect(repository.read('known.json')).toBe(content.toString());
  });

  test('one that is missing or empty, until it is written', async () => {
    const repository = fixture('password-reset');
    expect(await repository.run(...BASELINE)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no baseline'),
    });
    expect((await repository.write({ 'known.json': '' }).run(...BASELINE)).code).toBe(2);
    expect((await repository.run(...UPDATE)).code).toBe(0);
    expect((await repository.run(...BASELINE)).code).toBe(0);
  });
});
