import type { Grade } from '../../../model/workspace.js';

/** The IDs that new documents cite: those that the workspace has, or those of the documents written with them. */
export interface Outline {
  grade: Grade;
  /** Each goal, with its criteria. */
  goals: ReadonlyMap<string, readonly string[]>;
  criteria: readonly string[];
  risks: readonly string[];
  contract?: string;
  /** Test cases are due, so their table starts with a row for each criterion. */
  withCases: boolean;
}

/** One language's blank documents. Whatever must be filled in is a placeholder that `doc/placeholder` finds. */
export type Forms = Readonly<
  Record<
    | 'spec'
    | 'specLite'
    | 'testcases'
    | 'casesOnly'
    | 'design'
    | 'contracts'
    | 'traceability'
    | 'task'
    | 'smallTask'
    | 'tinyTask',
    (outline: Outline) => string
  >
>;

export function listed(ids: readonly string[]): string {
  return ids.join(', ') || '-';
}

export function lines<Value>(values: Iterable<Value>, line: (value: Value) => string): string {
  return [...values].map((value) => `${line(value)}\n`).join('');
}

export function caseRows({ withCases, criteria, contract = '-' }: Outline, cells: string): string {
  const idAt = (index: number): string => `TC-${String(index + 1).padStart(3, '0')}`;
  return withCases
    ? lines(criteria.entries(), ([index, id]) => `| ${idAt(index)} | ${id} | ${contract} | ${cells} |`)
    : '';
}

export function matrixRows({ goals }: Outline): string {
  return lines(goals, ([goal, criteria]) => `| ${goal} | ${listed(criteria)} | - | - |`);
}

export function taskFrontMatter({ contract }: Outline, title: string, role: string, file: string): string {
  return `---
id: task-001
title: "${title}"
assignee: "${role}"
priority: P1
depends_on: []
status: pending
complexity: standard
model: sonnet
files: ["${file}"]
api_ref: [${contract ?? ''}]
---
`;
}

export function smallTaskFrontMatter(title: string, role: string): string {
  return `---
id: task-001
title: "${title}"
assignee: "${role}"
status: pending
---
`;
}
