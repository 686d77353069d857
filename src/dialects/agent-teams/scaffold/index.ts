import type { Graph } from '../../../model/graph.js';
import type { Item } from '../../../model/item.js';
import type { Language } from '../../../model/language.js';
import type { Grade } from '../../../model/workspace.js';
import { hasIdSystem } from '../grade.js';
import { TASKING_PHASE } from '../unfinished.js';
import { english } from './en.js';
import type { Forms, Outline } from './forms.js';
import { chinese } from './zh.js';

export interface ScaffoldRequest {
  grade: Grade;
  phase: number;
  lang: Language;
  /** What the folder holds already. */
  existing?: Graph;
}

const FIRST_TASK = 'tasks/task-001.md';
const idsOf = (items: readonly Item[]): string[] => items.map(({ id }) => id);

/** The documents that are due by a phase, each with its form. */
function formsDue(
  { grade, phase, existing }: ScaffoldRequest,
  has: (name: string) => boolean,
): Map<string, keyof Forms> {
  const due = new Map<string, keyof Forms>();
  const defines = (kind: string): boolean => (existing?.ofKind(kind).length ?? 0) > 0;
  // Tasks that exist may have other file names, or stand in a table.
  const wantsTask = has(FIRST_TASK) || !defines('TASK');
  if (!hasIdSystem(grade)) return wantsTask ? due.set(FIRST_TASK, grade === 'S' ? 'smallTask' : 'tinyTask') : due;
  if (grade === 'M' && (has('spec-lite.md') || !has('spec.md'))) {
    due.set('spec-lite.md', 'specLite');
    if (phase >= TASKING_PHASE && (has('testcases.md') || !defines('TC'))) due.set('testcases.md', 'casesOnly');
  } else {
    due.set('spec.md', 'spec').set('testcases.md', 'testcases');
    if (phase >= 2) due.set('design.md', 'design').set('contracts.md', 'contracts');
    if (phase >= 2 && grade === 'L') due.set('traceability.md', 'traceability');
  }
  return phase >= TASKING_PHASE && wantsTask ? due.set(FIRST_TASK, 'task') : due;
}

function outlineOf(
  { grade, phase, existing }: ScaffoldRequest,
  isNew: (...forms: (keyof Forms)[]) => boolean,
): Outline {
  const live = (kind: string): Item[] => existing?.ofKind(kind).filter(({ retired }) => !retired) ?? [];
  const criteriaOf = (goal: Item): string[] =>
    idsOf(existing?.neighbours(goal).filter(({ kind }) => kind === 'AC') ?? []);
  const isNewSpec = isNew('spec', 'specLite');
  const goals = isNewSpec
    ? new Map([
        ['G-001', ['AC-001']],
        ['NFR-001', ['AC-002']],
      ])
    : new Map([...live('G'), ...live('NFR')].map((goal) => [goal.id, criteriaOf(goal)]));
  return {
    grade,
    goals,
    criteria: isNew('testcases', 'specLite') ? ['AC-001', 'AC-002'] : idsOf(live('AC')),
    risks: isNewSpec ? ['R-001'] : idsOf(live('R')),
    contract: isNew('contracts', 'specLite') ? 'API-001' : live('API')[0]?.id,
    withCases: phase >= TASKING_PHASE,
  };
}

/** Each file that is due, by its path in the workspace, with its text; undefined where the file exists. */
export function scaffold(request: ScaffoldRequest): Map<string, string | undefined> {
  const { existing, grade, lang } = request;
  const names = new Set([...(existing?.files.keys() ?? [])].map((path) => existing?.nameOf(path).toLowerCase()));
  const due = [...formsDue(request, (name) => names.has(name))];
  const fresh = due.filter(([name]) => !names.has(name)).map(([, form]) => form);
  const outline = outlineOf(request, (...forms) => forms.some((form) => fresh.includes(form)));
  const forms = lang === 'zh' ? chinese : english;
  const texts: [string, string][] = [
    ['.grade', `${grade}\n`],
    ...due.map(([name, form]): [string, string] => [name, forms[form](outline)]),
  ];
  return new Map(texts.map(([name, text]) => [name, names.has(name) ? undefined : text]));
}
