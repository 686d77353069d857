// Projects that the tests of the HTML report share.
import { workspace } from './workspace.js';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Each requirement has two criteria. A task cites its first, or the whole of requirement 2; none cites the last. */
export function kiroPlan(requirements, root = '.kiro/specs/ferry') {
  const stated = upTo(requirements).map(
    (number) => `### Requirement ${number}

**User Story:** As a passenger, I want to book crossing ${number}.

#### Acceptance Criteria

1. WHEN a seat is free THEN the system SHALL hold it
2. WHEN the boat is full THEN the system SHALL say so
`,
  );
  const tasks = upTo(requirements - 1).map(
    (number) => `- [ ] ${number}. Sell crossing ${number}\n  - _Requirements: ${number === 2 ? 2 : `${number}.1`}_\n`,
  );
  return {
    [`${root}/requirements.md`]: `# Requirements Document\n\n## Requirements\n\n${stated.join('\n')}`,
    [`${root}/design.md`]: '# Design\n\nOne table of seats.\n',
    [`${root}/tasks.md`]: `# Implementation Plan\n\n${tasks.join('\n')}`,
  };
}

/** Its one task serves the story, and cites none of the nine functional requirements. */
export const SPEC_KIT_PLAN = {
  'specs/001-ferry/spec.md': `# Feature Specification: Ferry

### User Story 1 - Book a seat (Priority: P1)

**Acceptance Scenarios**:

1. **Given** a free seat, **When** it is booked, **Then** it is held

### Functional Requirements

${upTo(9)
  .map((number) => `- **FR-00${number}**: The system MUST sell deck ${number}\n`)
  .join('')}`,
  'specs/001-ferry/plan.md': '# Implementation Plan: Ferry\n',
  'specs/001-ferry/tasks.md': '# Tasks\n\n## Phase 1: User Story 1\n\n- [ ] T001 [US1] Sell seats\n',
};

/** A long requirement, another with a scenario of the same title, and one with no scenario. */
export const OPENSPEC_CAPABILITY = {
  'openspec/specs/ferry/spec.md': `# Ferry

## Purpose

Passengers book seats on a crossing, and get them back when the weather stops the boat.

## Requirements

### Requirement: Booking

The system SHALL hold a \`seat\` for *ten* minutes.

${upTo(30)
  .map(
    (number) =>
      `#### Scenario: Deck ${number}\n\n- **WHEN** deck ${number} is asked for\n- **THEN** a seat on it is held\n`,
  )
  .join('\n')}
### Requirement: Boarding

The system SHALL check each ticket.

#### Scenario: Deck 1

- **WHEN** a ticket is shown
- **THEN** the gate opens

### Requirement: Refunds

The system SHALL refund a cancelled crossing.
`,
};

/** `b` has an error. */
export function twoWorkspaces() {
  const files = { ...workspace('a/.team'), ...workspace('b/.team') };
  return {
    ...files,
    'b/.team/testcases.md': files['b/.team/testcases.md'].replace('| AC-003 | API', '| AC-033 | API'),
  };
}

export function manyFeatures(count) {
  return Object.assign({}, ...upTo(count).map((number) => kiroPlan(2, `.kiro/specs/route-${100 + number}`)));
}
