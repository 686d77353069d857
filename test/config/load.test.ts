import { describe, expect, it } from 'vitest';
import { brief, fixture, json, project } from '../support/project.js';

const GAPPED = '## Requirements\n\n- G-001: Borrow a book\n- G-003: Renew a loan\n';
const YAML = 'tracelint.config.yaml';
const withConfig = (text, name = YAML) => project({ '.team/spec-lite.md': GAPPED, [name]: text });
const gapIn = async (folder, ...args) => brief(await folder.check(...args), 'id/gap').map((each) => each.split(' ')[0]);

async function refusal(text, name = YAML) {
  const { code, stdout, stderr } = await withConfig(text, name).run();
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  return stderr.replace(/^tracelint: /, '').trimEnd();
}

describe('finding the configuration', () => {
  it.each([
    [YAML, 'rules:\n  id/gap: note\n'],
    ['tracelint.config.yml', 'rules: { id/gap: note }'],
    ['tracelint.config.json', '{\n\t"$schema": "x",\n\t"rules": {\n\t\t"id/gap": "note"\n\t}\n}\n'],
  ])('reads %s', async (name, text) => {
    expect(await gapIn(withConfig(text, name))).toEqual(['note']);
  });

  it('takes the nearest one upwards, and only that one', async () => {
    const folder = project({
      [YAML]: 'lang: zh\nrules: { id/gap: note }',
      'a/.team/spec-lite.md': GAPPED,
      'b/.team/spec-lite.md': GAPPED,
      [`b/${YAML}`]: 'rules: { id/gap: warning }',
    });
    expect(brief(await json(folder.path('a'), ['check']), 'id/gap')[0]).toMatch(/^note/);
    const near = (await folder.check('b')).findings.find(({ rule }) => rule === 'id/gap');
    expect(near).toMatchObject({ severity: 'warning', message: expect.stringContaining('numbering skips') });
  });

  it('prefers --config, and says when that is absent', async () => {
    const folder = withConfig('rules: { id/gap: note }').write({ 'ci.yaml': 'rules: { id/gap: off }' });
    expect(await gapIn(folder, '--config', 'ci.yaml')).toEqual([]);
    expect(await folder.run('--config', 'none.yaml')).toMatchObject({
      code: 2,
      stderr: 'tracelint: cannot read the configuration none.yaml: no such file\n',
    });
  });

  it('refuses two in one folder', async () => {
    const { code, stderr } = await withConfig('').write({ 'tracelint.config.json': '{}' }).run();
    expect([code, stderr]).toEqual([2, expect.stringContaining('keep one')]);
  });

  it.each(['', '# nothing yet\n', 'version: 1\nignore:\nrules:\nthresholds:\ndialects:\n', '---\n', 'version: "1"'])(
    'takes %j for the defaults',
    async (text) => {
      expect(await gapIn(withConfig(text))).toEqual(['error']);
    },
  );
});

describe('a fault names the file, the line, the key and the nearest valid one', () => {
  it.each([
    ['lang: en\nignor: [a]', '2:1: unknown key "ignor"; did you mean ignore?'],
    ['rules:\n  id/gaps: off', '2:3: unknown rule "id/gaps" in rules; did you mean id/gap?'],
    ['rules:\n  id/gap: warn', '2:11: rules.id/gap: "warn" is not valid; did you mean warning?'],
    ['rules:\n  id/gap: [eror]', '2:12: rules.id/gap[0]: "eror" is not valid; did you mean error?'],
    ['lang: french', '1:7: lang: "french" is not valid; expected one of: en, zh'],
    ['version: 2\nfuture: true', '1:10: version: this tracelint reads format 1, not 2'],
    ['ignore: docs', '1:9: ignore: must be a list'],
    ['ignore: ["!docs"]', '1:10: ignore[0]: a pattern cannot start with "!"; list only what is to be left out'],
    ['- lang: en', '1:1: the configuration: must be a mapping'],
    ['thresholds:\n  XL: {}', '2:3: unknown grade or dialect "XL" in thresholds; did you mean L?'],
    ['thresholds:\n  L: { AC->TX: 9 }', '2:8: unknown link "AC->TX" in thresholds.L; did you mean AC->TC?'],
    ['thresholds:\n  L: { AC->TC: 120 }', '2:16: thresholds.L.AC->TC: must be <= 100'],
    ['thresholds:\n  L: { AC->TC: 90% }', '2:16: thresholds.L.AC->TC: must be a number'],
    [
      'rules:\n  agent/tools: [error, { tool: [] }]',
      '2:26: unknown option "tool" in rules.agent/tools[1]; did you mean tools?',
    ],
    ['rules:\n  agent/tools: [error, { tools: 3 }]', '2:33: rules.agent/tools[1].tools: must be a list of strings'],
    ['rules:\n  id/gap: [error, { min: 1 }]', '2:21: unknown option "min" in rules.id/gap[1]'],
    ['agentTemplates:\n  dev: tsak', '2:8: agentTemplates.dev: unknown template "tsak"; did you mean task?'],
    ['lang: en\nlang: zh', '2:1: not valid YAML or JSON: Map keys must be unique'],
    ['lang：zh', '1:5: not valid YAML or JSON: write an ASCII colon and a space in place of "："'],
    ['rules:\n  id/gap： off', '2:9: not valid YAML or JSON: write an ASCII colon and a space in place of "："'],
  ])('%j', async (text, message) => {
    expect(await refusal(text)).toBe(`${YAML}:${message}`);
  });

  it('in JSON too', async () => {
    const name = 'tracelint.config.json';
    expect(await refusal('{\n  "lang": "en",\n  "rule": {}\n}', name)).toBe(
      `${name}:3:3: unknown key "rule"; did you mean rules?`,
    );
    expect(await refusal('{\n  "lang": "en"\n  "rules": {}\n}', name)).toMatch(/json:[23]:\d+: not valid YAML or JSON/);
  });

  it('does not repeat a secret', async () => {
    const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
    expect(await refusal(`lang: ${token}`)).not.toContain(token);
  });
});

