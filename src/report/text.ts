import { groupBy } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import type { CoverageFigure, Finding, WorkspaceSummary } from '../model/result.js';
import { meets } from '../model/share.js';
import { printable } from './printable.js';
import type { Report } from './report.js';
import { mostSevere } from './severest.js';
import { type Style, styleFor, verdictMark } from './style.js';
import { testLines } from './test-lines.js';
import { formatFinding } from './text-finding.js';
import { foldedNotes } from './text-notes.js';
import { describeVerdict } from './verdict.js';
import { counted, describeCoverage, describeWorkspace } from './words.js';

/** With more workspaces than this, the clean ones are only counted, and one with only notes has only its line of notes. */
const WORKSPACES_LISTED = 5;

function isFolded({ severity }: Finding, { verbose }: Report): boolean {
  return severity === 'note' && !verbose;
}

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
  const mentioned = new Set(findings.map(({ workspace }) => workspace));
  const faulty = new Set(findings.filter((finding) => !isFolded(finding, report)).map(({ workspace }) => workspace));
  const clean = workspaces.filter(({ root }) => !mentioned.has(root));
  const areMany = workspaces.length > WORKSPACES_LISTED;
  const listed = [
    ...workspaces.filter(({ root }) => faulty.has(root)),
    ...(areMany ? [] : workspaces.filter(({ root }) => !faulty.has(root))),
  ];
  const lines = listed.flatMap((workspace) => workspaceLines(workspace, report, style));
  if (!areMany || clean.length === 0) return lines;
  const dialects = [...groupBy(clean, ({ dialect }) => dialect)].map(([name, group]) => `${group.length} ${name}`);
  const count = counted(clean.length, 'workspace', report.lang);
  return [
    ...lines,
    printable(`${count}${report.lang === 'zh' ? '没有问题' : ' with nothing to report'} (${dialects.join(', ')})`),
  ];
}

export function formatText(report: Report): string {
  const style = styleFor(report.colour);
  const { findings } = report.result;
  const listed = findings.filter((finding) => !isFolded(finding, report));
  const shown = mostSevere(listed, LIMITS.findingsPrinted);
  const left = counted(listed.length - shown.length, 'finding', report.lang);
  const cut =
    report.lang === 'zh' ? `另有 ${left}未显示；--format json 列出全部` : `${left} not shown; --format json lists all`;
  const lines = [
    ...shown.map((finding) => formatFinding(finding, report, style)),
    ...(shown.length < listed.length ? [cut, ''] : []),
    ...foldedNotes(
      findings.filter((finding) => isFolded(finding, report)),
      report.lang,
      style,
    ),
    ...summaryLines(report, style),
    ...report.remarks.map(printable),
    `${verdictMark(style, report.passed)}  ${describeVerdict(report)}`,
  ];
  return `${lines.join('\n')}\n`;
}
