import { brief, project } from '../support/project.js';

export const ROOT = '.kiro/specs/holds/';
export const requirement = (heading, count, label = '#### Acceptance Criteria') =>
  `${heading}\n\n${label}\n\n${Array.from({ length: count }, (_, at) => `${at + 1}. WHEN ${at} THEN the system SHALL act\n`).join('')}\n`;
export const TWO = requirement('### Requirement 1', 3) + requirement('### Requirement 2', 2);
export const citing = (line) => `- [ ] 1. Build it\n  - ${line}\n`;
export const feature = (requirements, tasks?, more = {}) =>
  project({ [`${ROOT}requirements.md`]: requirements, ...(tasks && { [`${ROOT}tasks.md`]: tasks }), ...more });
export const found = async (copy, prefix = '', ...args) =>
  brief(await copy.check(...args), prefix).map((line) => line.replace(/\S+\/(?=\w+\.md)/, ''));
export const covered = async (copy) =>
  (await copy.check()).workspaces[0].coverage.find(({ from }) => from === 'criterion');