describe('settings', () => {
  it('lang gives way to --lang', async () => {
    const folder = withConfig('lang: zh');
    expect((await folder.run()).stdout).toContain('之前缺少');
    expect((await folder.run('--lang', 'en')).stdout).toContain('numbering skips');
  });

  it.each(['old', 'old/', './old/**', '/old', 'old\\**', '**/old'])(
    'ignore: %s leaves a folder out',
    async (pattern) => {
      const folder = withConfig(`ignore: ['${pattern}']`).write({ 'old/.team/spec-lite.md': GAPPED });
      const roots = async (...args) => (await folder.check(...args)).workspaces.map(({ root }) => root);
      expect(await roots()).toEqual(['.team']);
      expect(await roots('old')).toEqual(['old/.team']);
    },
  );

  it.each(['M: { G->AC: 50 }', 'M: { G → AC: 50 }', 'agent-teams: { G->AC: 50 }'])('thresholds: %s', async (entry) => {
    const folder = project({
      [YAML]: `grade: M\nthresholds:\n  ${entry}\n`,
      '.team/spec-lite.md': '- G-001: Borrow\n- G-002: Renew\n\n## Criteria\n\n- AC-001: A loan is made (G-001)\n',
    });
    const result = await folder.check();
    expect(result.workspaces[0].coverage[0]).toMatchObject({ from: 'G', covered: 1, total: 2, threshold: 50 });
    expect(brief(result, 'coverage/threshold')).toEqual([]);
  });

  it("a rule's options reach it", async () => {
    const folder = project({ '.claude/agents/a.md': '---\nname: a\ndescription: b\ntools: Read, Teleport\n---\n' });
    expect(brief(await folder.check())).toHaveLength(1);
    folder.write({ [YAML]: 'rules:\n  agent/tools: [error, { tools: [Teleport] }]' });
    expect(brief(await folder.check())).toEqual([]);
  });
});

describe('as Windows editors save it', () => {
  const text = '# 配置\nrules:\n  id/gap: note\n';

  it.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${text}`],
    ['both', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ])('with %s', async (_, saved) => {
    expect(await gapIn(withConfig(saved))).toEqual(['note']);
    expect(await refusal(saved.replace('note', 'notes'))).toContain(':3:11: rules.id/gap');
  });

  it('in UTF-16, it is refused with the cause', async () => {
    expect(await refusal(Buffer.from(`\ufeff${text}`, 'utf16le'))).toBe(
      `cannot read the configuration ${YAML}: save it as UTF-8`,
    );
  });

  it('indented with tabs, it is refused with the cause', async () => {
    expect(await refusal('rules:\n\tid/gap: note\n')).toMatch(/:2:1: .*Tabs/);
  });
});

it('takes a value from a set in any letter case', async () => {
  const config = 'lang: EN\ngrade: l\nrules:\n  id/gap: OFF\n  id/undefined: [Warning]\n';
  const { workspaces, findings } = await fixture('broken').write({ 'tracelint.config.yaml': config }).check();
  expect(workspaces[0].grade).toBe('L');
  expect(findings.filter(({ rule }) => rule.startsWith('id/'))).toMatchObject([{ id: 'AC-040', severity: 'warning' }]);
});
