import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Span } from '../model/span.js';

/** An ID in a file, and the items that it stands for: several on the sign of a range. */
export interface Subject {
  span: Span;
  items: Item[];
}

/** An item that the ID under the cursor may stand for. `from` names its workspace, for a file that is not of it. */
export interface Meant {
  graph: Graph;
  item: Item;
  from?: string;
}

/** The ID that an offset is in or just after. */
export function subjectAt(graph: Graph, path: string, offset: number): Subject | undefined {
  const holds = ({ file, start, end }: Span): boolean => start <= offset && offset <= end && file === path;
  const links = graph.links.filter((link) => holds(link.run ?? link.span));
  const candidates = [
    ...graph.workspace.items.flatMap(({ span, kind, key }) =>
      holds(span) ? { span, item: graph.find(kind, key) } : [],
    ),
    ...links.flatMap((link) => [link.span, link.run ?? []].flat().map((span) => ({ span, item: graph.target(link) }))),
  ].filter(({ span }) => holds(span));
  // The narrowest wins: an ID that is written nowhere is placed on its item's first words, which may cite another.
  const [{ span } = {}] = candidates.toSorted((a, b) => a.span.end - a.span.start - (b.span.end - b.span.start));
  const chosen = candidates.filter((each) => each.span.start === span?.start && each.span.end === span.end);
  const items = [...new Set(chosen.flatMap(({ item }) => item ?? []))];
  return span && items.length > 0 ? { span, items } : undefined;
}
