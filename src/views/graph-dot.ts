import { type Box, COLOURS, type Diagram, INK } from './diagram.js';

/** Graphviz reads backslash codes and HTML entities inside quotes. */
function label(lines: readonly string[]): string {
  return `"${lines.map((line) => line.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;')).join('\\n')}"`;
}

function node({ name, lines, look }: Box): string {
  return `${name} [label=${label(lines)}, fillcolor="${COLOURS[look].fill}", color="${COLOURS[look].stroke}"];`;
}

function statements({ boxes, arrows }: Diagram): string[] {
  const ranks = new Map(boxes.map(({ name, rank }) => [name, rank]));
  const columns = [...new Set(ranks.values())].sort((a, b) => a - b);
  const columnOf = (name: string): number => columns.indexOf(ranks.get(name) as number);
  const edges = arrows.map(({ from, to, waits }) => {
    // An arrow as long as the columns that it crosses keeps each kind in a column of its own.
    const length = columnOf(to) - columnOf(from);
    const attributes = waits ? ' [style=dashed, constraint=false]' : length > 1 ? ` [minlen=${length}]` : '';
    return `${from} -> ${to}${attributes};`;
  });
  return [...boxes.map(node), ...edges];
}

function cluster(diagram: Diagram): string[] {
  const body = [`label=${label([diagram.title])};`, ...statements(diagram)];
  return [`subgraph cluster_${diagram.name} {`, ...body.map((line) => `  ${line}`), '}'];
}

export function graphDot(diagrams: readonly Diagram[]): string {
  const lines = [
    'graph [rankdir=LR, nodesep=0.15, ranksep=0.6, fontname="sans-serif"];',
    `node [shape=box, style="rounded,filled", fontname="sans-serif", fontsize=11, fontcolor="${INK}"];`,
    'edge [color="#8590a3", arrowsize=0.7];',
    ...diagrams.flatMap(diagrams.length === 1 ? statements : cluster),
  ];
  return `digraph tracelint {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}
