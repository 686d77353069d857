// Order, circles and reachability among items that wait for each other. Nothing here recurses.
import { append } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';

/** For each live task, in reading order, the live tasks that it waits for. */
export type Waits<Node = Item> = ReadonlyMap<Node, readonly Node[]>;

export function waitsOf(graph: Graph): Waits {
  const tasks = new Set(graph.withRole('task'));
  return new Map([...tasks].map((task) => [task, graph.dependencies(task).filter((other) => tasks.has(other))]));
}

/** For each task, those that wait for it. */
export function dependentsOf<Node>(waits: Waits<Node>): Map<Node, Node[]> {
  const dependents = new Map<Node, Node[]>();
  for (const [task, others] of waits) for (const other of others) append(dependents, other, task);
  return dependents;
}

/** Each task after all that it waits for, shallowest first. Tasks in or behind a circle are left out. */
export function dependencyOrder<Node>(waits: Waits<Node>): Node[] {
  const position = new Map([...waits.keys()].map((task, index) => [task, index]));
  const waiting = new Map([...waits].map(([task, others]) => [task, others.length]));
  const dependents = dependentsOf(waits);
  const levels: Node[][] = [];
  for (let level = [...waits.keys()].filter((task) => waiting.get(task) === 0); level.length > 0; ) {
    levels.push(level);
    level = level
      .flatMap((task) => dependents.get(task) ?? [])
      .filter((task) => waiting.set(task, (waiting.get(task) as number) - 1).get(task) === 0)
      .sort((a, b) => (position.get(a) as number) - (position.get(b) as number));
  }
  return levels.flat();
}

/** Maps each task to a representative of the tasks that it both reaches and is reached by (Kosaraju). */
export function knotsOf<Node>(waits: Waits<Node>): Map<Node, Node> {
  const finished: Node[] = [];
  const seen = new Set<Node>();
  for (const start of waits.keys()) {
    const stack = seen.has(start) ? [] : [{ task: start, next: 0 }];
    seen.add(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const other = waits.get(top.task)?.[top.next++];
      if (!other) {
        finished.push(top.task);
        stack.pop();
      } else if (!seen.has(other)) {
        seen.add(other);
        stack.push({ task: other, next: 0 });
      }
    }
  }
  const dependents = dependentsOf(waits);
  const knotOf = new Map<Node, Node>();
  for (const root of finished.reverse()) {
    const stack = [root];
    for (let task = stack.pop(); task; task = stack.pop()) {
      if (knotOf.has(task)) continue;
      knotOf.set(task, root);
      for (const other of dependents.get(task) ?? []) stack.push(other);
    }
  }
  return knotOf;
}

function shortestCircle(waits: Waits, start: Item, admits: (task: Item) => boolean): Item[] | undefined {
  const cameFrom = new Map<Item, Item | undefined>([[start, undefined]]);
  for (const task of cameFrom.keys()) {
    for (const other of waits.get(task) ?? []) {
      if (other === start) {
        const circle: Item[] = [];
        for (let step: Item | undefined = task; step; step = cameFrom.get(step)) circle.push(step);
        return circle.reverse();
      }
      if (admits(other) && !cameFrom.has(other)) cameFrom.set(other, task);
    }
  }
  return undefined;
}

/** One circle for each knot of tasks, from its first task: each waits for the next, and the last for the first. */
export function circlesOf(waits: Waits): Item[][] {
  const knotOf = knotsOf(waits);
  const tried = new Set<Item | undefined>();
  return [...waits.keys()].flatMap((task) => {
    const knot = knotOf.get(task);
    if (tried.has(knot)) return [];
    tried.add(knot);
    const circle = shortestCircle(waits, task, (other) => knotOf.get(other) === knot);
    return circle ? [circle] : [];
  });
}

const BITS = 32;

/**
 * The pairs whose `later` task does not wait for their `earlier` one, even indirectly.
 * One sweep along the dependency order answers for 32 earlier tasks, each a bit.
 */
export function unordered<Node, Pair extends { earlier: Node; later: Node }>(
  waits: Waits<Node>,
  order: readonly Node[],
  pairs: readonly Pair[],
): Pair[] {
  const positions = new Map(order.map((task, index) => [task, index]));
  const at = (task: Node): number => positions.get(task) as number;
  const waitsAt = order.map((task) => (waits.get(task) ?? []).map(at));
  const sweeps = new Map<number, Pair[]>();
  for (const pair of pairs) append(sweeps, Math.floor(at(pair.earlier) / BITS), pair);
  const found = new Set<Pair>();
  for (const [sweep, asked] of sweeps) {
    const first = sweep * BITS;
    const last = asked.reduce((most, { later }) => Math.max(most, at(later)), first);
    const reaches = new Int32Array(last - first + 1);
    for (let offset = 0; offset < reaches.length; offset++) {
      let bits = offset < BITS ? 1 << offset : 0;
      for (const other of waitsAt[first + offset] ?? []) if (other >= first) bits |= reaches[other - first] as number;
      reaches[offset] = bits;
    }
    for (const pair of asked) {
      if (!((reaches[at(pair.later) - first] as number) & (1 << (at(pair.earlier) - first)))) found.add(pair);
    }
  }
  return pairs.filter((pair) => found.has(pair));
}
