// What each task waits for: by its links, its subtasks, the wholes that it is a part of, and its place in the list.
import { DEPENDENCY } from '../lexicon/labels.js';
import { labelsOf } from '../lexicon/words.js';
import { append, cached, groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { compareSpans } from '../model/span.js';
import { type TaskSequence, taskOrder } from '../roles/task.js';
import { roleOf } from './chain.js';
import { dependentsOf, knotsOf, type Waits, waitsOf } from './dependencies.js';

/** Stands for all that it waits for, so that n tasks after m others take n + m edges. */
export type Join = symbol;
export type WorkNode = Item | Join;
export type WorkOrder = Waits<WorkNode>;

const DEPENDENCY_FIELDS = ['depends_on', ...labelsOf(DEPENDENCY)];

export const isTask = (node: WorkNode): node is Item => typeof node !== 'symbol';

export function subtasksOf(graph: Graph, task: Item): Item[] {
  return graph.children(task).filter((part) => !part.retired && roleOf(graph, part) === 'task');
}

/** The live items that this one is a part of, nearest first. */
export function wholesOf(graph: Graph, item: Item): Item[] {
  const wholes = new Set<Item>();
  for (let part = item.parent; part && !wholes.has(part); part = part.parent) wholes.add(part);
  return [...wholes].flatMap(({ kind, key }) => graph.find(kind, key) ?? []).filter(({ retired }) => !retired);
}

function listsOf(tasks: readonly Item[]): TaskSequence[] {
  const inPlace = tasks.toSorted((a, b) => compareSpans(a.span, b.span));
  return [...groupBy(inPlace, ({ span }) => span.file).values()].map((list) => list.map((task) => [task]));
}

/** For each task and join, what it waits for although no link between two tasks says so. */
function impliedWaits(graph: Graph, tasks: readonly Item[]): Map<WorkNode, WorkNode[]> {
  const waits = new Map<WorkNode, WorkNode[]>();
  const joinOf = (nodes: WorkNode[]): Join => {
    const join = Symbol();
    waits.set(join, nodes);
    return join;
  };
  const statesOrder = (item: Item): boolean =>
    DEPENDENCY_FIELDS.some((name) => item.fields.has(name)) || graph.dependencies(item).length > 0;
  const { sequences = listsOf(tasks), isPlacedByLinks = statesOrder } = graph.workspace.facts.get(taskOrder) ?? {};
  const leaves = new Set(tasks.filter((task) => subtasksOf(graph, task).length === 0));
  for (const sequence of sequences) {
    let before: Join[] = [];
    for (const step of sequence.map((all) => all.filter((task) => leaves.has(task)))) {
      for (const task of step) if (before[0] && !isPlacedByLinks(task)) append(waits, task, before[0]);
      before = [joinOf([...step, ...before])];
    }
  }

  const parts = new Map<Item, Item[]>();
  for (const task of tasks) for (const whole of wholesOf(graph, task)) append(parts, whole, task);
  const [ends, starts] = [new Map<Item, Join>(), new Map<Item, Join>()];
  const endOf = (item: Item): WorkNode =>
    roleOf(graph, item) === 'task' ? item : cached(ends, item, () => joinOf(parts.get(item) ?? []));
  const startOf = (whole: Item): Join =>
    cached(starts, whole, () => joinOf(graph.dependencies(whole).flatMap((each) => (each.retired ? [] : endOf(each)))));
  for (const task of tasks)
    for (const node of [...wholesOf(graph, task).map(startOf), ...subtasksOf(graph, task)]) append(waits, task, node);
  return waits;
}

function merged(stated: WorkOrder, implied: WorkOrder): Map<WorkNode, readonly WorkNode[]> {
  const waits = new Map(stated);
  for (const [node, others] of implied) waits.set(node, [...new Set([...(stated.get(node) ?? []), ...others])]);
  return waits;
}

/** The tasks that a link holds back for a later one, and those that wait for them. */
function putOff(stated: Waits): Set<WorkNode> {
  const dependents = dependentsOf(stated);
  const late = new Set<Item>();
  for (const [task, others] of stated)
    if (others.some((other) => compareSpans(task.span, other.span) < 0)) late.add(task);
  for (const task of late) for (const other of dependents.get(task) ?? []) late.add(other);
  return late;
}

/** Drops the implied waits for those nodes that close a circle and that `yields` picks. */
function untied(stated: Waits, implied: WorkOrder, yields: (awaited: WorkNode) => boolean): WorkOrder {
  const knotOf = knotsOf(merged(stated, implied));
  const stays = (node: WorkNode, other: WorkNode): boolean => knotOf.get(node) !== knotOf.get(other) || !yields(other);
  return new Map([...implied].map(([node, others]) => [node, others.filter((other) => stays(node, other))]));
}

/** Whatever would wait for an optional task waits for what that one waits for. */
function passingOptional(waits: WorkOrder): WorkOrder {
  const joins = new Map([...waits.keys()].flatMap((node) => (isTask(node) && node.optional ? [[node, Symbol()]] : [])));
  const passing = new Map<WorkNode, readonly WorkNode[]>();
  for (const [node, others] of waits) {
    const awaited = others.map((other) => (isTask(other) && joins.get(other)) || other);
    passing.set(node, awaited);
    const join = isTask(node) && joins.get(node);
    if (join) passing.set(join, awaited);
  }
  return passing;
}

/** Has every live task, in reading order. A link wins over the list, so only links make a circle. */
export function workOrderOf(graph: Graph): WorkOrder {
  const stated = waitsOf(graph);
  if (graph.workspace.facts.get(taskOrder)?.onlyLinks) return stated;
  const late = putOff(stated);
  const implied = untied(stated, impliedWaits(graph, [...stated.keys()]), (node) => late.has(node));
  return passingOptional(merged(stated, untied(stated, implied, isTask)));
}
