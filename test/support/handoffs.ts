import { table } from './agent-teams.js';

const sections = (parts) =>
  Object.entries(parts)
    .map(([name, body]) => `### ${name}\n\n${body}\n`)
    .join('\n');
const fields = (values) =>
  Object.entries(values)
    .map(([name, value]) => `**${name}**: ${value}\n`)
    .join('');
const handoff = (heading, values, parts) => `## ${heading}\n\n${fields(values)}\n${sections(parts)}`;

const ISSUE = fields({
  Expected: 'The due date moves by 14 days',
  Actual: 'It moves by 7',
  Evidence: 'src/renew.ts:12',
  'Fix instruction': 'Change RENEWAL_DAYS from 7 to 14',
  'File(s) to modify': 'src/renew.ts',
});

/** A complete handoff for each Agent Teams template. */
export const HANDOFFS = {
  task: handoff(
    'Task Handoff — task-001',
    { From: 'backend-dev', Status: 'DONE' },
    { 产出物: '- src/renew.ts', 变更摘要: '续借顺延 14 天。', 下游依赖提示: '无' },
  ),
  'qa-pass': handoff(
    'QA PASS — task-001',
    { Reviewer: 'reviewer', Verdict: 'APPROVED', Scope: 'src/renew.ts' },
    { Passed: table('Check | Status', 'Matches the contract | ✅') },
  ),
  'qa-fail': handoff(
    'QA FAIL — task-001',
    { Reviewer: 'reviewer', Verdict: 'NEEDS_FIX', Retry: '1 / 3' },
    { Issues: `#### Issue 1: 🔴 Blocker — wrong period\n\n${ISSUE}`, Constraints: '- Touch only src/renew.ts' },
  ),
  escalation: handoff(
    'Escalation Report — task-001',
    { 'Escalated by': 'reviewer', Phase: '4', 'Retry history': '3 of 3 used' },
    {
      Failures: table('Round | Problem', '1 | Wrong period', '2 | Wrong zone', '3 | Wrong zone again'),
      'Root Cause Analysis': 'The spec does not say whose time zone counts.',
      Impact: 'Returns cannot start.',
      Options: table(
        'Option | Cost',
        ...['Reassign', 'Split', 'Redesign', 'Accept', 'Defer'].map((o) => `${o} | 1 day`),
      ),
      Decision: 'Redesign',
    },
  ),
  'phase-gate': handoff(
    'Phase Gate — Phase 1 → Phase 2',
    { Date: '2026-03-02', Project: 'Loans', Level: 'L' },
    {
      'Entry checks': table('Condition | Status | Evidence', 'Goals are agreed | ✅ | The review of 2 March'),
      Artifacts: table('Artifact | Path | Status', 'This record | handoff.md | ✅'),
      Risks: 'None',
      Decision: 'READY',
    },
  ),
  executor: `## Task Executor Report\n\n### Status: PASS\n\n### Task: task-001 — Renew\n\n${sections({
    修改文件: '- src/renew.ts',
    'AC 自检结果': table('AC | 状态 | 位置', 'AC-001 | ✅ | src/renew.ts:12'),
    代码质量自检结果: '- ✅ 没有遗留的调试输出',
  })}`,
};
