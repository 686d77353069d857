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

const REQUIREMENTS = `[Who has which problem, and why it matters now]

- **G-001**: [What a user can do once this is built]
- **NFR-001**: [A limit on speed, safety or scale, with its number]
`;

const CRITERIA = `<!-- Each criterion names its goal. Add new IDs at the end, and mark a dropped one [deprecated]. -->

| ID | Goal | Description |
|---|---|---|
| AC-001 | G-001 | [An outcome that can be seen to hold or fail] |
| AC-002 | NFR-001 | [How the limit is measured] |
`;

const RISKS = `| ID | Risk | Mitigation |
|---|---|---|
| R-001 | [What could go wrong] | [What prevents or limits it] |
`;

const CONTRACT = `<!-- One section for each interface. A path reads: POST /api/v1/loans/:id. Delete this one if there is none. -->

### API-001: [Name of the interface]

- **Path**: [Method and path]
- **Request**: [Each field in backticks, marked required or optional]
- **Response**: [What a success returns]
- **Error codes**: [Each code in backticks, with its cause]
`;

const BLANK_CASE =
  'functional | P1 | [What is tried] (automated) | [What holds before] | [Numbered steps] | [One result for each step] | no';

const cases = (outline: Outline): string => `<!--
Due in phase 3. Number cases as TC-001, or by module as TC-LOAN-0001. Levels run from P1 to P5.
Types: functional, compatibility, usability, security, reliability, data, integration, stability, mobile, analytics.
End the title of an automated case in "(automated)". Negative is yes or no.
-->

| ID | AC | API | Type | Level | Title | Precondition | Steps | Expected | Negative |
|---|---|---|---|---|---|---|---|---|---|
${caseRows(outline, BLANK_CASE)}`;

const OWN_CRITERIA = `## Description

[What changes, and why]

## Acceptance criteria

- [ ] AC-001: [An outcome that can be seen to hold or fail]

## Scope

- [Each file that changes, in backticks]
`;

export const english: Forms = {
  spec: ({ grade }) => `# [Feature name]

> Grade: ${grade} | Status: draft | Version: v1.0

## 1. Requirements

${REQUIREMENTS}
<!-- List assumptions as A-001 and outside dependencies as D-001, if there are any. -->

## 2. Contracts

See contracts.md, from phase 2.

## 3. Acceptance criteria

See testcases.md.

## 4. Risks

${RISKS}
## 5. Traceability

See traceability.md, from phase 2.

## 6. Change log

| Version | Date | Change |
|---|---|---|
| v1.0 | [Today's date] | First draft |
`,

  specLite: ({ grade }) => `# [Feature name]

> Grade: ${grade} | Status: draft | Version: v1.0

## 1. Requirements

${REQUIREMENTS}
## 2. Acceptance criteria

${CRITERIA}
## 3. Contracts

${CONTRACT}
## 4. Risks

${RISKS}`,

  testcases: (outline) => `# Criteria and test cases

## 1. Acceptance criteria

${CRITERIA}
## 2. Test cases

${cases(outline)}`,

  casesOnly: (outline) => `# Test cases\n\n${cases(outline)}`,

  design: ({ goals, risks }) => `# Design

## Overview

[The parts, and how a request passes through them]

## Decisions

### DEC-001: [What was decided]

- **Goals**: ${listed([...goals.keys()].slice(0, 1))}
- **Reason**: [Why this way]
- **Alternatives**: [What else was weighed, and why it lost]

Self-review:

- [ ] It meets the goals that it names
- [ ] It stays within the non-functional limits
- [ ] The cost of undoing it is known
- [ ] Its reason is written down
- [ ] Nothing simpler would do
- [ ] It fits the time and tools at hand
- [ ] Each part has one owner

## Risks

<!-- Cite every risk of the spec here. -->

${lines(risks, (risk) => `- ${risk}: [How the design mitigates it]`)}`,

  contracts: () => `# Contracts\n\n${CONTRACT}`,

  traceability: (outline) => `# Traceability

<!-- "tracelint matrix --write" brings this table up to date. -->

| G/NFR | AC | TC | TASK |
|---|---|---|---|
${matrixRows(outline)}`,

  task: (
    outline,
  ) => `${taskFrontMatter(outline, '[What the task delivers]', '[Role, such as backend-dev]', '[Each file or folder that it changes]')}
## Description

[What to build, and what to leave alone]

## Acceptance criteria

<!-- Keep the criteria that this task meets, and move the rest to other tasks. -->

${lines(outline.criteria, (id) => `- [ ] ${id}`)}`,

  smallTask: () =>
    `${smallTaskFrontMatter('[What the task delivers]', '[Role, such as backend-dev]')}\n${OWN_CRITERIA}`,

  tinyTask: () => `# [What the task delivers]\n\n${OWN_CRITERIA}`,
};
