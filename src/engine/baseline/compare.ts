import type { Finding } from '../../model/result.js';
import type { KnownFinding } from './file.js';

export interface BaselineComparison {
  /** The findings that still count: those that are new, have grown, or say that a file is unread. */
  open: Finding[];
  known: number;
  grown: KnownFinding[];
  /** Known findings that are smaller than recorded. */
  shrunk: number;
  /** Entries that no finding matches. */
  unmatched: KnownFinding[];
}

/** A baseline from before findings were folded knows each of them by itself, and nothing of their number. */
function entryFor(
  { fingerprint, folds }: Finding,
  recorded: ReadonlyMap<string, KnownFinding>,
): KnownFinding | undefined {
  const own = recorded.get(fingerprint);
  if (!folds || own?.size !== undefined) return own;
  return folds.every((each) => recorded.has(each)) ? (own ?? recorded.get(folds[0] ?? '')) : undefined;
}

/** `records` are the findings as a baseline would hold them, in the same order. */
export function compare(
  findings: readonly Finding[],
  records: readonly KnownFinding[],
  entries: readonly KnownFinding[],
): BaselineComparison {
  const recorded = new Map(entries.map((entry) => [entry.fingerprint, entry]));
  const found = new Set(findings.flatMap(({ fingerprint, folds = [] }) => [fingerprint, ...folds]));
  const unmatched = [...recorded.values()].filter(({ fingerprint }) => !found.has(fingerprint));
  const comparison: BaselineComparison = { open: [], known: 0, grown: [], shrunk: 0, unmatched };
  // By file, since secrets that look alike exchange fingerprints when one of them goes.
  const secrets = new Set(entries.map(({ file, digest }) => `${file}\0${digest}`));
  for (const [index, finding] of findings.entries()) {
    const { file, digest } = records[index] as KnownFinding;
    const match = entryFor(finding, recorded);
    const isOtherSecret = match?.digest !== undefined && !secrets.has(`${file}\0${digest}`);
    const entry = finding.unread || isOtherSecret ? undefined : match;
    const growth = finding.size === undefined || entry?.size === undefined ? 0 : finding.size - entry.size;
    if (entry && growth <= 0) comparison.known++;
    else comparison.open.push(finding);
    if (entry && growth > 0) comparison.grown.push(entry);
    if (growth < 0) comparison.shrunk++;
  }
  return comparison;
}
