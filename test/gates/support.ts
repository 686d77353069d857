import { numbered } from '../support/agent-teams.js';
import { project } from '../support/project.js';

export const taskFile = (number) => `.team/tasks/${numbered('task', number)}.md`;
export const task = (frontMatter, body = '- [ ] AC1: It works') => `---\n${frontMatter}\n---\n\n${body}\n`;

/** A project of tasks alone, numbered from 1, with this front matter. */
export function tasks(...frontMatters) {
  return project(Object.fromEntries(frontMatters.map((text, index) => [taskFile(index + 1), task(text)])));
}
