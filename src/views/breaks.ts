// Where a chain breaks off, as every view shows it.

import { append } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import type { Localized } from '../model/language.js';
import type { Expectation } from '../model/workspace.js';

/** What should cover an item, in words where its kind has a noun. */
export function coverName(graph: Graph, { to, noun }: Expectation): Localized {
  return noun ?? graph.kind(to)?.noun ?? { en: to, zh: to };
}

/** What each uncovered item lacks, as in `no TC`. */
export function gapsOf(graph: Graph): Map<Item, Localized[]> {
  const gaps = new Map<Item, Localized[]>();
  for (const { expectation, missing } of graph.coverage) {
    const { en, zh } = coverName(graph, expectation);
    const gap = { en: `no ${en}`, zh: /^\w/.test(zh) ? `缺少 ${zh}` : `缺少${zh}` };
    for (const item of missing) append(gaps, item, gap);
  }
  return gaps;
}

/** The item's declared links to IDs that nothing defines, one for each ID. */
export function looseEnds(graph: Graph, item: Item): Link[] {
  if (item.retired) return [];
  const loose = graph
    .linksFrom(item)
    .filter((link) => link.strength === 'declared' && !graph.target(link) && !graph.kind(link.kind)?.unknown);
  return [...new Map(loose.map((link) => [`${link.kind} ${link.key}`, link])).values()];
}
