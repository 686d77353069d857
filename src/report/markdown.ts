import { type CoverageFigure, type Finding, SEVERITIES, type WorkspaceSummary } from '../model/result.js';
import { meets } from '../model/share.js';
import { changeBlocks } from './markdown-changes.js';
import { markdownCode, markdownTable, markdownText } from './markdown-text.js';
import type { Report } from './report.js';
import { styleFor } from './style.js';
import { testLines } from './test-lines.js';
import { describeVerdict } from './verdict.js';
import { counted, describeCoverage, describeWorkspace } from './words.js';

// GitHub drops a step summary of more than 1 MiB whole.
const FINDINGS_BYTES = 700_000;
const WORKSPACES_BYTES = 100_000;
const CHANGES_BYTES = 200_000;

const WORDS = {
  en: {
    error: 'Errors',
    warning: 'Warnings',
    note: 'Notes',
    columns: ['Workspace', 'Read as', 'Items', 'Coverage'],
    needs: 'needs',
    cut: (what: string) => `${what} not shown; \`--format json\` lists all.`,
  },
  zh: {
    error: '错误',
    warning: '警告',
    note: '提示',
    columns: ['工作区', '格式', '条目', '覆盖率'],
    needs: '需要',
    cut: (what: string) => `另有 ${what}未显示；\`--format json\` 列出全部。`,
  },
} as const;

/** Says of each text in turn whether there is still room for it. */
function roomFor(bytes: number): (text: string) => boolean {
  let left = bytes;
  return (text) => {
    left -= Buffer.byteLength(text) + 1;
    return left >= 0;
  };
}

function coverageCell(figure: CoverageFigure, { lang }: Report): string {
  const text = markdownText(describeCoverage(figure));
  if (meets(figure.covered, figure.total, figure.threshold)) return text;
  return `**${text}** (${WORDS[lang].needs} ${figure.threshold}%)`;
}

function workspaceRow(workspace: WorkspaceSummary, report: Report): string[] {
  const counts = Object.entries(workspace.counts).map(([kind, count]) => `${count} ${kind}`);
  const coverage = workspace.coverage.map((figure) => coverageCell(figure, report)).join(', ');
  const tests = testLines(workspace.tests, report.lang, styleFor(false)).map((line) =>
    markdownText(line.trim().replaceAll('   ', ' · ')),
  );
  return [
    markdownText(report.repositoryPath(workspace.root)),
    markdownText(describeWorkspace(workspace, report.lang)),
    markdownText(counts.join(', ')),
    [coverage, ...tests].filter(Boolean).join('<br>'),
  ];
}

function workspaceBlocks(report: Report): string[] {
  const { lang, result } = report;
  const fits = roomFor(WORKSPACES_BYTES);
  const rows = result.workspaces.map((each) => workspaceRow(each, report)).filter((row) => fits(row.join(' | ')));
  const left = result.workspaces.length - rows.length;
  return [
    ...(rows.length > 0 ? [markdownTable(WORDS[lang].columns, rows).join('\n')] : []),
    ...(left > 0 ? [WORDS[lang].cut(counted(left, 'workspace', lang))] : []),
  ];
}

function findingItem({ file, line, rule, message, help }: Finding, report: Report): string {
  const place = markdownCode(`${report.repositoryPath(file)}:${line}`);
  return `- ${place} ${markdownText(message)} (\`${rule}\`)<br>→ ${markdownText(help)}`;
}

function findingBlocks(report: Report): string[] {
  const { lang, result } = report;
  const fits = roomFor(FINDINGS_BYTES);
  return SEVERITIES.flatMap((severity) => {
    const findings = result.findings.filter((finding) => finding.severity === severity);
    if (findings.length === 0) return [];
    const items = findings.map((finding) => findingItem(finding, report)).filter(fits);
    const left = findings.length - items.length;
    return [
      `### ${WORDS[lang][severity]} (${findings.length})`,
      ...(items.length > 0 ? [items.join('\n')] : []),
      ...(left > 0 ? [WORDS[lang].cut(counted(left, severity, lang))] : []),
    ];
  });
}

/** For a step summary or a comment on a pull request. */
export function formatMarkdown(report: Report): string {
  const blocks = [
    `## tracelint: ${report.passed ? 'PASS' : 'FAIL'}`,
    describeVerdict(report),
    ...report.remarks.map((remark) => `→ ${markdownText(remark.trim())}`),
    ...workspaceBlocks(report),
    ...(report.changes ? changeBlocks(report.changes, report.lang, roomFor(CHANGES_BYTES)) : []),
    ...findingBlocks(report),
  ];
  return `${blocks.join('\n\n')}\n`;
}
