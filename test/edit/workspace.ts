import { readdirSync, readFileSync, statSync } from 'node:fs';
import { project } from '../support/project.js';

const pad = (number) => String(number).padStart(3, '0');

/** A spec with one goal and nine criteria, and whatever follows them. */
export const specWith = (rest) => `# Shop

## Requirements

- **G-001**: Buyers can pay

## Acceptance criteria

| ID | Goal | Description |
|---|---|---|
${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `| AC-${pad(n)} | G-001 | Criterion ${n} |\n`).join('')}
${rest}`;

/** A table of test cases, one for each link cell. */
export const casesCiting = (...cells) => `## Test cases

| ID | AC | Title |
|---|---|---|
${cells.map((cell, index) => `| TC-${pad(index + 1)} | ${cell} | Case |\n`).join('')}`;

export const SPEC = '.team/spec-lite.md';

export const shop = (rest, files = {}) => project({ [SPEC]: specWith(rest), ...files });

/** Every file of a project, by name. */
export function snapshot(folder) {
  const names = readdirSync(folder.root, { recursive: true }).filter((name) => statSync(folder.path(name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(folder.path(name), 'latin1')]));
}
