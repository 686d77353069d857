import { rankOf, stepsFrom } from '../graph/chain.js';
import { cached } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { looseEnds } from './breaks.js';

export interface NetworkNode {
  kind: string;
  id: string;
  /** Absent for an ID that is cited and not defined. */
  item?: Item;
}

/** Indexes of two nodes: the one upstream, or waited for, comes first. */
export type Edge = [from: number, to: number];

/** A workspace as it is drawn: each link once, pointing downstream. */
export interface Network {
  nodes: NetworkNode[];
  steps: Edge[];
  waits: Edge[];
}

export function networkOf(graph: Graph): Network {
  const nodes: NetworkNode[] = graph.items.map((item) => ({ kind: item.kind, id: item.id, item }));
  const indexes = new Map(graph.items.map((item, index) => [item, index]));
  const undefinedIndexes = new Map<string, number>();
  const steps: Edge[] = [];
  const waits: Edge[] = [];
  graph.items.forEach((item, index) => {
    if (item.retired) return;
    for (const next of stepsFrom(graph, item, 'downstream')) steps.push([index, indexes.get(next) as number]);
    for (const first of graph.dependencies(item)) waits.push([indexes.get(first) as number, index]);
    for (const link of looseEnds(graph, item)) {
      const { kind, id, key } = link;
      const end = cached(undefinedIndexes, `${kind} ${key}`, () => nodes.push({ kind, id }) - 1);
      if (link.dependency) waits.push([end, index]);
      else steps.push(rankOf(graph, link) > rankOf(graph, item) ? [index, end] : [end, index]);
    }
  });
  return { nodes, steps, waits };
}
