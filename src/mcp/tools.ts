import { answerContext, answerNext, answerStatus, answerTrace, type Question } from '../app/answers.js';
import { checkGraphs } from '../app/check.js';
import { loadOrInferGraphs } from '../app/load-graphs.js';
import { makeReport } from '../app/make-report.js';
import { withBaseline } from '../app/with-baseline.js';
import type { Project } from '../model/project.js';
import { formatJson } from '../report/json.js';
import { formatText } from '../report/text.js';

/** Those of all tools together. Each tool's schema says which it takes. */
export interface ToolArguments {
  id?: string;
  path?: string;
  phase?: number;
  format?: string;
  offset?: number;
}

export interface Tool {
  title: string;
  description: string;
  takes: readonly (keyof ToolArguments)[];
  answer(project: Project, question: Question, id: string): Promise<string>;
}

const ARGUMENTS = {
  id: {
    type: 'string',
    minLength: 1,
    maxLength: 500,
    description: 'An ID such as T014, FR-003 or "task 1.2", or a title',
  },
  path: {
    type: 'string',
    maxLength: 1000,
    description: "A feature's folder, or a folder of features, inside the project. By default, the whole project",
  },
  phase: {
    type: 'integer',
    minimum: 1,
    maximum: 5,
    description: 'Be the gate at the end of this phase; 5 is the last',
  },
  format: {
    type: 'string',
    enum: ['text', 'markdown', 'json'],
    description: 'json gives data; the others are shorter',
  },
  offset: { type: 'integer', minimum: 0, description: 'Where to go on in an answer that was cut, as its note says' },
} as const;

export function schemaOf({ takes }: Tool): object {
  const names = [...takes, 'path', 'format', 'offset'] as const;
  return {
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, ARGUMENTS[name]])),
    required: takes.filter((name) => name === 'id'),
    additionalProperties: false,
  };
}

async function answerCheck(project: Project, { paths, format, results, baseline }: Question): Promise<string> {
  const checked = await checkGraphs(project, await loadOrInferGraphs(project, paths), { results, paths });
  const { run, remarks } = await withBaseline(checked, baseline);
  return (format === 'json' ? formatJson : formatText)(makeReport(run, { remarks }));
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  check: {
    title: 'Check the specs',
    description:
      'Finds what is broken in the specs: undefined or duplicate IDs, uncovered requirements, and ticked tasks whose files are absent. Gives each place and remedy, then PASS or FAIL. Call it after editing a spec or ticking a task.',
    takes: ['phase'],
    answer: answerCheck,
  },
  context: {
    title: 'Context of an item',
    description:
      'All that is needed to do or review one task or requirement: its text, the text of what it serves, what it waits for, its files, tests and findings. Call it before starting a task, in place of reading the whole spec.',
    takes: ['id'],
    answer: (project, question, id) => answerContext(project, id, question),
  },
  next: {
    title: 'Next tasks',
    description: 'The open tasks that wait for nothing, by feature. Call it to choose what to work on.',
    takes: [],
    answer: answerNext,
  },
  status: {
    title: 'Status of each feature',
    description: 'One line a feature, the worst first: tasks done, requirements covered and tested, and findings.',
    takes: [],
    answer: answerStatus,
  },
  trace: {
    title: 'Trace an item',
    description:
      'The IDs and titles of all that is upstream and downstream of one item. Call it to see what a change to the item would touch.',
    takes: ['id'],
    answer: (project, question, id) => answerTrace(project, id, question),
  },
};
