// Which way a link points is decided by the ranks of its ends, whichever of them declares it.
import { cached } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Role } from '../model/workspace.js';
import { impliedCoverOf } from './coverage.js';

export type Direction = 'upstream' | 'downstream';

/** The roles that lead from a goal to its proof. Decisions and contracts are shared between goals. */
export const MAIN_LINE: readonly Role[] = ['goal', 'criterion', 'test', 'task'];

export function rankOf(graph: Graph, { kind }: Pick<Item, 'kind'>): number {
  return graph.kind(kind)?.rank ?? 0;
}

export function roleOf(graph: Graph, { kind }: Pick<Item, 'kind'>): Role {
  return graph.kind(kind)?.role ?? 'context';
}

export function isOnMainLine(graph: Graph, item: Pick<Item, 'kind'>): boolean {
  return MAIN_LINE.includes(roleOf(graph, item));
}

export type Steps = (graph: Graph, item: Item, direction: Direction) => readonly Item[];

/** Many rows may share one item with many links, whose links must then be gone through only once. */
function remembered(find: (graph: Graph, item: Item) => Item[]): (graph: Graph, item: Item) => readonly Item[] {
  const known = new WeakMap<Graph, Map<Item, Item[]>>();
  return (graph, item) => {
    const ofGraph = cached(known, graph, () => new Map<Item, Item[]>());
    return cached(ofGraph, item, () => find(graph, item));
  };
}

function findSteps(graph: Graph, item: Item, direction: Direction): Item[] {
  const sign = direction === 'downstream' ? 1 : -1;
  const rank = rankOf(graph, item);
  const parent = item.parent && graph.find(item.parent.kind, item.parent.key);
  const family = direction === 'downstream' ? graph.children(item) : parent ? [parent] : [];
  const linked = graph.neighbours(item).filter((other) => sign * (rankOf(graph, other) - rank) > 0);
  return [...new Set([...family.filter(({ retired }) => !retired), ...linked])];
}

const writtenSteps = {
  upstream: remembered((graph, item) => findSteps(graph, item, 'upstream')),
  downstream: remembered((graph, item) => findSteps(graph, item, 'downstream')),
};

const neighboursAside = remembered((graph, item) =>
  graph.neighbours(item).filter((next) => !isOnMainLine(graph, next)),
);

/** The live items one link away. A part is downstream of its whole; dependencies and links within a rank are no steps. */
export function writtenStepsFrom(graph: Graph, item: Item, direction: Direction): readonly Item[] {
  return writtenSteps[direction](graph, item);
}

/** The written steps, and those that coverage implies. */
export function stepsFrom(graph: Graph, item: Item, direction: Direction): Item[] {
  return writtenStepsFrom(graph, item, direction).concat(impliedCoverOf(graph)[direction].get(item) ?? []);
}

/**
 * Every live item that any of `items` leads to, nearest first, by way of those that `admits` allows.
 * One of `items` is in the result only when another leads to it.
 */
export function reachedFrom(
  graph: Graph,
  items: Iterable<Item>,
  direction: Direction,
  admits: (item: Item) => boolean = () => true,
  steps: Steps = stepsFrom,
): Set<Item> {
  const reached = new Set<Item>();
  const follow = (item: Item): void => {
    for (const next of steps(graph, item, direction)) if (admits(next)) reached.add(next);
  };
  for (const item of items) follow(item);
  // A set's iterator also visits what is added meanwhile.
  for (const item of reached) follow(item);
  return reached;
}

/**
 * What belongs in an item's row of a traceability matrix: its main line in both directions, and the decisions,
 * contracts and risks beside that line. A shared contract brings no other goal's tests into the row.
 */
export function tracedWith(graph: Graph, item: Item, steps: Steps): Set<Item> {
  const isMain = (other: Item): boolean => isOnMainLine(graph, other);
  const below = reachedFrom(graph, [item], 'downstream', isMain, steps);
  const traced = new Set([...reachedFrom(graph, [item], 'upstream', isMain, steps), ...below]);
  const beside = (others: Item[]): Item[] => others.flatMap((other) => neighboursAside(graph, other));
  // A task often serves several goals, so what it cites says nothing about this one.
  const near = [...new Set(beside([item, ...[...below].filter((other) => roleOf(graph, other) !== 'task')]))];
  const decided = beside(near.filter((other) => roleOf(graph, other) === 'decision'));
  for (const other of near) traced.add(other);
  for (const other of decided) if (roleOf(graph, other) !== 'decision') traced.add(other);
  traced.delete(item);
  return traced;
}
