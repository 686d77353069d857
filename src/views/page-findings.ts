import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Finding, Place } from '../model/result.js';
import { compareSpans, type Span } from '../model/span.js';
import { printable } from '../report/printable.js';
import type { Report } from '../report/report.js';
import type { PageExcerpt, PageFinding } from './page-data.js';
import { shorten } from './shorten.js';

const BEFORE = 80;
const MARKED = 200;
const AFTER = 120;
const RELATED_SHOWN = 5;

function excerptAt(place: Place, report: Report): PageExcerpt {
  const { file, line, column } = place;
  const source = report.sourceLine(file, line);
  const where = { place: `${printable(file)}:${line}:${column}`, line };
  if (!source?.trim()) return where;
  const start = column - 1;
  const end = place.endLine === line ? place.endColumn - 1 : source.length;
  const before = start > BEFORE ? `…${source.slice(start - BEFORE, start)}` : source.slice(0, start);
  const [marked, after] = [shorten(source.slice(start, end), MARKED), shorten(source.slice(end), AFTER)];
  return { ...where, parts: [printable(before), printable(marked), printable(after)] };
}

/** For each finding, the index of the innermost item whose definition holds it. One sweep over both, in order. */
function holdersOf(graph: Graph, findings: readonly Finding[], cwd: string): Map<Finding, number> {
  const points = findings.map((finding) => {
    const file = absolutePath(cwd, finding.file);
    const start = graph.files.get(file)?.lines.offsetAt(finding) ?? 0;
    return { span: { file, start, end: start }, finding };
  });
  const indexes = new Map(graph.items.map((item, index) => [item, index]));
  const blocks = graph.workspace.items.map((item) => ({
    span: item.block,
    index: indexes.get(graph.find(item.kind, item.key) ?? item) as number,
  }));
  const holders = new Map<Finding, number>();
  const open: { span: Span; index: number }[] = [];
  for (const next of [...blocks, ...points].sort((a, b) => compareSpans(a.span, b.span) || b.span.end - a.span.end)) {
    const hasEnded = ({ span }: { span: Span }): boolean => span.file !== next.span.file || span.end <= next.span.start;
    for (let last = open.at(-1); last && hasEnded(last); last = open.at(-1)) open.pop();
    const holder = open.at(-1);
    if ('index' in next) open.push(next);
    else if (holder) holders.set(next.finding, holder.index);
  }
  return holders;
}

/** A workspace's findings, the most severe first. */
export function pageFindings(graph: Graph, findings: readonly Finding[], report: Report, cwd: string): PageFinding[] {
  const holders = holdersOf(graph, findings, cwd);
  const bySeverity = groupBy(findings, ({ severity }) => severity);
  return (['error', 'warning', 'note'] as const)
    .flatMap((severity) => bySeverity.get(severity) ?? [])
    .map((finding) => ({
      ...excerptAt(finding, report),
      rule: finding.rule,
      severity: finding.severity,
      message: printable(finding.message),
      help: printable(finding.help),
      item: holders.get(finding),
      related: finding.related
        .slice(0, RELATED_SHOWN)
        .map((related) => ({ ...excerptAt(related, report), message: printable(related.message) })),
      unlisted: Math.max(0, finding.related.length - RELATED_SHOWN),
    }));
}
