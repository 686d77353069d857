import { append, cached, groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { MODEL_FOR_COMPLEXITY, MODELS, taskDetails, taskSetting } from '../roles/task.js';
import { circlesOf, dependencyOrder, waitsOf } from './dependencies.js';
import { type Conflict, claimsOf, conflictsOf } from './file-claims.js';
import { hasUnreadOrder, unknownDependenciesOf } from './progress.js';
import { isTask, type WorkNode, type WorkOrder, workOrderOf } from './work-order.js';

export interface Executor {
  /** Absent for the project's own repository. */
  repo?: string;
  model: string;
  tasks: readonly Item[];
}

export interface BatchPlan {
  batches: readonly (readonly Item[])[];
  criticalPath: readonly Item[];
  executors: readonly Executor[];
  conflicts: readonly Conflict[];
  circles: readonly (readonly Item[])[];
  /** In a circle or behind one, and so in no batch. */
  blocked: readonly Item[];
  /** Dependencies on tasks that do not exist. */
  unknownDependencies: readonly Link[];
  /** Tasks of which it is not known what they wait for or change. */
  unreadable: readonly Item[];
}

/** The batches in which each key is taken. Each points on to a later one, so that a full run is passed in one step. */
class Bookings {
  private readonly taken = new Map<string, Map<number, number>>();

  book(key: string, batch: number): void {
    const next = cached(this.taken, key, () => new Map<number, number>());
    if (!next.has(batch)) next.set(batch, batch + 1);
  }

  firstFree(key: string, from: number): number {
    const next = this.taken.get(key);
    const passed: number[] = [];
    let batch = from;
    for (; next?.has(batch); batch = next.get(batch) as number) passed.push(batch);
    for (const each of passed) next?.set(each, batch);
    return batch;
  }
}

function batchesOf(graph: Graph, waits: WorkOrder, order: readonly WorkNode[]): Item[][] {
  const [onPath, insideFolder] = [new Bookings(), new Bookings()];
  const batchOf = new Map<WorkNode, number>();
  const batchAfter = (node: WorkNode): number => (batchOf.get(node) ?? 0) + Number(isTask(node));
  for (const task of order) {
    const claims = isTask(task) ? claimsOf(graph, task) : [];
    let batch = (waits.get(task) ?? []).reduce((first, other) => Math.max(first, batchAfter(other)), 0);
    for (let tried = -1; tried !== batch; ) {
      tried = batch;
      for (const { key, folders } of claims) {
        batch = insideFolder.firstFree(key, batch);
        for (const each of [key, ...folders]) batch = onPath.firstFree(each, batch);
      }
    }
    batchOf.set(task, batch);
    for (const { key, folders } of claims) {
      onPath.book(key, batch);
      for (const folder of folders) insideFolder.book(folder, batch);
    }
  }
  const batches = new Map<number, Item[]>();
  for (const task of waits.keys())
    if (isTask(task) && batchOf.has(task)) append(batches, batchOf.get(task) as number, task);
  return [...batches].sort(([a], [b]) => a - b).map(([, tasks]) => tasks);
}

/** The longest chain of dependencies; of several, the one that ends first in `order`. */
function criticalPathOf(waits: WorkOrder, order: readonly WorkNode[]): Item[] {
  const chains = new Map<WorkNode | undefined, { length: number; previous?: WorkNode }>();
  const lengthTo = (task: WorkNode | undefined): number => chains.get(task)?.length ?? 0;
  const deepest = (tasks: readonly WorkNode[]): WorkNode | undefined =>
    tasks.reduce<WorkNode | undefined>((best, task) => (lengthTo(task) > lengthTo(best) ? task : best), undefined);
  for (const task of order) {
    const previous = deepest(waits.get(task) ?? []);
    chains.set(task, { length: lengthTo(previous) + Number(isTask(task)), previous });
  }
  const path: Item[] = [];
  for (let task = deepest(order); task; task = chains.get(task)?.previous) if (isTask(task)) path.push(task);
  return path.reverse();
}

/** The strongest model that any of the tasks names, or that its complexity calls for. */
function modelFor(tasks: readonly Item[]): string {
  const wanted = new Set(
    tasks.flatMap((task) => {
      const named = MODELS.find((model) => model === taskSetting(task, 'model'));
      return [named, MODEL_FOR_COMPLEXITY.get(taskSetting(task, 'complexity') ?? (named ? '' : 'standard'))];
    }),
  );
  return MODELS.findLast((model) => wanted.has(model)) ?? 'sonnet';
}

export function planOf(graph: Graph): BatchPlan {
  const details = graph.workspace.facts.get(taskDetails);
  const waits = workOrderOf(graph);
  const tasks = graph.withRole('task');
  const order = dependencyOrder(waits);
  const ordered = new Set(order);
  const batches = batchesOf(graph, waits, order);
  const byRepo = groupBy(batches.flat(), (task) => details?.get(task)?.repo);
  return {
    batches,
    criticalPath: criticalPathOf(waits, order),
    executors: [...byRepo].map(([repo, own]) => ({ repo, model: modelFor(own), tasks: own })),
    conflicts: conflictsOf(graph, waits, order),
    circles: circlesOf(waitsOf(graph)),
    blocked: tasks.filter((task) => !ordered.has(task)),
    unknownDependencies: tasks.flatMap((task) => unknownDependenciesOf(graph, task)),
    unreadable: tasks.filter((task) => hasUnreadOrder(graph, task)),
  };
}

/** Whether the batches can be followed as they stand. */
export function isSound({ conflicts, circles, unknownDependencies, unreadable }: BatchPlan): boolean {
  return conflicts.length + circles.length + unknownDependencies.length + unreadable.length === 0;
}
