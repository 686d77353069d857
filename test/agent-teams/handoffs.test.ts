import { describe, expect, it } from 'vitest';
import { someCriteria, team, testcases } from '../support/agent-teams.js';
import { HANDOFFS } from '../support/handoffs.js';
import { brief, fixture, json, project } from '../support/project.js';

const checkAlone = (text, ...args) => json(project({ 'handoff.md': text }).root, ['handoff', 'handoff.md', ...args]);
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe.each(Object.entries(HANDOFFS))('the %s template', (template, text) => {
  it.each([
    ['as written', text],
    ['with CRLF and a BOM', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with bullets, no bold and full-width colons', text.replace(/^\*\*(.+?)\*\*: /gm, '- $1：')],
    ['one level deeper, with emoji', text.replace(/^(#+) /gm, '#$1 📋 ')],
    ['with a colon before its subject', text.replace(' — ', ': ')],
    ['as one fenced block', `Here is my report.\n\n\`\`\`markdown\n${text}\`\`\`\n`],
  ])('passes %s', async (_, variant) => {
    const result = await checkAlone(variant, '--template', template);
    expect(result).toMatchObject({ code: 0, findings: [], workspaces: [{ handoffs: 1 }] });
  });

  it.each([...text.matchAll(/^\*\*(.+?)\*\*.*\n/gm)])('names the field that is left out: %s', async (line, name) => {
    expect((await checkAlone(text.replace(line, ''))).findings).toMatchObject([
      { rule: 'handoff/incomplete', message: expect.stringContaining(name) },
    ]);
  });

  it('reports a heading with no body', async () => {
    const result = await checkAlone(text.split('\n')[0]);
    expect(new Set(rulesOf(result))).toEqual(new Set(['handoff/incomplete']));
    expect(result.code).toBe(1);
  });

  it('fails prose in its place', async () => {
    expect((await checkAlone('All done, it works.', '--template', template)).code).toBe(1);
  });
});

describe('faults', () => {
  it.each([
    ['task', 'DONE', 'MOSTLY_DONE', 'handoff/value'],
    ['task', 'DONE', 'PARTIALLY DONE', 'handoff/value'],
    ['task', 'DONE', 'DONE | BLOCKED', 'handoff/value'],
    ['task', 'DONE', 'DONE_WITH_CONCERNS', 'handoff/incomplete'],
    ['task', 'DONE', 'BLOCKED', 'handoff/incomplete'],
    ['task', '- src/renew.ts', '无', 'handoff/incomplete'],
    ['task', '续借顺延 14 天。', '{summary}', 'handoff/incomplete'],
    ['qa-pass', '✅', '❌', 'handoff/contradiction'],
    ['qa-pass', 'APPROVED', 'NEEDS_FIX', 'handoff/value'],
    ['qa-fail', '1 / 3', '4 / 3', 'handoff/value'],
    ['qa-fail', 'Change RENEWAL_DAYS from 7 to 14', '请优化', 'handoff/vague-fix'],
    ['escalation', '| 3 | Wrong zone again |\n', '', 'handoff/incomplete'],
    ['phase-gate', '| ✅ | The review', '| ❌ | The review', 'handoff/contradiction'],
    ['phase-gate', 'The review of 2 March', '', 'handoff/incomplete'],
    ['phase-gate', /Evidence( \|\n.*\n)(.*\n)/, 'Owner$1$2$2', 'handoff/incomplete'],
    ['phase-gate', 'READY', 'READY / NEEDS WORK / NOT READY', 'handoff/value'],
    ['phase-gate', '**Level**: L', '**Level**: XL', 'handoff/value'],
    ['executor', 'PASS', 'ESCALATE', 'handoff/incomplete'],
    ['executor', 'AC-001 | ✅', 'AC-001 | ❌', 'handoff/contradiction'],
  ])('%s: %s → %s is %s', async (template, from, to, rule) => {
    expect(rulesOf(await checkAlone(HANDOFFS[template].replace(from, to)))).toEqual([rule]);
  });

  it("lets the leader's decision wait until a gate", async () => {
    const text = HANDOFFS.escalation.replace(/Redesign\n$/, '');
    expect(rulesOf(await checkAlone(text))).toEqual([]);
    expect(rulesOf(await checkAlone(text, '--phase', '4'))).toEqual(['handoff/incomplete']);
  });
});

describe('in a workspace', () => {
  const withTask = (files, frontMatter = '') =>
    team({
      'testcases.md': testcases(someCriteria(2)),
      'tasks/task-001.md': `---\nid: task-001\n${frontMatter}---\n\n- [ ] AC-001\n- [ ] AC-002\n`,
      ...files,
    });

  it("wants a row for each of the task's criteria, read from stdin too", async () => {
    const { findings } = await json(withTask({}).root, ['handoff', '-'], { stdin: HANDOFFS.executor });
    expect(findings).toMatchObject([{ rule: 'handoff/incomplete', message: expect.stringContaining('AC-002') }]);
  });

  it('asks only a sentence of a light task', async () => {
    const report = '## Task Executor Report\n\n### Status: PASS\n\n### Task: task-001\n\nRenamed the constant.\n';
    const check = async (complexity) =>
      brief(await withTask({ 'handoffs/a.md': report }, `complexity: ${complexity}\n`).check(), 'handoff/');
    expect(await check('light')).toEqual([]);
    expect(await check('standard')).not.toEqual([]);
  });

  it('wants an escalation after the third failed retry', async () => {
    const folder = withTask({ 'reviews/qa.md': HANDOFFS['qa-fail'].replace('1 / 3', '3 / 3') });
    expect(brief(await folder.check(), 'handoff/')).toEqual([
      'error handoff/escalation .team/reviews/qa.md:5 TASK-001',
    ]);
    folder.write({ '.team/reviews/more.md': `${HANDOFFS.task}\n${HANDOFFS.escalation}` });
    expect(brief(await folder.check(), 'handoff/')).toEqual([]);
  });

  it('wants the subject to exist', async () => {
    const folder = withTask({ 'handoffs/a.md': HANDOFFS.task.replace('task-001', 'task-009') });
    expect(brief(await folder.check(), 'id/')).toEqual(['error id/undefined .team/handoffs/a.md:1 TASK-009']);
  });

  it('leaves a review in another shape alone, unless it is named as a gate record', async () => {
    const folder = fixture('library-loans').write({ '.team/reviews/notes.md': '# Review\n\nLooks fine.\n' });
    expect(brief(await folder.check())).toEqual([]);
    folder.write({ '.team/reviews/phase-gate-1-to-2.md': '# Review\n\nLooks fine.\n' });
    expect(rulesOf(await folder.check())).toEqual(['handoff/incomplete']);
  });
});
