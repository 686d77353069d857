import stringWidth from 'string-width';
import type { Language } from '../model/language.js';
import type { CoverageFigure, Summary } from '../model/result.js';
import type { Share } from '../model/share.js';
import { printable } from '../report/printable.js';
import { styleFor } from '../report/style.js';
import { counted } from '../report/words.js';

export interface Standing {
  /** `optional` counts the open tasks that may stay so. */
  tasks: { done: number; total: number; optional: number };
  requirements: Share;
  tested: Share;
  findings: Summary;
}

export interface WorkspaceStatus extends Standing {
  root: string;
  dialect: string;
  /** `links` names the entries of `coverage` that it adds up. */
  requirements: Share & { links: string[] };
  finished: boolean;
  toArchive: boolean;
  coverage: CoverageFigure[];
}

/** The shape of `status --format json`. */
export interface Status {
  version: 1;
  workspaces: WorkspaceStatus[];
  totals: Standing;
}

const HEADER = {
  en: ['Feature', 'Tasks', 'Covered', 'Tested', 'Errors', 'Warnings', ''],
  zh: ['功能', '任务', '已覆盖', '已测试', '错误', '警告', ''],
} as const;
const FINISHED = { en: 'finished', zh: '已完成' };
const TO_ARCHIVE = { en: 'finished, not archived', zh: '已完成，未归档' };
/** A longer name does not push the other rows' figures out of view. */
const WIDEST_NAME = 60;

export function statusText({ workspaces, totals }: Status, lang: Language, colour: boolean): string {
  const style = styleFor(colour);
  const share = (part: number, total: number): string => (total === 0 ? '-' : `${part}/${total}`);
  const cells = ({ tasks, requirements, tested, findings: { errors, warnings } }: Standing): string[] => [
    share(tasks.done, tasks.total),
    share(requirements.covered, requirements.total),
    share(tested.covered, tested.total),
    errors > 0 ? style.red(errors) : '0',
    warnings > 0 ? style.yellow(warnings) : '0',
  ];
  const remark = ({ finished, toArchive }: WorkspaceStatus): string =>
    toArchive ? style.yellow(TO_ARCHIVE[lang]) : finished ? style.green(FINISHED[lang]) : '';
  const rows = [
    HEADER[lang].map((title) => style.bold(title)),
    ...workspaces.map((each) => [printable(each.root), ...cells(each), remark(each)]),
    [counted(workspaces.length, 'workspace', lang), ...cells(totals), ''].map((cell) => style.bold(cell)),
  ];
  const widths = HEADER[lang].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, Math.min(WIDEST_NAME, stringWidth(row[column] ?? ''))), 0),
  );
  const aligned = (cell: string, column: number, row: readonly string[]): string => {
    const padding = ' '.repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
    return column === 0 || column === row.length - 1 ? cell + padding : padding + cell;
  };
  return rows.map((row) => `${row.map(aligned).join('  ').trimEnd()}\n`).join('');
}
