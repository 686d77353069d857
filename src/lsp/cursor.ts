import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Span } from '../model/span.js';

/** An ID in a file, and the items that it stands for: several on the sign of a range. */
export interface Subject {
  span: Span;
  items: Item[];
}

/** The ID that an offset is in or just after. */
export function subjectAt(graph: Graph, path: string, offset: number): Subject | undefined {
  const holds = ({ file, start, end }: Span): boolean => start <= offset && offset <= end && file === path;
  const links = graph.links.filter((link) => holds(link.run ?? link.span));
  const written = links.filter((link) => link.written !== 'implied' && holds(link.span));
  const defined = graph.workspace.items.filter(({ span }) => holds(span));
  const candidates = [
    ...defined.map(({ span, kind, key }) => ({ span, item: graph.find(kind, key) })),
    ...written.map((link) => ({ span: link.span, item: graph.target(link) })),
  ];
  // An ID that is written nowhere is placed on its item's first words, which may themselves cite another.
  const [closest] = candidates.sort((a, b) => a.span.end - a.span.start - (b.span.end - b.span.start));
  const chosen = closest
    ? candidates.filter(({ span }) => span.start === closest.span.start && span.end === closest.span.end)
    : links.map((link) => ({ span: link.run ?? link.span, item: graph.target(link) }));
  const items = [...new Set(chosen.flatMap(({ item }) => item ?? []))];
  return chosen[0] && items.length > 0 ? { span: chosen[0].span, items } : undefined;
}
