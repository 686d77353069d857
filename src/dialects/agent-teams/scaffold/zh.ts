import {
  caseRows,
  type Forms,
  lines,
  listed,
  matrixRows,
  type Outline,
  smallTaskFrontMatter,
  taskFrontMatter,
} from './forms.js';

const REQUIREMENTS = `[谁遇到了什么问题，为什么现在要解决]

- **G-001**: [做完以后用户能做什么]
- **NFR-001**: [对性能、安全或容量的要求，写明数值]
`;

const CRITERIA = `<!-- 每条验收标准都要关联目标。新 ID 加在末尾；不再需要的标记 [废弃]，不要删除。 -->

| ID | 关联需求 | 描述 |
|---|---|---|
| AC-001 | G-001 | [能判定成立与否的结果] |
| AC-002 | NFR-001 | [如何度量这项要求] |
`;

const RISKS = `| ID | 风险 | 缓解措施 |
|---|---|---|
| R-001 | [可能出什么问题] | [如何预防或止损] |
`;

const CONTRACT = `<!-- 每个接口一节。路径形如 POST /api/v1/loans/:id。没有接口时删去这一节。 -->

### API-001: [这个接口做什么]

- **路径**: [方法和路径]
- **请求体**: [各字段用反引号括起，注明必填或可选]
- **响应**: [成功时返回什么]
- **错误码**: [各错误码用反引号括起，写明原因]
`;

const BLANK_CASE = '功能 | P1 | [用例标题](自动化) | [开始前的状态] | [带编号的步骤] | [每步一条结果] | 否';

const cases = (outline: Outline): string => `<!--
阶段 3 填写。编号用 TC-001，或按模块用 TC-LOAN-0001。级别从 P1 到 P5。
类型：功能、兼容、易用、安全、可靠、数据、集成、稳定、移动、埋点。
自动化用例的标题以「(自动化)」结尾。「反向」填是或否。
-->

| ID | 关联AC | 关联API | 类型 | 级别 | 标题 | 前置条件 | 步骤 | 预期结果 | 反向 |
|---|---|---|---|---|---|---|---|---|---|
${caseRows(outline, BLANK_CASE)}`;

const OWN_CRITERIA = `## 任务描述

[改什么，为什么改]

## 验收标准

- [ ] AC-001: [能判定成立与否的结果]

## 变更范围

- [要改的每个文件，用反引号括起]
`;

export const chinese: Forms = {
  spec: ({ grade }) => `# [功能的名字]

> 级别: ${grade} | 状态: draft | 版本: v1.0

## 1. 需求

${REQUIREMENTS}
<!-- 如有假设和外部依赖，分别从 A-001、D-001 起编号。 -->

## 2. 接口契约

阶段 2 起见 contracts.md。

## 3. 验收标准

见 testcases.md。

## 4. 风险评估

${RISKS}
## 5. 追溯矩阵

阶段 2 起见 traceability.md。

## 6. 变更记录

| 版本 | 日期 | 变更 |
|---|---|---|
| v1.0 | [今天的日期] | 初稿 |
`,

  specLite: ({ grade }) => `# [功能的名字]

> 级别: ${grade} | 状态: draft | 版本: v1.0

## 1. 需求描述

${REQUIREMENTS}
## 2. 验收标准

${CRITERIA}
## 3. 接口契约

${CONTRACT}
## 4. 风险评估

${RISKS}`,

  testcases: (outline) => `# 验收标准与测试用例

## 1. 验收标准

${CRITERIA}
## 2. 测试用例

${cases(outline)}`,

  casesOnly: (outline) => `# 测试用例\n\n${cases(outline)}`,

  design: ({ goals, risks }) => `# 技术设计

## 概览

[由哪些部分组成，请求如何流经它们]

## 设计决策

### DEC-001: [决定了什么]

- **关联需求**: ${listed([...goals.keys()].slice(0, 1))}
- **理由**: [为什么这样做]
- **备选方案**: [还比较过什么，为什么没选]

自审核：

- [ ] 能达成所关联的目标
- [ ] 不超出非功能要求的限度
- [ ] 清楚撤销它的代价
- [ ] 理由已经写明
- [ ] 没有更简单的做法
- [ ] 现有的时间和工具做得到
- [ ] 每个部分的归属明确

## 风险应对

<!-- spec 中的每个风险都要在这里引用。 -->

${lines(risks, (risk) => `- ${risk}: [设计如何缓解它]`)}`,

  contracts: () => `# 接口契约\n\n${CONTRACT}`,

  traceability: (outline) => `# 追溯矩阵

<!-- 运行「tracelint matrix --write」即可更新本表。 -->

| G/NFR | AC | TC | TASK |
|---|---|---|---|
${matrixRows(outline)}`,

  task: (
    outline,
  ) => `${taskFrontMatter(outline, '[这个任务交付什么]', '[角色名，如 backend-dev]', '[要改的每个文件或目录]')}
## 任务描述

[要做什么，不要动什么]

## 验收标准

<!-- 保留本任务负责的验收标准，其余移到别的任务。 -->

${lines(outline.criteria, (id) => `- [ ] ${id}`)}`,

  smallTask: () => `${smallTaskFrontMatter('[这个任务交付什么]', '[角色名，如 backend-dev]')}\n${OWN_CRITERIA}`,

  tinyTask: () => `# [这个任务交付什么]\n\n${OWN_CRITERIA}`,
};
