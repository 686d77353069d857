import { MAIN_LINE, writtenStepsFrom } from '../graph/chain.js';
import { rowReader } from '../graph/matrix-rows.js';
import { groupBy, sum } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { percent } from '../model/share.js';
import type { Role } from '../model/workspace.js';
import { markdownTable, markdownText } from '../report/markdown-text.js';
import type { Matrix } from './matrix.js';
import { type OriginFact, originLine } from './origin.js';

const EMPTY_CELL = '-';

function tableOf({ header, rows }: Matrix): string[] {
  const cells = (row: readonly string[]): string[] => row.map((text) => markdownText(text) || EMPTY_CELL);
  return markdownTable(cells(header), rows.map(cells));
}

/** A list item for each share that is measured, as in `- G→AC: 3/3 (100%)`. */
export function figureLines(graphs: readonly Graph[]): string[] {
  const measured = graphs.flatMap(({ coverage }) => coverage).filter(({ total }) => total > 0);
  const byLink = groupBy(measured, ({ expectation: { from, to } }) => `${markdownText(from)}→${markdownText(to)}`);
  return [...byLink].map(([link, shares]) => {
    const total = sum(shares, (share) => share.total);
    const covered = total - sum(shares, ({ missing }) => missing.length);
    return `- ${link}: ${covered}/${total} (${percent(covered, total)}%)`;
  });
}

/** The table that a new traceability.md starts with. It has a column for each kind that is yet to come, too. */
export function goalTable(graph: Graph): string[] {
  const names = (role: Role): string[] =>
    graph.workspace.kinds.flatMap((kind) => (kind.role === role ? kind.name : []));
  const kinds = MAIN_LINE.filter((role) => role !== 'goal').flatMap(names);
  const tracedOf = rowReader(graph, writtenStepsFrom);
  const rows = graph.withRole('goal').map((goal) => {
    const byKind = groupBy(tracedOf(goal), ({ kind }) => kind);
    return [goal.id, ...kinds.map((kind) => (byKind.get(kind) ?? []).map(({ id }) => id).join(', '))];
  });
  return tableOf({ header: [names('goal').join('/'), ...kinds], rows });
}

export function matrixMarkdown(matrix: Matrix, graphs: readonly Graph[], origin: readonly OriginFact[]): string {
  const blocks = [tableOf(matrix), figureLines(graphs), [originLine(origin)]];
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
