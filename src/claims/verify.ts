// Holds what finished work names against the tree and, for what is not there, against history.
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { type ClaimFaults, NO_FAULTS } from './facts.js';
import { type Grounds, PathFinder } from './grounds.js';
import { filesOfHandoffs } from './in-handoffs.js';
import { filesOfTasks } from './in-tasks.js';
import type { NamedFile } from './named-file.js';

export interface ClaimScope {
  /** The workspace before the work under review, or `none` where it did not exist. Where it is unknown, nothing is new. */
  before(): Graph | 'none' | undefined;
  onlyNew?: boolean;
}

/** Fewer absent paths than this say nothing about where a document's code lives. */
const FEWEST_ELSEWHERE = 5;

function filesNamedIn(graph: Graph): NamedFile[] {
  return [...filesOfTasks(graph), ...filesOfHandoffs(graph)];
}

function newAmong(named: readonly NamedFile[], graph: Graph, before: Graph | 'none' | undefined): Set<NamedFile> {
  if (before === undefined || before === 'none') return new Set(before && named);
  // A task that is only renumbered keeps its title.
  const keysIn = (source: Graph): ((file: NamedFile) => string[]) => {
    const titles = new Map(source.withRole('task').map(({ id, title }) => [id, title]));
    return ({ claimant, path }) => [claimant, titles.get(claimant) || claimant].map((name) => `${name}\0${path}`);
  };
  const known = new Set(filesNamedIn(before).flatMap(keysIn(before)));
  const keysOf = keysIn(graph);
  return new Set(named.filter((file) => !keysOf(file).some((key) => known.has(key))));
}

function firstOfEach(named: readonly NamedFile[], keyOf: (file: NamedFile) => string): NamedFile[] {
  return [...groupBy(named, keyOf).values()].map(([first]) => first as NamedFile);
}

/** For each document of which more than half the paths are `absent`: those, and how many it has. */
function mostlyAbsent(named: readonly NamedFile[], isAbsent: (file: NamedFile) => boolean): ClaimFaults['elsewhere'] {
  const distinct = firstOfEach(named, ({ span, path }) => `${span.file}\0${path}`);
  return [...groupBy(distinct, ({ span }) => span.file).values()]
    .map((all) => ({ claims: all.filter(isAbsent), total: all.length }))
    .filter(({ claims, total }) => claims.length >= FEWEST_ELSEWHERE && claims.length * 2 > total);
}

export function verifyClaims(graph: Graph, grounds: Grounds, scope: ClaimScope): ClaimFaults {
  const finder = new PathFinder(graph, grounds);
  const named = filesNamedIn(graph);
  const missing = new Set(named.filter((file) => !finder.isPresent(file)));
  const overlong = named.flatMap((claim) => {
    const lines = claim.line === undefined ? undefined : finder.linesOf(claim);
    return lines !== undefined && (claim.line ?? 0) > lines ? [{ claim, lines }] : [];
  });
  const claimed = [...missing].filter((file) => file.isClaimed());
  if (claimed.length === 0 && overlong.length === 0) return NO_FAULTS;

  const fresh = newAmong(named, graph, scope.before());
  const isInScope = (claim: NamedFile): boolean => !scope.onlyNew || fresh.has(claim);
  const pastTheEnd = overlong.filter(({ claim }) => isInScope(claim));
  const asksHistory = (claim: NamedFile): boolean => claim.isListed || !fresh.has(claim);
  const absent = firstOfEach(claimed.filter(isInScope), ({ claimant, path }) => `${claimant}\0${path}`).filter(
    (claim) => !(asksHistory(claim) && finder.onceExisted(claim)),
  );
  if (absent.length === 0) return { ...NO_FAULTS, pastTheEnd };

  // Only older work shows where a document's code lives: all of the new may be undone.
  const older = named.filter((file) => !fresh.has(file));
  const elsewhere = mostlyAbsent(older, (file) => missing.has(file) && !finder.onceExisted(file));
  const distant = new Set(elsewhere.map(({ claims }) => claims[0]?.span.file));
  const gap = absent.some((claim) => !fresh.has(claim)) ? grounds.past().gap : undefined;
  const isUndecided = (claim: NamedFile): boolean =>
    !fresh.has(claim) && (gap !== undefined || finder.isOlderThanHistory(claim));
  const unexplained = absent.filter((claim) => !finder.isExplained(claim, asksHistory(claim)));
  const nearby = unexplained.filter(({ span }) => !distant.has(span.file));
  const unchecked = (gap ? unexplained : nearby).filter(isUndecided);
  return {
    absent: nearby
      .filter((claim) => !isUndecided(claim))
      .map((claim) => ({
        claim,
        isNew: fresh.has(claim),
        isElsewhere: () => finder.isLikelyElsewhere(claim),
      })),
    pastTheEnd,
    elsewhere: elsewhere.length > 0 && grounds.past().gap ? [] : elsewhere,
    unchecked: unchecked.length > 0 ? { claims: unchecked, gap: gap ?? 'firstCommit' } : undefined,
  };
}
