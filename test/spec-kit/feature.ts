import { brief, project } from '../support/project.js';

export const ROOT = 'specs/001-lists/';
export const SPEC = `### User Story 1 - Save (Priority: P1)

1. Given a book, it is saved

## Requirements

- **FR-001**: It MUST save
- **FR-002**: It MUST (a) list and (b) sort
`;
export const feature = (spec, tasks?, more = {}) =>
  project({ [`${ROOT}spec.md`]: spec, ...(tasks && { [`${ROOT}tasks.md`]: tasks }), ...more });
export const found = async (copy, ...args) => brief(await copy.check(...args)).map((line) => line.replace(ROOT, ''));
export const countsOf = async (copy) => (await copy.check()).workspaces[0].counts;
