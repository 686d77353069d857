import { sum } from '../model/collections.js';
import type { Language } from '../model/language.js';
import { printable } from '../report/printable.js';
import { counted } from '../report/words.js';
import type { WorkspaceStatus } from '../views/status.js';
import type { EditorVerdict } from './protocol.js';

const FEATURES_LISTED = 10;

const WORDS = {
  en: { unchecked: 'not checked', tasks: 'tasks done', comma: ', ' },
  zh: { unchecked: '未能检查', tasks: '个任务已完成', comma: '，' },
} as const;

export interface VerdictGrounds {
  /** With their roots as they are to be shown. */
  workspaces: readonly WorkspaceStatus[];
  failures: readonly string[];
  lacks: readonly string[];
  remarks: readonly string[];
}

function faultsOf({ errors, warnings }: Record<'errors' | 'warnings', number>, lang: Language): string[] {
  return [errors > 0 && counted(errors, 'error', lang), warnings > 0 && counted(warnings, 'warning', lang)].filter(
    (words) => words !== false,
  );
}

function featureLines(workspaces: readonly WorkspaceStatus[], lang: Language): string[] {
  const lines = workspaces
    .toSorted(({ findings: a }, { findings: b }) => b.errors - a.errors || b.warnings - a.warnings)
    .slice(0, FEATURES_LISTED)
    .map(({ root, tasks, findings }) => {
      const done = tasks.total > 0 ? [`${tasks.done}/${tasks.total} ${WORDS[lang].tasks}`] : [];
      return [root, ...faultsOf(findings, lang), ...done].join(' · ');
    });
  return workspaces.length > lines.length ? [...lines, `… ${counted(workspaces.length, 'workspace', lang)}`] : lines;
}

export function verdictOf({ workspaces, failures, lacks, remarks }: VerdictGrounds, lang: Language): EditorVerdict {
  const errors = sum(workspaces, ({ findings }) => findings.errors);
  const warnings = sum(workspaces, ({ findings }) => findings.warnings);
  const state = failures.length > 0 ? 'unchecked' : workspaces.length === 0 ? 'none' : errors > 0 ? 'fail' : 'pass';
  const found = faultsOf({ errors, warnings }, lang).join(WORDS[lang].comma);
  const details = [...failures, ...lacks, ...featureLines(workspaces, lang), ...remarks];
  return {
    state,
    isPartial: lacks.length > 0,
    headline: state === 'unchecked' ? WORDS[lang].unchecked : [state.toUpperCase(), found].filter(Boolean).join(' · '),
    details: [...new Set(details)].map(printable),
  };
}
