import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { someCriteria, spec, testcases, times } from '../support/agent-teams.js';
import { fixture, project, run } from '../support/project.js';

const FILE = '.team/spec-lite.md';

describe('text', () => {
  it.each(['取消预订', '✅ ⚠️ 👩‍💻 👍🏽', 'cafe\u0301 ｶﾅ'])('aligns the underline after %s', async (title) => {
    const folder = fixture('broken');
    folder.edit(FILE, '取消预订', title);
    const lines = (await folder.run()).stdout.split('\n');
    const index = lines.findIndex((line) => line.includes('| AC-040 |'));
    const [source, underline] = lines.slice(index);
    expect(underline.indexOf('^^^^^^')).toBe(stringWidth(source.slice(0, source.indexOf('AC-040'))));
  });

  it('ends with what was counted, the coverage and the verdict', async () => {
    const { stdout } = await fixture('broken').run();
    expect(stdout).toContain('2 G, 3 AC, 1 API, 3 TC, 1 TASK');
    expect(stdout).toContain('AC→TC 2/3 66.6% (needs 70%)');
    expect(stdout).toMatch(/\nFAIL {2}3 errors, .* in 2 files, 10 items\n$/);
  });

  it('lists only the workspaces with findings when there are many', async () => {
    const files = times(200, (n) => [
      [`features/${n}/spec.md`, spec(n === 77 ? '- G-001: A\n- G-002: B' : undefined)],
      [`features/${n}/testcases.md`, testcases(someCriteria(1))],
    ]);
    const { stdout } = await project(Object.fromEntries(files.flat())).run();
    expect(new Set(stdout.match(/features\/\d+/g))).toEqual(new Set(['features/77']));
    expect(stdout).toContain('199 workspaces with nothing to report');
  });
});

describe('JSON', () => {
  it('counts columns in UTF-16 units', async () => {
    const folder = fixture('broken');
    folder.edit(FILE, '取消预订（自动化）', '😀');
    expect((await folder.check()).findings.find(({ id }) => id === 'AC-040')).toMatchObject({
      rule: 'id/undefined',
      file: FILE,
      line: 33,
      column: 17,
      endLine: 33,
      endColumn: 23,
      related: [],
      help: expect.stringContaining('AC-004'),
    });
  });

  it('keeps fingerprints distinct, and the same when lines move', async () => {
    const folder = fixture('broken');
    const fingerprints = async () => (await folder.check()).findings.map(({ fingerprint }) => fingerprint);
    const before = await fingerprints();
    folder.edit(FILE, '## 需求描述', '背景说明。\n\n## 需求描述');
    expect(await fingerprints()).toEqual(before);
    expect(new Set(before).size).toBe(before.length);
  });
});

it('gives SARIF paths from the repository root, escaped, and a rule for each result', async () => {
  const folder = project({ 'my 功能/.team/spec-lite.md': fixture('broken').read(FILE) }).commit();
  const { stdout } = await run(folder.path('my 功能'), ['--format', 'sarif:out/a.sarif']);
  const [{ results, tool }] = JSON.parse(folder.read('my 功能/out/a.sarif')).runs;
  expect(stdout).toContain('FAIL');
  expect(results.map(({ ruleId }) => ruleId)).toContain('id/undefined');
  for (const { ruleId, ruleIndex, locations, partialFingerprints } of results) {
    expect(tool.driver.rules[ruleIndex]).toMatchObject({ id: ruleId, help: { text: expect.any(String) } });
    expect(locations[0].physicalLocation.artifactLocation.uri).toBe('my%20%E5%8A%9F%E8%83%BD/.team/spec-lite.md');
    expect(Object.keys(partialFingerprints)).not.toEqual([]);
  }
});
