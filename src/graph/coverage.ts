import type { Coverage, Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Expectation } from '../model/workspace.js';

export function measure(graph: Graph, expectation: Expectation): Coverage {
  const { from, to, appliesTo } = expectation;
  const isCovered = expectation.isCovered ?? ((item: Item) => graph.neighbours(item).some(({ kind }) => kind === to));
  const items = graph.ofKind(from).filter((item) => !item.retired && (appliesTo?.(item, graph) ?? true));
  return { expectation, total: items.length, missing: items.filter((item) => !isCovered(item, graph)) };
}
