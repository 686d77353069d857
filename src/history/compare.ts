import { rankOf } from '../graph/chain.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { type Content, type ContentPart, Contents } from './content.js';
import { differenceOf } from './excerpt.js';
import type { Comparison, Pair } from './facts.js';
import { matchItems } from './match.js';

const keyOf = ({ kind, key }: Pick<Item, 'kind' | 'key'>): string => `${kind}\0${key}`;

/** The parts of one that the other lacks. While both have the same fields, words that changed field count too. */
function partsOnlyIn(one: Content, other: Content): ContentPart[] {
  const namesOf = ({ parts }: Content): string =>
    parts
      .map(({ name }) => name)
      .sort()
      .join('\0');
  const byName = namesOf(one) === namesOf(other);
  if (!byName && one.gist === other.gist) return [];
  const identityOf = ({ name, wording }: ContentPart): string => `${name}\0${wording}`;
  const held = new Set(other.parts.map(identityOf));
  return one.parts.filter((part) => !held.has(identityOf(part)));
}

function quote(parts: readonly ContentPart[], links: readonly Link[], withNames: boolean): string {
  const named = parts.map(({ name, quote }) =>
    withNames && name && name !== 'description' ? `${name}: ${quote()}` : quote(),
  );
  const cited = [...new Set(links.map(({ id }) => id))].join(', ');
  return [...named, cited].filter(Boolean).join(' | ');
}

class Comparer {
  readonly successors: ReadonlyMap<Item, Item>;

  constructor(
    private readonly then: Contents,
    private readonly now: Contents,
  ) {
    this.successors = matchItems(then, now);
  }

  /** A citation that followed its target to a new number is the same citation. */
  private linksChanged(was: Content, is: Content): [lost: Link[], gained: Link[]] {
    const followed = (link: Link): string => keyOf(this.successors.get(this.then.graph.target(link) as Item) ?? link);
    const [earlier, later] = [new Set(was.links.map(followed)), new Set(is.links.map(keyOf))];
    const isAsWritten = was.links.map(keyOf).sort().join() === is.links.map(keyOf).sort().join();
    if (isAsWritten) return [[], []];
    return [
      was.links.filter((link) => !later.has(followed(link))),
      is.links.filter((link) => !earlier.has(keyOf(link))),
    ];
  }

  editOf(before: Item, after: Item): Pair['edit'] {
    if (this.then.written(before) === this.now.written(after)) return undefined;
    const [was, is] = [this.then.of(before), this.now.of(after)];
    if (was.wording === is.wording) return undefined;
    const [dropped, written] = [partsOnlyIn(was, is), partsOnlyIn(is, was)];
    const [lost, gained] = this.linksChanged(was, is);
    const isReworded = dropped.length + written.length > 0;
    if (!isReworded && lost.length + gained.length === 0) return undefined;
    const { graph } = this.now;
    const isUpstream = (link: Link): boolean => rankOf(graph, link) <= rankOf(graph, after);
    const withNames = Math.max(was.parts.length, is.parts.length) > 1;
    return {
      ...differenceOf(quote(dropped, lost, withNames), quote(written, gained, withNames)),
      bearsDownstream: isReworded || lost.some(isUpstream) || gained.some(isUpstream),
      identity: [is.gist, ...new Set(is.links.filter(isUpstream).map(keyOf).sort())].join('\0'),
    };
  }
}

/** A task that gains a stable ID keeps its number in front of it. */
function stillShows(graph: Graph, { block, span }: Item, number: string): boolean {
  return graph
    .textAt({ ...block, end: span.start })
    .split(/\s+/, 4)
    .includes(number);
}

/** Compares items by what they say, so that reformatting or moving one changes nothing. */
export function compare(before: Graph, after: Graph): Comparison {
  const comparer = new Comparer(new Contents(before), new Contents(after));
  const { successors } = comparer;
  const predecessors = new Map([...successors].map(([earlier, later]) => [later, earlier]));
  const pairs = after.items.flatMap((item): Pair[] => {
    const earlier = predecessors.get(item);
    if (!earlier) return [];
    const renumbered = earlier.key !== item.key && earlier.id !== item.id && !stillShows(after, item, earlier.id);
    return [
      { before: earlier, after: item, renumbered, edit: item.retired ? undefined : comparer.editOf(earlier, item) },
    ];
  });
  return {
    before,
    after,
    pairs,
    successors,
    added: after.items.filter((item) => !predecessors.has(item)),
    removed: before.items.filter((item) => !successors.has(item)),
  };
}
