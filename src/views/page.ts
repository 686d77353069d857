import { createHash } from 'node:crypto';
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { baseName, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { printable } from '../report/printable.js';
import type { Report } from '../report/report.js';
import { describeTotals } from '../report/words.js';
import type { ChosenField } from './matrix-row.js';
import { type OriginFact, originLine } from './origin.js';
import { SCRIPT, STYLE } from './page.generated.js';
import type { PageData } from './page-data.js';
import { pageWorkspace, type RankedStatus } from './page-workspace.js';
import type { Status } from './status.js';

/** What the page shows beside the check's result. */
export interface PageExtras {
  status: Status;
  origin: readonly OriginFact[];
  fields: readonly ChosenField[];
}

const WORDS = {
  en: {
    tag: 'en',
    report: 'Traceability report',
    wrote: 'Wrote',
    passed: 'Pass',
    failed: 'Fail',
    noScript: 'The rest of this report needs JavaScript. If a CI server is blocking it, download the file and open it.',
  },
  zh: {
    tag: 'zh-CN',
    report: '追溯报告',
    wrote: '已写入',
    passed: '通过',
    failed: '未通过',
    noScript: '报告的其余部分需要 JavaScript。如果 CI 服务器禁用了脚本，请下载此文件后打开。',
  },
} as const;

const html = (text: string): string => printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

function dataOf(report: Report, graphs: readonly Graph[], cwd: string, { status, fields }: PageExtras): PageData {
  const findings = groupBy(report.result.findings, ({ workspace }) => workspace);
  const standings = new Map(
    status.workspaces.map((each, order) => [`${each.dialect} ${each.root}`, { ...each, order }]),
  );
  const workspaces = graphs.map((graph) => {
    const root = relativePath(cwd, graph.workspace.root);
    const own = findings.get(root) ?? [];
    // Two dialects may share a root, and a finding must not be listed under both.
    findings.delete(root);
    return pageWorkspace(graph, standings.get(`${graph.workspace.dialect} ${root}`) as RankedStatus, own, {
      report,
      fields,
      cwd,
    });
  });
  return { lang: report.lang, fields: fields.map(({ name }) => printable(name)), workspaces, totals: status.totals };
}

function totalsOf({ result, maxWarnings, lang }: Report): string {
  const tooMany = maxWarnings !== undefined && result.summary.warnings > maxWarnings;
  return describeTotals(result, lang) + (tooMany ? ` (--max-warnings ${maxWarnings})` : '');
}

/** For the terminal, once the page is written: where it is, and the reason for the exit code. */
export function pageNotice(report: Report, file: string): string {
  return `${WORDS[report.lang].wrote} ${printable(file)}\n${report.passed ? 'PASS' : 'FAIL'}  ${totalsOf(report)}\n`;
}

/** One file that loads nothing: its policy allows its own script and style, and no request. */
export function reportPage(
  report: Report,
  graphs: readonly Graph[],
  { cwd, root }: Project,
  extras: PageExtras,
): string {
  const { lang, passed } = report;
  const words = WORDS[lang];
  const homes = new Set(graphs.map(({ workspace }) => workspace.projectRoot));
  const name = html(baseName((homes.size === 1 && graphs[0]?.workspace.projectRoot) || root));
  const verdict = passed ? words.passed : words.failed;
  // With no `<`, nothing in the data can end its element.
  const data = JSON.stringify(dataOf(report, graphs, cwd, extras)).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="tracelint ${html(report.version)}">
<title>${verdict} · ${name} · ${words.report}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<p class="verdict ${passed ? 'good' : 'bad'}">${verdict}</p>
<div class="headline">
<h1>${name} <small>${words.report}</small></h1>
${[totalsOf(report), ...report.remarks].map((line) => `<p>${html(line)}</p>`).join('\n')}
<p class="origin">${html(originLine(extras.origin))}</p>
</div>
</header>
<main><p>${words.noScript}</p></main>
<script type="application/json" id="data">${data}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
