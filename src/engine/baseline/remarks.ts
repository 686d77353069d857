import type { Language } from '../../model/language.js';
import type { BaselineComparison } from './compare.js';
import type { KnownFinding } from './file.js';

const LISTED = 20;

const findings = (count: number): string => `${count} known ${count === 1 ? 'finding' : 'findings'}`;

const WORDS = {
  en: {
    known: (name: string, count: number) => `baseline ${name}: ${findings(count)} not shown`,
    written: (name: string, count: number, added: number, dropped: number) =>
      `baseline ${name}: ${findings(count)} recorded (${added} added, ${dropped} dropped)`,
    grown: 'worse than in the baseline',
    vague: (count: number) =>
      `${findings(count)} would hide another secret or a larger cycle in the same place: run --update-baseline`,
    mended: 'mended',
    more: (count: number) => `${count} more`,
    tighten: (mended: number, shrunk: number) =>
      `${mended} mended, ${shrunk} improved: run --update-baseline so that they cannot come back`,
  },
  zh: {
    known: (name: string, count: number) => `基线 ${name}：${count} 个已知问题未显示`,
    written: (name: string, count: number, added: number, dropped: number) =>
      `基线 ${name}：已记录 ${count} 个已知问题（新增 ${added} 个，移除 ${dropped} 个）`,
    grown: '比基线更差',
    vague: (count: number) => `${count} 个已知问题会掩盖同一位置的其他凭据或更大的循环：请运行 --update-baseline`,
    mended: '已修复',
    more: (count: number) => `另有 ${count} 个`,
    tighten: (mended: number, shrunk: number) =>
      `已修复 ${mended} 个，改善 ${shrunk} 个：请运行 --update-baseline，防止它们再次出现`,
  },
} as const;

function listed(label: 'grown' | 'mended', entries: readonly KnownFinding[], lang: Language): string[] {
  const shown = entries.slice(0, LISTED).map(({ rule, id, file }) => `${rule}${id ? ` ${id}` : ''} (${file})`);
  if (entries.length > LISTED) shown.push(WORDS[lang].more(entries.length - LISTED));
  return shown.map((text) => `  ${WORDS[lang][label]}: ${text}`);
}

export function comparisonRemarks(
  name: string,
  { known, grown, shrunk }: BaselineComparison,
  mended: readonly KnownFinding[],
  lang: Language,
): string[] {
  return [
    WORDS[lang].known(name, known),
    ...listed('grown', grown, lang),
    ...listed('mended', mended, lang),
    ...(mended.length + shrunk > 0 ? [`  ${WORDS[lang].tighten(mended.length, shrunk)}`] : []),
  ];
}

/** About entries with no digest or size. */
export function vagueRemarks(count: number, lang: Language): string[] {
  return count > 0 ? [`  ${WORDS[lang].vague(count)}`] : [];
}

export function updateRemark(
  name: string,
  before: readonly KnownFinding[],
  after: readonly KnownFinding[],
  lang: Language,
): string {
  const earlier = new Set(before.map(({ fingerprint }) => fingerprint));
  const kept = after.filter(({ fingerprint }) => earlier.has(fingerprint)).length;
  return WORDS[lang].written(name, after.length, after.length - kept, earlier.size - kept);
}
