import { rankOf, roleOf } from '../../graph/chain.js';
import { itemsToProve, TESTED_ROLES } from '../../graph/proof.js';
import type { Graph } from '../../model/graph.js';
import type { Item } from '../../model/item.js';
import type { TestStatus } from '../../model/result.js';
import { isAutomated, testSuite } from '../../roles/test-case.js';
import type { Evidence } from './facts.js';
import type { Sightings } from './sightings.js';

/** Of an item's own tests, one that passed outweighs one that was skipped. */
const OWN_ORDER: readonly TestStatus[] = ['failed', 'passed', 'written', 'skipped'];
/** An item is as well tested as the weakest of its parts. */
const WEAKEST_FIRST: readonly TestStatus[] = ['failed', 'absent', 'skipped', 'written', 'passed'];

export function rollUp(graph: Graph, { owned, contested }: Sightings, hasResults: boolean): Evidence {
  const statuses = new Map<Item, TestStatus>();
  const marksAutomation = graph.workspace.facts.get(testSuite) !== undefined;
  const downstreamFirst = itemsToProve(graph, TESTED_ROLES).sort((a, b) => rankOf(graph, b) - rankOf(graph, a));
  for (const item of downstreamFirst) {
    const own = OWN_ORDER.find((status) => owned.get(item)?.some((test) => test.status === status));
    const isManual = marksAutomation && roleOf(graph, item) === 'test' && !isAutomated(item);
    if (isManual && !own) continue;
    const below = [...graph.neighbours(item), ...graph.children(item)].filter(
      (other) => rankOf(graph, other) > rankOf(graph, item) && TESTED_ROLES.includes(roleOf(graph, other)),
    );
    const parts = new Set(below.map((other) => statuses.get(other)));
    // A test of the whole stands for the parts that have none.
    if (own) parts.add(own).delete('absent');
    statuses.set(item, WEAKEST_FIRST.find((status) => parts.has(status)) ?? 'absent');
  }
  return {
    hasResults,
    statusOf: (item) => statuses.get(item),
    testsOf: (item) => owned.get(item) ?? [],
    contestedTestsOf: (item) => contested.get(item) ?? [],
  };
}
