import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { LIMITS } from '../model/limits.js';
import { type Steps, tracedWith } from './chain.js';

/** Gives what is traced with an item, in reading order. Rows can share items, so their sum is limited. */
export function rowReader(graph: Graph, steps: Steps): (item: Item) => Item[] {
  const order = new Map(graph.items.map((item, index) => [item, index]));
  let entries = 0;
  return (item) => {
    const traced = [...tracedWith(graph, item, steps)];
    entries += traced.length;
    if (entries > LIMITS.matrixEntries) {
      const limit = LIMITS.matrixEntries.toLocaleString('en');
      throw new UsageError({
        en: `the matrix would list over ${limit} IDs; "tracelint graph" prints each link once`,
        zh: `矩阵将列出超过 ${limit} 个 ID；"tracelint graph" 对每个链接只输出一次`,
      });
    }
    return traced.sort((a, b) => (order.get(a) as number) - (order.get(b) as number));
  };
}
