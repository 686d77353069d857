import {
  type CometChange,
  type CometPlan,
  type CometTask,
  type CometTasks,
  cometChange,
  tasksById,
} from '../../src/dialects/comet/facts.js';
import { idSuggester } from '../../src/graph/suggest.js';
import { groupBy } from '../../src/model/collections.js';
import type { Graph } from '../../src/model/graph.js';
import { defineRule, type Problem } from '../../src/model/rule.js';
import { guessOf } from '../id/guess.js';
import { together } from '../spec/together.js';

const messages = {
  empty: {
    severity: 'warning',
    en: ['the plan is empty', 'write it, or take it out of the state file'],
    zh: ['计划是空的', '请编写计划，或从状态文件中去掉它'],
  },
  secondAuthority: {
    en: ['the plan has a second authority line', 'keep one'],
    zh: ['计划中有第二行 authority', '请只保留一行'],
  },
  wrongAuthority: {
    en: ["the plan's authority is not this change's tasks.md", 'write {expected}'],
    zh: ['计划的 authority 不是本变更的 tasks.md', '请写成 {expected}'],
  },
  unreadAuthority: {
    severity: 'warning',
    en: [
      'Comet finds no authority line, so it checks no reference in this plan',
      'put this on a line of its own, unindented: <!-- comet-task-authority: {expected} -->',
    ],
    zh: [
      'Comet 找不到 authority 行，不会检查这份计划中的引用',
      '请顶格单独写一行：<!-- comet-task-authority: {expected} -->',
    ],
  },
  checkbox: {
    en: [
      'the plan keeps checkboxes of its own',
      'tasks.md alone records what is done; refer to its tasks with <!-- comet-task-ref:ID -->',
    ],
    zh: ['计划中另有一份复选框清单', '完成情况只记录在 tasks.md 中；请用 <!-- comet-task-ref:ID --> 引用任务'],
  },
  noId: {
    en: [
      'this task has no ID that Comet reads, so the plan cannot refer to it',
      'end its line with <!-- comet-task:ID -->, and refer to that ID in the plan',
    ],
    zh: ['这个任务没有 Comet 能读到的 ID，计划无法引用它', '请在行尾加上 <!-- comet-task:ID -->，并在计划中引用'],
  },
  unknownTask: {
    en: ['the plan refers to {id}, which is no task', '{guess}use an ID from tasks.md, or add the task there'],
    zh: ['计划引用了 {id}，但没有这个任务', '{guess}请使用 tasks.md 中的 ID，或在那里添加该任务'],
  },
  unreferenced: {
    en: [
      'the plan does not refer to task {id}',
      'add <!-- comet-task-ref:{id} -->, spaced exactly so, where the plan covers it',
    ],
    zh: ['计划没有引用任务 {id}', '请在计划的相应位置严格写上 <!-- comet-task-ref:{id} -->'],
  },
  unmapped: {
    en: [
      'this checkbox carries no ID of a task, so the change cannot leave build',
      'end it with the <!-- comet-task:ID --> of its task, or add the task to tasks.md',
    ],
    zh: [
      '这个复选框没有对应任务的 ID，变更无法离开 build',
      '请在行尾加上对应任务的 <!-- comet-task:ID -->，或把该任务加入 tasks.md',
    ],
  },
} as const;

type PlanProblem = Problem<keyof typeof messages>;

function oneFault(message: PlanProblem['message'], tasks: readonly CometTask[]): PlanProblem[] {
  return together(tasks.map(({ span }) => span)).map((place) => ({ ...place, message }));
}

function* referenceFaults({ references }: CometPlan, taskFile: CometTasks, graph: Graph): Iterable<PlanProblem> {
  const byId = tasksById(taskFile);
  const unread = taskFile.tasks.filter(({ id, slip, isEmpty }) =>
    slip ? slip.kind === 'spacing' || slip.kind === 'wrapped' : !id && !isEmpty,
  );
  yield* oneFault('noId', unread);
  // With no ID at all, that is why no reference resolves.
  if (byId.size === 0 && unread.length > 0) return;
  const referenced = groupBy(references, ({ text }) => text);
  const suggest = idSuggester(graph);
  const kind = graph.withRole('task')[0]?.kind ?? '';
  for (const [id, [span]] of referenced) {
    if (!span || byId.has(id)) continue;
    const meant = suggest(kind, id);
    const guess = guessOf(meant && byId.has(meant) ? meant : undefined);
    yield { message: 'unknownTask', span, id, data: { guess } };
  }
  for (const [id, task] of byId)
    if (task.id && !task.slip && !referenced.has(id)) yield { message: 'unreferenced', span: task.id, id };
}

/** A plan from before authority lines mirrors the tasks in checkboxes of its own. */
function* olderPlanFaults(plan: CometPlan, taskFile: CometTasks | undefined): Iterable<PlanProblem> {
  const span = plan.looseAuthorities[0] ?? plan.references[0];
  if (span) yield { message: 'unreadAuthority', span, data: { expected: plan.expectedAuthorities[0] } };
  const byId = taskFile && tasksById(taskFile);
  if (byId?.size)
    yield* oneFault(
      'unmapped',
      plan.checkboxes.filter(({ id, slip }) => !id || slip || !byId.has(id.text)),
    );
}

export default defineRule({
  name: 'comet/plan',
  summary: { en: 'A Comet plan has drifted from tasks.md', zh: 'Comet 计划与 tasks.md 不一致' },
  severity: 'error',
  needs: cometChange,
  messages,
  *check(graph) {
    const { plan, taskFile } = graph.workspace.facts.get(cometChange) as CometChange;
    if (!plan) return;
    for (const { span, block } of graph.withRole('decision'))
      if (!graph.textAt(block).trim()) yield { message: 'empty', span };
    const [authority, ...others] = plan.authorities;
    if (!authority) return yield* olderPlanFaults(plan, taskFile);
    for (const span of others) yield { message: 'secondAuthority', span };
    if (!plan.expectedAuthorities.includes(authority.text)) {
      yield { message: 'wrongAuthority', span: authority, data: { expected: plan.expectedAuthorities[0] } };
      // It may be another change's plan, and then every reference would be reported.
      const byId = taskFile && tasksById(taskFile);
      if (!plan.references.some(({ text }) => byId?.has(text))) return;
    }
    yield* oneFault('checkbox', plan.checkboxes);
    if (taskFile) yield* referenceFaults(plan, taskFile, graph);
  },
});
