import type { Report } from './report.js';
import { describeTotals } from './words.js';

/** What follows PASS or FAIL: the totals, and the limit on warnings where that is passed. */
export function describeVerdict({ result, maxWarnings, lang }: Report): string {
  const tooMany = maxWarnings !== undefined && result.summary.warnings > maxWarnings;
  return `${describeTotals(result, lang)}${tooMany ? ` (--max-warnings ${maxWarnings})` : ''}`;
}
