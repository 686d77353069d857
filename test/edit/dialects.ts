// A small workspace in each dialect but Agent Teams, as maps from path to text.

export const FEATURE = 'specs/001-lists';
export const SPEC_KIT = {
  [`${FEATURE}/spec.md`]: `# Feature Specification: Lists

### User Story 1 - Keep a list (Priority: P1)

**Acceptance Scenarios**:

1. **Given** a book, **When** it is added, **Then** it is listed

## Requirements

- **FR-001**: A reader MUST be able to add a book
- **FR-002**: A list MUST be (a) sorted and (b) searchable
  - **FR-002.1**: Sorting MUST ignore case
- **FR-003**: A list MUST be private
`,
  [`${FEATURE}/plan.md`]: '# Implementation Plan\n\nFR-2 and FR-002b need an index, unlike spec 007 FR-002.\n',
  [`${FEATURE}/tasks.md`]: `# Tasks

- [ ] T001 [US1] Add the table (FR-001–FR-003)
- [ ] T002 [US1] Sort the list (FR-002.1)
- [ ] T003 [US1] Show the list (depends on T001, T002)
`,
};

export const KIRO = {
  '.kiro/specs/lists/requirements.md': `# Requirements Document

## Requirements

### Requirement 1

#### Acceptance Criteria

1. WHEN a book is added THEN the system SHALL list it
2. WHEN a book is removed THEN the system SHALL forget it
`,
  '.kiro/specs/lists/design.md': '# Design\n\nOne table.\n',
  '.kiro/specs/lists/tasks.md': '# Plan\n\n- [ ] 1. Lists\n  - [ ] 1.1 Add the table\n    - _Requirements: 1.2_\n',
};

const requirement = `### Requirement: Private lists
A list SHALL be private.

#### Scenario: Another reader asks
- **WHEN** another reader asks
- **THEN** nothing is shown
`;

export const MAIN_SPEC = 'openspec/specs/lists/spec.md';
export const CHANGE = 'openspec/changes/share';
export const OPENSPEC = {
  [MAIN_SPEC]: `# Lists\n\n## Purpose\nReaders keep lists of the books that they mean to read.\n\n## Requirements\n\n${requirement}`,
  [`${CHANGE}/proposal.md`]: '## Why\nReaders ask to share.\n\n## What Changes\n- Sharing\n',
  [`${CHANGE}/specs/lists/spec.md`]: `## MODIFIED Requirements\n\n${requirement}`,
  [`${CHANGE}/tasks.md`]: '## 1. Sharing\n\n- [ ] 1.1 Loosen Private lists <!-- comet-task:loosen -->\n',
};

export const PLAN = 'docs/superpowers/plans/share.md';
export const COMET = {
  ...OPENSPEC,
  [`${CHANGE}/.comet.yaml`]: `workflow: full\nphase: build\nplan: ${PLAN}\n`,
  [PLAN]: `# Share\n\n<!-- comet-task-authority: ${CHANGE}/tasks.md -->\n\n## Step 1\n<!-- comet-task-ref:loosen -->\n`,
};

export const AGENT = '.claude/agents/reviewer.md';
export const AGENTS = {
  [AGENT]: '---\nname: reviewer\ndescription: Reads diffs.\ntools:\n  allowed: [Read, Grep]\n---\nRead the diff.\n',
};

export const OWN_SCHEME = {
  'tracelint.config.yaml': `version: 1
dialects:
  - name: lists
    workspace: docs
    kinds:
      REQ: { pattern: 'REQ-\\d{2}', in: needs.md, role: goal }
      ADR: { pattern: 'ADR-\\d{3}', in: decisions, role: decision }
      TC: { pattern: 'TC-\\d\\.\\d', in: tests.md, role: test, serves: REQ }
    coverage:
      REQ->TC: 100
`,
  'docs/needs.md': '| ID | Need |\n|---|---|\n| REQ-01 | Add |\n| REQ-02 | Sort |\n| REQ-03 | Hide |\n',
  'docs/decisions/ADR-001-one-table.md': '# 1 table for all\n\nServes REQ-02.\n',
  'docs/tests.md': `| ID | Covers |
|---|---|
| TC-1.1 | REQ-01..03 |
| TC-1.2 | REQ-02 |
| TC-1.3 | REQ-03 |

TC-1.1–1.3 follow [the decision](decisions/ADR-001-one-table.md).
`,
};
