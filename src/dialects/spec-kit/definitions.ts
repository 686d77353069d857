// Real documents restate IDs in status lists, tables and notes. This tells those from definitions and duplicates.
import { visibleAt } from '../../markdown/walk.js';
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item } from '../../model/item.js';
import { type Entry, sectionsOf } from '../shared/entries.js';
import { isAlike } from '../shared/numbered-tasks.js';
import { wholeOf } from './ids.js';

/** An entry that an ID leads, read as if it were the definition. */
export interface Candidate {
  entry: Entry;
  item: Item;
  /** Lower looks more like a definition. Only the same rank makes a duplicate. */
  rank: number;
  /** It takes an ID up again on purpose: `FR-003 (revised)`. */
  isRemark?: boolean;
}

const REPORT =
  /^[^\p{L}]*(?:(?:implementation|current|completion|task|requirements?|phase) )?(?:status|progress|summary|coverage|mapping|dependenc(?:y|ies)|clarifications?|change ?log|history)(?: (?:&|and) .*| (?:matrix|table|graph|tracking|log))?[^\p{L}]*(?:$|\()|^[^\p{L}]*(?:(?:requirements? )?traceability|parallel (?:exec|opp|exam)|execution order|implementation strategy)|追溯|依赖关系|执行顺序|澄清|变更记录|依存関係|トレーサビリティ/iu;

function isInReport(document: Document, { entry }: Candidate): boolean {
  return sectionsOf(entry).some(
    ({ heading, content }) => heading?.depth !== 1 && REPORT.test(visibleAt(document, content).slice(0, 120)),
  );
}

/** Keeps each ID's definition and its duplicates, in reading order. `repeats` has the last word on a duplicate. */
export function chooseDefinitions(
  document: Document,
  candidates: readonly Candidate[],
  repeats: (later: Candidate, first: Candidate) => boolean,
): Candidate[] {
  const reports = new Set(candidates.filter((candidate) => isInReport(document, candidate)));
  const rankOf = (candidate: Candidate): number =>
    candidate.rank + (reports.has(candidate) ? 10 : 0) + (candidate.item.retired ? 0.25 : 0);
  const firsts = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const first = firsts.get(candidate.item.key);
    if (!first || rankOf(candidate) < rankOf(first)) firsts.set(candidate.item.key, candidate);
  }
  const firstOf = ({ item }: Candidate): Candidate => firsts.get(item.key) as Candidate;
  // A section that defines nothing new, and names several items, goes over them again.
  const recaps = new Set(
    [...groupBy(candidates, ({ entry }) => entry.section)]
      .filter(([, group]) => group.length > 1 && group.every((each) => firstOf(each) !== each))
      .map(([section]) => section),
  );
  const bestRanks = new Map<string, number>();
  for (const each of candidates)
    bestRanks.set(each.item.kind, Math.min(rankOf(each), bestRanks.get(each.item.kind) ?? 99));

  const chosen = candidates.filter((candidate) => {
    const first = firstOf(candidate);
    const { entry, item } = candidate;
    // Beside proper definitions, a report or a sentence that starts with an unknown ID only cites it.
    if (first === candidate)
      return candidate.rank <= 1 || rankOf(candidate) < WEAK || rankOf(candidate) === bestRanks.get(item.kind);
    if (rankOf(candidate) !== rankOf(first) || rankOf(first) >= WEAK || candidate.isRemark) return false;
    if (entry.outer !== first.entry.outer && entry.outer) return false;
    const isElsewhere = entry.section !== first.entry.section;
    return (
      !(isElsewhere && (recaps.has(entry.section) || (item.title !== first.item.title && isAlike(item, first.item)))) &&
      repeats(candidate, first)
    );
  });
  const defined = new Map(chosen.toReversed().map(({ item }) => [item.key, item]));
  for (const { item } of chosen) item.parent ??= defined.get(wholeOf(item.key) ?? '');
  return chosen;
}

/** From this rank on, a form defines only where the document has no better one. */
export const WEAK = 5;

/** Authors leave room between sections, or between all items, by starting on a round number. */
export function blockStarts(definitions: readonly Candidate[]): Set<number> {
  const starts = new Set<number>();
  const numbered = definitions.flatMap(({ entry, item }) => (item.sequence ? [{ entry, ...item.sequence }] : []));
  for (const series of groupBy(numbered, (each) => each.series).values()) {
    series.sort((a, b) => a.number - b.number);
    series.forEach(({ entry, number }, index) => {
      const before = series[index - 1];
      const skipped = number - (before?.number ?? 0) - 1;
      const opensGroup = entry.group !== before?.entry.group;
      const isRound = number % 10 === 0 ? opensGroup || skipped > 1 : number % 10 === 1 && opensGroup && skipped > 1;
      const isSparse = number % 5 === 0 && skipped === 4;
      // A feature may also go on from the numbers of the one before it.
      if (isRound || isSparse || (!before && skipped > 2)) starts.add(number);
    });
  }
  return starts;
}
