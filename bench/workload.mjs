// The benchmark's inputs, as maps from path to text.

const id = (prefix, number, width = 3) => `${prefix}-${String(number).padStart(width, '0')}`;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const row = (cells) => `| ${cells.join(' | ')} |\n`;
const table = (header, rows) => `${row(header)}|${'---|'.repeat(header.length)}\n${rows.map(row).join('')}`;

const LEVELS = [1, 2, 2, 2, 2, 3, 3, 4, 4, 5];
const SELF_REVIEW = ['满足目标', '比较过备选方案', '考虑了失败', '没有多余依赖', '可以回滚', '权限清楚', '可以测试'];
const criterionId = (goal, nth) => id('AC', (goal - 1) * 4 + nth);
const caseId = (goal, nth) => id('TC-ORDER', (goal - 1) * 10 + nth, 4);
const criterionText = (goal, nth) => `登录的用户提交第 ${goal} 类订单的第 ${nth} 种请求后，系统保存订单并返回编号`;

function spec(goals) {
  const rows = times(goals, (goal) => [id('G', goal), `用户可以提交并查询第 ${goal} 类订单，不必联系客服`, 'P1']);
  return `# 订单平台\n\n> 级别: L | 状态: developing | 版本: v1.0\n\n## 1. 需求\n\n${table(['ID', '描述', '优先级'], rows)}
## 2. 接口契约\n\n见 contracts.md。\n\n## 3. 验收标准\n\n见 testcases.md。\n\n## 4. 风险评估\n\n无。\n
## 5. 追溯矩阵\n\n见 traceability.md。\n\n## 6. 变更记录\n\n${table(['版本', '日期', '内容'], [['v1.0', '2026-01-05', '评审通过']])}`;
}

function testCase(goal, nth) {
  return [
    caseId(goal, nth),
    criterionId(goal, ((nth - 1) % 4) + 1),
    id('API', goal),
    '功能',
    `P${LEVELS[nth - 1]}`,
    `提交第 ${goal} 类订单的第 ${nth} 种情形${nth <= 6 ? '（自动化）' : ''}`,
    '用户已登录且库存充足',
    '1.打开下单页 2.填写并提交订单',
    '1.显示订单表单 2.返回订单编号',
    nth > 6 ? '是' : '否',
  ];
}

function testcases(goals) {
  const criteria = times(goals, (goal) =>
    times(4, (nth) => [criterionId(goal, nth), id('G', goal), criterionText(goal, nth)]),
  );
  const cases = times(goals, (goal) => times(10, (nth) => testCase(goal, nth)));
  const header = ['ID', '关联AC', '关联API', '类型', '级别', '标题', '前置条件', '步骤', '预期结果', '反向'];
  return `# 测试\n\n## 1. 验收标准\n\n${table(['ID', '关联需求', '描述'], criteria.flat())}\n## 2. 测试用例\n\n${table(header, cases.flat())}`;
}

const contract = (goal) => `### ${id('API', goal)}: 提交第 ${goal} 类订单\n
- **路径**: \`POST /api/v1/orders/kind${goal}\`
- **请求体**:
  - \`sku\` (required): 商品编号
  - \`quantity\` (required): 数量
- **响应**: \`id\`, \`createdAt\`
- **错误码**: \`OUT_OF_STOCK\`\n\n`;

const decision = (goal) => `### ${id('DEC', goal)}: 第 ${goal} 类订单先写库再发消息\n
为 ${id('G', goal)} 提供 ${id('API', goal)}。订单与消息在同一个事务里写入，由后台任务投递。\n
${SELF_REVIEW.map((line) => `- [x] ${line}\n`).join('')}\n`;

const task = (goal) => `---
id: ${id('task', goal)}
title: 实现第 ${goal} 类订单
assignee: backend-dev
priority: P1
depends_on: [${goal > 1 ? id('task', goal >> 1) : ''}]
status: pending
files: [src/orders/kind${goal}.ts]
api_ref: [${id('API', goal)}]
---\n
## 任务描述\n\n按契约实现下单接口，并补齐自动化用例。\n
## 验收标准\n\n${times(4, (nth) => `- [ ] ${criterionId(goal, nth)}: ${criterionText(goal, nth)}\n`).join('')}`;

function matrix(goals) {
  const rows = times(goals, (goal) => [
    id('G', goal),
    `${criterionId(goal, 1)}~${criterionId(goal, 4)}`,
    `${caseId(goal, 1)}~${caseId(goal, 10)}`,
    id('TASK', goal),
  ]);
  return `# 追溯矩阵\n\n${table(['G/NFR', 'AC', 'TC', 'TASK'], rows)}`;
}

/** A correct grade-L workspace in Chinese. Each goal has 4 AC, 10 ten-column TC, an API, a DEC and a task file. */
export function agentTeamsWorkspace(goals) {
  return {
    '.team/spec.md': spec(goals),
    '.team/testcases.md': testcases(goals),
    '.team/contracts.md': `# 接口契约\n\n${times(goals, contract).join('')}`,
    '.team/design.md': `# 设计\n\n${times(goals, decision).join('')}`,
    '.team/traceability.md': matrix(goals),
    ...Object.fromEntries(times(goals, (goal) => [`.team/tasks/${id('task', goal)}.md`, task(goal)])),
  };
}

/** That workspace with faults in every goal: undefined and loose IDs, bad cells, unticked boxes, one shared file. */
export function faultyWorkspace(goals) {
  const spoil = (text) =>
    text
      .replace(/\| AC-(\d*[05]) \| API/g, '| AC-9$1 | API')
      .replace(/\| AC-(\d*1) \| API/g, '| ac_$1 | API')
      .replace(/^\| (TC-ORDER-\d*)7 /gm, '| $18 ')
      .replaceAll('| P5 |', '| P9 |')
      .replaceAll('[x] 可以回滚', '[ ] 可以回滚')
      .replace(/files: \[.*\]/, 'files: [src/orders.ts]');
  return Object.fromEntries(Object.entries(agentTeamsWorkspace(goals)).map(([path, text]) => [path, spoil(text)]));
}

/** A Kiro spec whose tasks.md holds this many tasks, citing 50 requirements. */
export function kiroSpec(tasks) {
  const requirement = (number) => `### Requirement ${number}\n
**User Story:** As a buyer, I want order kind ${number}, so that I can buy it.\n
#### Acceptance Criteria\n
1. WHEN a buyer orders THEN the system SHALL save the order
2. IF stock is short THEN the system SHALL refuse the order\n\n`;
  const entry = (number) => `- [ ] ${number}. Implement step ${number} of ordering
  - Write the handler and its tests
  - _Requirements: ${(number % 50) + 1}.1, ${(number % 50) + 1}.2_\n\n`;
  return {
    '.kiro/specs/orders/requirements.md': `# Requirements Document\n\n## Requirements\n\n${times(50, requirement).join('')}`,
    '.kiro/specs/orders/design.md': '# Design\n\n## Overview\n\nOne handler for each step.\n',
    '.kiro/specs/orders/tasks.md': `# Implementation Plan\n\n${times(tasks, entry).join('')}`,
  };
}
