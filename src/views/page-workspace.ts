import { roleOf } from '../graph/chain.js';
import { placeOf } from '../graph/places.js';
import { isFinished } from '../graph/progress.js';
import { summaryOf } from '../graph/summary.js';
import { richTextAt } from '../markdown/rich-text.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Finding } from '../model/result.js';
import type { RichText } from '../model/rich-text.js';
import { printable } from '../report/printable.js';
import type { Report } from '../report/report.js';
import { describeWorkspace } from '../report/words.js';
import { coverName, gapsOf } from './breaks.js';
import type { ChosenField } from './matrix-row.js';
import { networkOf } from './network.js';
import type { PageItem, PageWorkspace } from './page-data.js';
import { pageFindings } from './page-findings.js';
import { pageKind } from './page-kinds.js';
import { PageMatrix } from './page-matrix.js';
import type { WorkspaceStatus } from './status.js';

export type RankedStatus = WorkspaceStatus & Pick<PageWorkspace, 'order'>;

const wordsOf = (text: RichText): string => (typeof text === 'string' ? text : text.slice(1).map(wordsOf).join(''));

function printableText(text: RichText): RichText {
  if (typeof text === 'string') return text.split('\n').map(printable).join('\n');
  const [tag, ...children] = text;
  return [tag, ...children.map(printableText)];
}

/** Less a first paragraph that only repeats the title. */
function definitionOf(graph: Graph, { block, title }: Item): RichText[] | undefined {
  const file = graph.files.get(block.file);
  const text = file ? richTextAt(file, block) : [];
  if (title !== '' && text[0]?.[0] === 'p' && wordsOf(text[0]).endsWith(title)) text.shift();
  return text.length > 0 ? text.map(printableText) : undefined;
}

export function pageWorkspace(
  graph: Graph,
  { tasks, requirements, tested, findings: summary, finished, toArchive, root, order }: RankedStatus,
  findings: readonly Finding[],
  { report, fields, cwd }: { report: Report; fields: readonly ChosenField[]; cwd: string },
): PageWorkspace {
  const { lang } = report;
  const { nodes, steps, waits } = networkOf(graph);
  const gaps = gapsOf(graph);
  const names = [...new Set([...graph.workspace.kinds.map(({ name }) => name), ...nodes.map(({ kind }) => kind)])];
  const indexes = new Map(graph.items.map((item, index) => [item, index]));
  const indexOf = (item: Item): number => indexes.get(item) as number;
  const matrix = new PageMatrix(graph, indexOf, { fields, lang, cwd });
  const items = nodes.map(({ kind, id, item }): PageItem => {
    const named = { kind: names.indexOf(kind), id: printable(id), title: '' };
    if (!item) return named;
    const { file, line } = placeOf(graph, item.span, cwd);
    return {
      ...named,
      title: item.title === id ? '' : printable(item.title),
      place: `${printable(file)}:${line}`,
      retired: item.retired || undefined,
      optional: item.optional || undefined,
      done: roleOf(graph, item) === 'task' && !item.retired ? isFinished(graph, item) : item.done,
      gaps: gaps.get(item)?.map((gap) => gap[lang]),
      definition: definitionOf(graph, item),
      ...matrix.factsOf(item),
    };
  });
  const labelOf = (kind: string): string => pageKind(graph, kind, lang).label;
  return {
    root: printable(root),
    dialect: printable(graph.workspace.dialect),
    description: printable(describeWorkspace(summaryOf(graph, cwd), lang)),
    standing: { tasks, requirements, tested, findings: summary },
    order,
    finished,
    toArchive,
    kinds: names.map((name) => pageKind(graph, name, lang)),
    coverage: graph.coverage
      .filter(({ total }) => total > 0)
      .map(({ expectation, total, missing }) => ({
        from: labelOf(expectation.from),
        to: graph.kind(expectation.to) ? labelOf(expectation.to) : coverName(graph, expectation)[lang],
        total,
        threshold: expectation.threshold,
        missing: missing.map(indexOf),
      })),
    items,
    steps,
    waits,
    ...matrix.shared,
    findings: pageFindings(graph, findings, report, cwd),
  };
}
