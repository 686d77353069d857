import { sum } from '../model/collections.js';
import type { Language, Localized } from '../model/language.js';
import type { CheckResult, CoverageFigure, WorkspaceSummary } from '../model/result.js';
import { percent } from '../model/share.js';

const NOUNS = {
  error: '个错误',
  warning: '个警告',
  note: '条提示',
  file: '个文件',
  item: '个条目',
  handoff: '份交接',
  finding: '个问题',
  workspace: '个工作区',
} as const;

const SOURCES: Readonly<Record<string, string>> = {
  configuration: '配置',
  count: '按数量',
  status: '状态',
  documents: '按文档',
};

export function counted(count: number, noun: keyof typeof NOUNS, lang: Language): string {
  return lang === 'zh' ? `${count} ${NOUNS[noun]}` : `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `agent-teams · grade L (.grade) · phase 3 (--phase)` */
export function describeWorkspace(workspace: WorkspaceSummary, lang: Language): string {
  const setting = (name: Localized, value: string | number | null, source: string | null): string[] => {
    const from = lang === 'zh' ? (SOURCES[source ?? ''] ?? source) : source;
    return value === null ? [] : [`${name[lang]} ${value} (${from})`];
  };
  return [
    workspace.dialect,
    ...setting({ en: 'grade', zh: '级别' }, workspace.grade, workspace.gradeSource),
    ...setting({ en: 'phase', zh: '阶段' }, workspace.phase, workspace.phaseSource),
  ].join(' · ');
}

/** `AC→TC 15/20 75%` */
export function describeCoverage({ from, to, covered, total }: CoverageFigure): string {
  return `${from}→${to} ${covered}/${total} ${percent(covered, total)}%`;
}

/** `2 errors, 5 warnings in 10 files, 88 items` */
export function describeTotals({ summary, workspaces }: CheckResult, lang: Language): string {
  const handoffs = sum(workspaces, (workspace) => workspace.handoffs);
  const items = sum(workspaces, ({ counts }) => sum(Object.values(counts), Number));
  const found = [counted(summary.errors, 'error', lang), counted(summary.warnings, 'warning', lang)];
  if (summary.notes > 0) found.push(counted(summary.notes, 'note', lang));
  const files = sum(workspaces, (workspace) => workspace.files);
  const read = [counted(files, 'file', lang)];
  if (items > 0 || handoffs === 0) read.push(counted(items, 'item', lang));
  if (handoffs > 0) read.push(counted(handoffs, 'handoff', lang));
  return lang === 'zh' ? `${found.join('，')}；已读 ${read.join('，')}` : `${found.join(', ')} in ${read.join(', ')}`;
}
