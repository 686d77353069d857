// How far the work has come, and what can be started.
import { append } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { taskDetails } from '../roles/task.js';
import { isOnMainLine, reachedFrom, roleOf } from './chain.js';
import { isUnreadable } from './task-state.js';
import { isTask, subtasksOf, type WorkNode, type WorkOrder, workOrderOf } from './work-order.js';

/** A task with no box or status of its own, such as a chapter, is finished when its subtasks are. */
export function isFinished(graph: Graph, task: Item): boolean {
  if (task.done || graph.workspace.facts.get(taskDetails)?.get(task)?.invalidated) return true;
  const parts = task.done === undefined ? subtasksOf(graph, task) : [];
  return parts.length > 0 && parts.every((part) => part.optional || isFinished(graph, part));
}

/** The tasks that carry an item out, by way of its criteria and test cases too. */
export function tasksFor(graph: Graph, item: Item): Item[] {
  const below = reachedFrom(graph, [item], 'downstream', (each) => isOnMainLine(graph, each));
  return [...below].filter((each) => roleOf(graph, each) === 'task');
}

/** The task's dependencies on what does not exist. */
export function unknownDependenciesOf(graph: Graph, task: Item): Link[] {
  return graph.linksFrom(task).filter((link) => link.dependency && !graph.target(link));
}

/** What it waits for, or what it changes, cannot be read. */
export function hasUnreadOrder(graph: Graph, task: Item): boolean {
  const unread = graph.workspace.facts.get(taskDetails)?.get(task)?.unreadFields;
  return isUnreadable(graph, task) || ['depends_on', 'files', 'repo'].some((key) => unread?.includes(key));
}

/** The open tasks, and the joins that stand for one. */
function openNodes(graph: Graph, order: WorkOrder): Set<WorkNode> {
  const joinsAfter = new Map<WorkNode, WorkNode[]>();
  for (const [node, others] of order) if (!isTask(node)) for (const other of others) append(joinsAfter, other, node);
  const open = new Set([...order.keys()].filter((node) => isTask(node) && !isFinished(graph, node)));
  for (const node of open) for (const join of joinsAfter.get(node) ?? []) open.add(join);
  return open;
}

/** The open tasks that wait for nothing, in reading order. */
export function readyTasks(graph: Graph): Item[] {
  const order = workOrderOf(graph);
  const open = openNodes(graph, order);
  const isKnown = (task: Item): boolean =>
    !hasUnreadOrder(graph, task) && !unknownDependenciesOf(graph, task).some((link) => roleOf(graph, link) === 'task');
  return [...open].filter(isTask).filter((task) => isKnown(task) && !order.get(task)?.some((other) => open.has(other)));
}

/** All that an item's links make it wait for, and the nearest open tasks that it waits for in any other way. */
export function awaitedBy(graph: Graph, item: Item): Item[] {
  const order = workOrderOf(graph);
  const open = openNodes(graph, order);
  const reached = new Set<WorkNode>([item]);
  for (const node of reached) {
    const others = node === item || !isTask(node) ? (order.get(node) ?? []).filter((other) => open.has(other)) : [];
    for (const other of node !== item && others.some(isTask) ? others.filter(isTask) : others) reached.add(other);
  }
  reached.delete(item);
  return [...new Set([...graph.dependencies(item), ...[...reached].filter(isTask)])];
}
