import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { brief, fixture, project } from '../support/project.js';

const written = ({ stdout }) => [...stdout.matchAll(/^wrote \.team\/(.*)$/gm)].map(([, name]) => name);
const rulesAt = ({ findings }, wanted) => [
  ...new Set(findings.filter(({ severity }) => severity === wanted).map(({ rule }) => rule)),
];

describe.each(['en', 'zh'])('init --lang %s', (lang) => {
  it.each(['S+', 'S', 'M', 'L'].flatMap((grade) => [1, 2, 3, 5].map((phase) => [grade, phase])))(
    'writes grade %s up to phase %i, which passes a check and fails the gate',
    async (grade, phase) => {
      const folder = project();
      expect((await folder.run('init', '--grade', grade, '--phase', `${phase}`, '--lang', lang)).code).toBe(0);
      const working = await folder.check();
      expect([working.code, working.workspaces[0].grade]).toEqual([0, grade]);
      const expected = ['doc/placeholder', 'contract/incomplete', 'decision/self-review', 'coverage/tests-per-goal'];
      expect(rulesAt(working, 'warning').filter((rule) => !expected.includes(rule))).toEqual([]);
      expect(rulesAt(await folder.check('--phase', '1'), 'error')).toEqual(['doc/placeholder']);
    },
  );

  it('marks as a placeholder all the bracketed text that it writes', async () => {
    const folder = project();
    await folder.run('init', '--grade', 'L', '--phase', '3', '--lang', lang);
    const { findings } = await folder.check();
    for (const name of ['spec', 'testcases', 'design', 'contracts', 'tasks/task-001']) {
      const file = `.team/${name}.md`;
      const text = folder.read(file).replace(/<!--[\s\S]*?-->/g, '');
      const finding = findings.find((each) => each.file === file && each.rule === 'doc/placeholder');
      expect(finding.related.length + 1, file).toBe(text.match(/\[(?!API-)[^[\]]{2,}\]/g).length);
      expect(/\p{Script=Han}/u.test(text)).toBe(lang === 'zh');
    }
  });
});

describe('init', () => {
  it.each([
    ['S+', 1, ['tasks/task-001.md']],
    ['M', 1, ['spec-lite.md']],
    ['M', 3, ['spec-lite.md', 'testcases.md', 'tasks/task-001.md']],
    ['L', 1, ['spec.md', 'testcases.md']],
    ['L', 2, ['spec.md', 'testcases.md', 'design.md', 'contracts.md', 'traceability.md']],
  ])('writes what grade %s needs by phase %i', async (grade, phase, names) => {
    expect(written(await project().run('init', `--grade=${grade}`, `--phase=${phase}`))).toEqual(['.grade', ...names]);
  });

  it('never overwrites: not a file, one in another letter case, or through a broken link', async () => {
    const folder = project({ '.team/Spec.md': 'Mine', '.team/.grade': 'M\n' });
    symlinkSync(folder.path('elsewhere.md'), folder.path('.team/testcases.md'));
    const result = await folder.run('init', '--grade', 'L');
    expect([result.code, written(result)]).toEqual([0, []]);
    expect(result.stdout).toContain('.team/.grade still says M');
    expect([folder.read('.team/Spec.md'), folder.read('.team/.grade')]).toEqual(['Mine', 'M\n']);
    expect(existsSync(folder.path('elsewhere.md'))).toBe(false);
  });

  it('cites the IDs that a workspace has when it adds a later phase', async () => {
    const folder = fixture('library-loans');
    for (const name of ['design.md', 'traceability.md', 'tasks', 'reviews', 'handoffs']) folder.remove(`.team/${name}`);
    expect(written(await folder.run('init', '--phase', '3'))).toEqual([
      'design.md',
      'traceability.md',
      'tasks/task-001.md',
    ]);
    expect(folder.read('.team/design.md')).toContain('- R-002: [');
    expect(brief(await folder.check()).filter((line) => /^error|matrix/.test(line))).toEqual([]);
  });

  it('adds nothing to a workspace that keeps its cases in spec-lite.md', async () => {
    expect(written(await fixture('password-reset').run('init', '--phase', '3'))).toEqual(['.grade']);
  });

  it('takes a folder that does not exist yet, or .team itself', async () => {
    const folder = project();
    await folder.run('init', 'my app', '--grade', 's');
    await folder.run('init', 'other/.team', '--grade', 'S');
    expect([folder.read('my app/.team/.grade'), folder.read('other/.team/.grade')]).toEqual(['S\n', 'S\n']);
  });

  it('refuses a missing grade, and a place that cannot be written', async () => {
    const folder = project({ taken: 'a file' });
    mkdirSync(folder.path('empty'));
    expect(await folder.run('init', 'empty')).toMatchObject({ code: 2, stderr: expect.stringContaining('--grade') });
    expect(await folder.run('init', 'taken', '--grade', 'S')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('cannot write'),
    });
  });
});
