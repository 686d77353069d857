// A record that nobody keeps up draws the same warning many times, and is worth reading once.
import { groupBy } from '../model/collections.js';
import { fill, type Language } from '../model/language.js';
import type { Finding } from '../model/result.js';

const FEWEST = 3;
const MORE = { en: '; {count} more are alike', zh: '；另有 {count} 处与此相同' };
const LISTED = { en: '; --verbose lists the others', zh: '；用 --verbose 可列出其余各处' };

/** For each note, the warning that stands for it. */
const standsFor = new WeakMap<Finding, Finding>();

/** For each finding that is part of a habit: its name, and the language of its workspace. */
export type Habits = Map<Finding, { name: string; lang: Language }>;

/** Each keeps its place and its fingerprint. */
export function warnOnceOfEach(habits: Habits): void {
  const warnings = [...habits.keys()].filter(({ severity }) => severity === 'warning');
  for (const [first, ...others] of groupBy(warnings, (each) => `${each.rule} ${habits.get(each)?.name}`).values()) {
    const lang = first && habits.get(first)?.lang;
    if (!first || !lang || others.length + 1 < FEWEST) continue;
    first.message += fill(MORE[lang], { count: others.length }, lang);
    first.help += LISTED[lang];
    for (const other of others) {
      other.severity = 'note';
      standsFor.set(other, first);
    }
  }
}

/** Where a baseline holds back the warning, a new case of its habit is a warning of its own. */
export function withNewCasesWarned(open: readonly Finding[]): Finding[] {
  const shown = new Set<Finding | undefined>(open);
  return open.map((each) =>
    standsFor.has(each) && !shown.has(standsFor.get(each)) ? { ...each, severity: 'warning' } : each,
  );
}
