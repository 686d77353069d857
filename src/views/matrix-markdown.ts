import { MAIN_LINE } from '../graph/chain.js';
import { rowReader } from '../graph/matrix-rows.js';
import type { Coverage, Graph } from '../model/graph.js';
import { percent } from '../model/share.js';
import type { Role } from '../model/workspace.js';
import { markdownTable, markdownText } from '../report/markdown-text.js';
import { cellsOf, type Matrix } from './matrix.js';

const EMPTY_CELL = '-';

function tableOf({ header, rows }: Matrix): string[] {
  const cells = (row: readonly string[]): string[] => row.map((text) => markdownText(text) || EMPTY_CELL);
  return markdownTable(cells(header), rows.map(cells));
}

/** A list item for each share that is measured, as in `- G→AC: 3/3 (100%)`. */
export function figureLines({ coverage }: Graph): string[] {
  const line = ({ expectation: { from, to }, total, missing }: Coverage): string => {
    const covered = total - missing.length;
    return `- ${markdownText(from)}→${markdownText(to)}: ${covered}/${total} (${percent(covered, total)}%)`;
  };
  return coverage.filter(({ total }) => total > 0).map(line);
}

/** The table that a new traceability.md starts with. It has a column for each kind that is yet to come, too. */
export function goalTable(graph: Graph): string[] {
  const names = (role: Role): string[] =>
    graph.workspace.kinds.flatMap((kind) => (kind.role === role ? kind.name : []));
  const kinds = MAIN_LINE.filter((role) => role !== 'goal').flatMap(names);
  const tracedOf = rowReader(graph);
  const rows = graph.withRole('goal').map((goal) => [goal.id, ...cellsOf(tracedOf(goal), kinds)]);
  return tableOf({ header: [names('goal').join('/'), ...kinds], rows });
}

export function matrixMarkdown(matrix: Matrix, graph: Graph): string {
  const blocks = [tableOf(matrix), figureLines(graph)];
  return `${blocks.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;
}
