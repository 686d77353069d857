import { describe, expect, it } from 'vitest';
import { fixture, json, project } from '../support/project.js';

const ENTRY = 'Files: src/session.ts\nCommit: 4f2a9c1\nChecks: npm test, 12 passed\nUnfinished: none\nRisks: none\n';
const REPORT = `Status: DONE\nTask: sign-in\n${ENTRY}`;
const TDD = 'RED: npm test, 2 failed\nGREEN: npm test, 12 passed\n';
const BRIEF = `## Comet Brief

- **Task IDs**: sign-in
- **Requirements**: Open a session for a valid card number and PIN.
- **References**: docs/superpowers/plans/add-sign-in.md
- **Allowed scope**: src/session.ts
- **Interfaces**: none
- **Language**: English
- **Required checks**: npm test
- **Report format**: Comet Report
`;
const asBullets = (text) => text.replace(/^(\w+):/gm, '- **$1**:');

async function faults(template, stdin, folder = project()) {
  const { findings } = await json(folder.root, ['handoff', '-', ...(template ? ['--template', template] : [])], {
    stdin,
  });
  return findings.map(({ message }) => message);
}

describe('comet-report', () => {
  it.each([
    ['plain lines', REPORT],
    ['bullets under a heading', `## Comet Report\n\n${asBullets(REPORT)}`],
    ['sections', REPORT.replace(/^(\w+): /gm, '\n## $1\n\n')],
    ['a table', `| Field | Value |\n|---|---|\n${REPORT.replace(/^(\w+): (.*)/gm, '| $1 | $2 |')}`],
    ['a fence', `Here it is.\n\n\`\`\`\n${REPORT}\`\`\`\n`],
    ['the task in the heading', `## Comet Report — sign-in\n\nStatus: DONE\n${ENTRY}`],
    [
      'two tasks',
      `# Comet Report\n\nStatus: DONE\n\n## Task sign-in\n\n${asBullets(ENTRY)}\n## Task: sign-out\n\n${ENTRY}`,
    ],
    [
      'Chinese',
      '## Comet 报告\n\n状态：DONE_WITH_CONCERNS\n任务：sign-in\n文件：a.ts\n提交：4f2a9c1\n检查：npm test，12 项通过\n未完成：无\n风险：涉及认证\n',
    ],
    ['a number and a title', `Status: DONE\n\n### Task 1.1 Open a session\n\n${ENTRY}`],
    ['a sentence about a task', `${REPORT}\nTask 1.2 can start now.\n`],
    ['a blocked task', 'Status: BLOCKED\nTask: sign-in\nUnfinished: the PIN hashes are not exported\nRisks: none\n'],
  ])('accepts %s', async (_, text) => {
    expect(await faults('comet-report', text)).toEqual([]);
  });

  it.each([
    [
      `Status: DONE\n\n### Task 1.1 Open it\n\n${ENTRY}\n### Task 1.2 Close it\n\n${ENTRY.replace(/Commit.*\n/, '')}`,
      'lacks Commit',
    ],
    [REPORT.replace('DONE', 'FINISHED'), 'Status is "FINISHED"'],
    [REPORT.replace('Status: DONE\n', ''), 'lacks Status'],
    [REPORT.replace('Task: sign-in\n', ''), 'lacks Task'],
    [REPORT.replace(/Commit.*\n/, ''), 'lacks Commit'],
    [REPORT.replace('npm test, 12 passed', 'none'), 'Checks (检查) is empty'],
    [REPORT.replace('DONE', 'BLOCKED'), 'Unfinished (未完成) is empty'],
    [`${REPORT}GREEN: npm test, 12 passed\n`, 'lacks RED'],
    [`${REPORT}\nTask: sign-out\n${ENTRY.replace(/Risks.*\n/, '')}`, 'sign-out lacks Risks'],
    ['All done!', 'no Comet Report heading'],
  ])('names what is wrong in case %#', async (text, message) => {
    expect(await faults('comet-report', text)).toEqual([expect.stringContaining(message)]);
  });

  it("asks for RED and GREEN where the task's change is under TDD", async () => {
    const folder = fixture('comet-sign-in').write({
      'openspec/changes/reword/.comet.yaml': 'workflow: tweak\nphase: build\ntdd_mode: direct\n',
      'openspec/changes/reword/tasks.md': '- [ ] Reword <!-- comet-task:wording -->\n',
    });
    expect(await faults('comet-report', REPORT, folder)).toEqual([
      expect.stringContaining('lacks RED'),
      expect.stringContaining('lacks GREEN'),
    ]);
    expect(await faults('comet-report', REPORT + TDD, folder)).toEqual([]);
    expect(await faults('comet-report', REPORT.replace('sign-in', 'wording'), folder)).toEqual([]);
  });
});

describe('comet-brief', () => {
  it('is known by its heading, and in Chinese', async () => {
    expect(await faults(undefined, BRIEF)).toEqual([]);
    const chinese =
      '任务 ID：sign-in\n需求：建立会话\n计划与设计：plan.md\n允许范围：src/\n依赖接口：无\n语言：中文\n必需检查：npm test\n回报格式：Comet 报告\n';
    expect(await faults('comet-brief', chinese)).toEqual([]);
  });

  it('takes the requirement from beside the ID', async () => {
    expect(await faults('comet-brief', BRIEF.replace('\n- **Requirements**', ''))).toEqual([]);
  });

  it.each([
    'Task IDs',
    'Requirements',
    'References',
    'Allowed scope',
    'Interfaces',
    'Language',
    'Required checks',
    'Report format',
  ])('needs %s', async (label) => {
    const text = BRIEF.replace(new RegExp(`- \\*\\*${label}.*\n`), '');
    expect(await faults('comet-brief', text)).toEqual([expect.stringContaining(`lacks ${label}`)]);
  });
});
