import { groupBy } from '../model/collections.js';
import { type Finding, SEVERITIES } from '../model/result.js';

/** Past the limit, errors are kept before warnings, and warnings before notes. */
export function mostSevere(findings: readonly Finding[], limit: number): readonly Finding[] {
  if (findings.length <= limit) return findings;
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  const ranked = SEVERITIES.flatMap((severity) => bySeverity.get(severity) ?? []);
  const kept = new Set(ranked.slice(0, limit));
  return findings.filter((finding) => kept.has(finding));
}
