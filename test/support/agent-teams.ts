import { project } from './project.js';

export const numbered = (prefix, number, width = 3) => `${prefix}-${String(number).padStart(width, '0')}`;
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

export function table(header, ...rows) {
  return `| ${header} |\n|${'---|'.repeat(header.split('|').length)}\n${rows.map((row) => `| ${row} |\n`).join('')}`;
}

/** A spec.md with its six chapters. */
export function spec(goals = '- G-001: Renew a loan', header = 'Grade: M | Status: draft | Version: v1.0') {
  const rest = ['Contracts', 'Acceptance criteria', 'Risks', 'Traceability', 'Change log'];
  return `# Loans\n\n> ${header}\n\n## 1. Requirements\n\n${goals}\n${rest.map((name, index) => `\n## ${index + 2}. ${name}\n\nNone yet.\n`).join('')}`;
}

export const criteria = (...rows) => table('ID | Goal | Description', ...rows);
export const cases = (...rows) => table('ID | AC | Title | Expected', ...rows);
export const someCriteria = (count) => criteria(...times(count, (n) => `${numbered('AC', n)} | G-001 | Rule ${n}`));

export function testcases(criteriaText, casesText?) {
  return `## 1. Acceptance criteria\n\n${criteriaText}\n${casesText ? `\n## 2. Test cases\n\n${casesText}` : ''}`;
}

/** A project whose `.team/` holds a one-goal spec and these files. */
export function team(files) {
  const all = { 'spec.md': spec(), ...files };
  return project(Object.fromEntries(Object.entries(all).map(([name, text]) => [`.team/${name}`, text])));
}
