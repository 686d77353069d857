import { groupBy } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import type { CoverageFigure, WorkspaceSummary } from '../model/result.js';
import { meets } from '../model/share.js';
import { printable } from './printable.js';
import type { Report } from './report.js';
import { mostSevere } from './severest.js';
import { type Style, styleFor } from './style.js';
import { testLines } from './test-lines.js';
import { formatFinding } from './text-finding.js';
import { describeVerdict } from './verdict.js';
import { counted, describeCoverage, describeWorkspace } from './words.js';

/** With more workspaces than this, the clean ones are only counted. */
const WORKSPACES_LISTED = 5;

function coverageFigure(figure: CoverageFigure, { lang }: Report, style: Style): string {
  const text = printable(describeCoverage(figure));
  if (meets(figure.covered, figure.total, figure.threshold)) return text;
  return style.red(`${text} (${lang === 'zh' ? '需要' : 'needs'} ${figure.threshold}%)`);
}

function workspaceLines(workspace: WorkspaceSummary, report: Report, style: Style): string[] {
  const counts = Object.entries(workspace.counts).map(([kind, count]) => `${count} ${kind}`);
  const coverage = workspace.coverage.map((figure) => coverageFigure(figure, report, style));
  return [
    `${style.bold(printable(workspace.root))}  ${printable(describeWorkspace(workspace, report.lang))}`,
    ...(counts.length > 0 ? [`  ${style.dim(printable(counts.join(', ')))}`] : []),
    ...(coverage.length > 0 ? [`  ${coverage.join('   ')}`] : []),
    ...testLines(workspace.tests, report.lang, style),
  ];
}

function summaryLines(report: Report, style: Style): string[] {
  const { workspaces, findings } = report.result;
  const faulty = new Set(findings.map(({ workspace }) => workspace));
  const clean = workspaces.filter(({ root }) => !faulty.has(root));
  const countClean = workspaces.length > WORKSPACES_LISTED && clean.length > 0;
  const listed = [...workspaces.filter(({ root }) => faulty.has(root)), ...(countClean ? [] : clean)];
  const lines = listed.flatMap((workspace) => workspaceLines(workspace, report, style));
  if (!countClean) return lines;
  const dialects = [...groupBy(clean, ({ dialect }) => dialect)].map(([name, group]) => `${group.length} ${name}`);
  const count = counted(clean.length, 'workspace', report.lang);
  return [
    ...lines,
    printable(`${count}${report.lang === 'zh' ? '没有问题' : ' with nothing to report'} (${dialects.join(', ')})`),
  ];
}

function verdictLine(report: Report, style: Style): string {
  return `${report.passed ? style.green.bold('PASS') : style.red.bold('FAIL')}  ${describeVerdict(report)}`;
}

export function formatText(report: Report): string {
  const style = styleFor(report.colour);
  const shown = mostSevere(report.result.findings, LIMITS.findingsPrinted);
  const left = counted(report.result.findings.length - shown.length, 'finding', report.lang);
  const cut =
    report.lang === 'zh' ? `另有 ${left}未显示；--format json 列出全部` : `${left} not shown; --format json lists all`;
  const lines = [
    ...shown.map((finding) => formatFinding(finding, report, style)),
    ...(shown.length < report.result.findings.length ? [cut, ''] : []),
    ...summaryLines(report, style),
    ...report.remarks.map(printable),
    verdictLine(report, style),
  ];
  return `${lines.join('\n')}\n`;
}
