// What the Mermaid and DOT views have in common: all but the syntax.
import { rankOf, roleOf } from '../graph/chain.js';
import type { Graph } from '../model/graph.js';
import type { Language, Localized } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import type { Role } from '../model/workspace.js';
import { printable } from '../report/printable.js';
import { gapsOf } from './breaks.js';
import { labelOf } from './label.js';
import { networkOf } from './network.js';
import { shorten } from './shorten.js';
import { WORDS } from './words.js';

const TITLE_LENGTH = 48;

export type Look = Role | 'broken' | 'retired';

export const INK = '#1b2230';
export const COLOURS: Readonly<Record<Look, { fill: string; stroke: string }>> = {
  goal: { fill: '#ede9fe', stroke: '#7c5cdb' },
  criterion: { fill: '#dbeafe', stroke: '#2f74d9' },
  test: { fill: '#ccfbf1', stroke: '#0f9488' },
  task: { fill: '#e2e8f0', stroke: '#64748b' },
  decision: { fill: '#fae8ff', stroke: '#b44fc4' },
  contract: { fill: '#cffafe', stroke: '#0e8fb0' },
  risk: { fill: '#ffedd5', stroke: '#d9701e' },
  context: { fill: '#f5f5f4', stroke: '#8c857d' },
  broken: { fill: '#fee2e2', stroke: '#d12f2f' },
  retired: { fill: '#ffffff', stroke: '#a8b0bd' },
};

export interface Box {
  /** Made by us, and unique across workspaces, so that no ID needs to be valid syntax. */
  name: string;
  lines: string[];
  look: Look;
  rank: number;
}

export interface Diagram {
  name: string;
  title: string;
  boxes: Box[];
  arrows: { from: string; to: string; waits: boolean }[];
}

export function diagramsOf(graphs: readonly Graph[], cwd: string, lang: Language): Diagram[] {
  return graphs.map((graph, place) => {
    const { nodes, steps, waits } = networkOf(graph);
    const gaps = gapsOf(graph);
    const name = `w${place + 1}`;
    const nameOf = (index: number): string => `${name}n${index + 1}`;
    const boxes = nodes.map((node, index): Box => {
      const { id, item } = node;
      const faults: Localized[] = item ? (gaps.get(item) ?? []) : [WORDS.notDefined];
      const remarks = (item?.retired ? [WORDS.retired] : faults).map((remark) => `(${remark[lang]})`);
      const lines = [labelOf(node), item?.title === id ? '' : (item?.title ?? ''), ...remarks];
      return {
        name: nameOf(index),
        lines: lines.filter(Boolean).map((line) => printable(shorten(line, TITLE_LENGTH))),
        look: item?.retired ? 'retired' : faults.length > 0 ? 'broken' : roleOf(graph, node),
        rank: rankOf(graph, node),
      };
    });
    const arrows = [...steps, ...waits].map(([from, to], index) => ({
      from: nameOf(from),
      to: nameOf(to),
      waits: index >= steps.length,
    }));
    return { name, title: printable(relativePath(cwd, graph.workspace.root)), boxes, arrows };
  });
}
