import { placeOf } from '../graph/places.js';
import { type BatchPlan, isSound } from '../graph/plan.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { fill, type Language, type MessageValues } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import type { Span } from '../model/span.js';
import { toJson } from '../report/json.js';
import { printable } from '../report/printable.js';
import { styleFor, verdictMark } from '../report/style.js';

const WORDS = {
  batch: { en: 'Batch {number}', zh: '第 {number} 批' },
  optional: { en: 'optional', zh: '可选' },
  criticalPath: { en: 'Critical path', zh: '关键路径' },
  executors: { en: 'Executors', zh: '执行者' },
  ownRepo: { en: '(this repository)', zh: '（本仓库）' },
  conflicts: { en: 'Conflicts', zh: '文件冲突' },
  conflict: {
    en: '{earlier} and {later} both change {path}, and neither waits for the other',
    zh: '{earlier} 与 {later} 都会修改 {path}，且互不依赖',
  },
  cycles: { en: 'Cycles', zh: '循环依赖' },
  blocked: { en: 'In no batch, because of a cycle', zh: '因循环依赖而无法排入批次' },
  unknown: { en: 'Not known', zh: '无法确定' },
  noSuchTask: { en: '{task} waits for {other}, which does not exist', zh: '{task} 依赖的 {other} 不存在' },
  unreadable: {
    en: 'what {task} waits for or changes cannot be read; "tracelint check" says why',
    zh: '读不出 {task} 的依赖或文件；运行「tracelint check」查看原因',
  },
  totals: {
    en: 'tasks: {tasks}, batches: {batches}, conflicts: {conflicts}, cycles: {cycles}',
    zh: '{tasks} 个任务，{batches} 个批次，{conflicts} 处冲突，{cycles} 个循环',
  },
} as const;

const idsOf = (items: readonly Item[]): string[] => items.map(({ id }) => id);

export function planJson(plan: BatchPlan, graph: Graph, cwd: string): string {
  const result = {
    version: 1,
    workspace: relativePath(cwd, graph.workspace.root),
    batches: plan.batches.map(idsOf),
    criticalPath: idsOf(plan.criticalPath),
    executors: plan.executors.map(({ repo = null, model, tasks }) => ({ repo, model, tasks: idsOf(tasks) })),
    conflicts: plan.conflicts.map(({ earlier, later, shared }) => ({ tasks: idsOf([earlier, later]), path: shared })),
    cycles: plan.circles.map(idsOf),
    blocked: idsOf(plan.blocked),
    unknownDependencies: plan.unknownDependencies.map(({ from, id }) => ({ task: from?.id, dependency: id })),
    unreadable: idsOf(plan.unreadable),
  };
  return toJson(result);
}

export function planText(plan: BatchPlan, graph: Graph, cwd: string, lang: Language, colour: boolean): string {
  const style = styleFor(colour);
  const say = (key: keyof typeof WORDS, values: MessageValues = {}): string => fill(WORDS[key][lang], values, lang);
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [[style.bold(title), ...lines.map((line) => `  ${printable(line)}`)].join('\n')] : [];
  const at = (span: Span, text: string): string => {
    const { file, line } = placeOf(graph, span, cwd);
    return `${file}:${line}  ${text}`;
  };
  const describe = ({ id, title, done, optional, fields }: Item): string => {
    const status = done ? `  [${fields.get('status')?.text || 'done'}]` : optional ? `  [${say('optional')}]` : '';
    return `${id}  ${title}`.trimEnd() + status;
  };
  const chain = (tasks: readonly Item[]): string => idsOf(tasks).join(' → ');
  const totals = say('totals', {
    tasks: graph.withRole('task').length,
    batches: plan.batches.length,
    conflicts: plan.conflicts.length,
    cycles: plan.circles.length,
  });
  const sections = [
    ...plan.batches.flatMap((tasks, index) => section(say('batch', { number: index + 1 }), tasks.map(describe))),
    ...section(say('criticalPath'), plan.criticalPath.length > 0 ? [chain(plan.criticalPath)] : []),
    ...section(
      say('executors'),
      plan.executors.map(
        ({ repo, model, tasks }) => `${repo ?? say('ownRepo')} · ${model}: ${idsOf(tasks).join(', ')}`,
      ),
    ),
    ...section(
      say('conflicts'),
      plan.conflicts.map(({ earlier, later, laterPath, shared }) =>
        at(laterPath, say('conflict', { earlier: earlier.id, later: later.id, path: shared })),
      ),
    ),
    ...section(
      say('cycles'),
      plan.circles.map((circle) => at((circle[0] as Item).span, chain([...circle, ...circle.slice(0, 1)]))),
    ),
    ...section(say('blocked'), plan.blocked.map(describe)),
    ...section(say('unknown'), [
      ...plan.unknownDependencies.map(({ span, from, id }) =>
        at(span, say('noSuchTask', { task: from?.id, other: id })),
      ),
      ...plan.unreadable.map(({ span, id }) => at(span, say('unreadable', { task: id }))),
    ]),
    `${verdictMark(style, isSound(plan))}  ${totals}`,
  ];
  return `${sections.join('\n\n')}\n`;
}
