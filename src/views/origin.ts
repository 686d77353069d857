// What a report was made from. It holds no time of its own, so the same input gives the same bytes.
import type { Language } from '../model/language.js';

export interface ReportOrigin {
  version: string;
  /** Absent outside git, and before the first commit. */
  commit?: { hash: string; date: string; isClean: boolean };
}

export type OriginFact = [label: string, text: string];

const WORDS = {
  en: {
    labels: ['Commit', 'Tree', 'Commit date', 'Made by'],
    clean: 'clean',
    changed: 'uncommitted changes',
    none: 'none',
  },
  zh: { labels: ['提交', '工作树', '提交日期', '生成工具'], clean: '干净', changed: '有未提交的修改', none: '无' },
} as const;

/** Always the same four labels. What is not known is empty. */
export function originFacts({ version, commit }: ReportOrigin, lang: Language): OriginFact[] {
  const { labels, clean, changed, none } = WORDS[lang];
  return [
    [labels[0], commit?.hash ?? none],
    [labels[1], commit ? (commit.isClean ? clean : changed) : ''],
    [labels[2], commit?.date ?? ''],
    [labels[3], `tracelint ${version}`],
  ];
}

export function originLine(facts: readonly OriginFact[]): string {
  return facts.flatMap(([label, text]) => (text ? `${label}: ${text}` : [])).join(' · ');
}
