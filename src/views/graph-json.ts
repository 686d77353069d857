import { placeOf } from '../graph/places.js';
import { summaryOf } from '../graph/summary.js';
import type { Graph } from '../model/graph.js';
import type { GraphItem, WorkspaceData } from '../model/graph-data.js';
import type { Item } from '../model/item.js';
import { toJson } from '../report/json.js';
import { codeTags, evidence } from '../source/evidence/facts.js';
import { codeData, testData } from './item-data.js';

/** Each only where the item has some. */
function testsAndCodeOf({ workspace: { facts } }: Graph, item: Item, cwd: string): Pick<GraphItem, 'tests' | 'code'> {
  const tests = facts.get(evidence)?.testsOf(item) ?? [];
  const code = facts.get(codeTags)?.placesOf(item) ?? [];
  return {
    ...(tests.length > 0 && { tests: tests.map((test) => testData(test, cwd)) }),
    ...(code.length > 0 && { code: code.map((place) => codeData(place, cwd)) }),
  };
}

export function workspaceData(graph: Graph, cwd: string): WorkspaceData {
  const items = graph.workspace.items.map((item) => ({
    kind: item.kind,
    id: item.id,
    title: item.title,
    retired: item.retired ?? false,
    duplicate: graph.find(item.kind, item.key) !== item,
    ...(graph.kind(item.kind)?.role === 'task' && { done: item.done ?? false }),
    ...(item.optional && { optional: true }),
    parent: item.parent?.id ?? null,
    fields: Object.fromEntries([...item.fields].map(([name, { text }]) => [name, text])),
    ...placeOf(graph, item.span, cwd),
    ...testsAndCodeOf(graph, item, cwd),
  }));
  const links = graph.links.map((link) => ({
    from: link.from?.id ?? null,
    fromKind: link.from?.kind ?? null,
    to: graph.target(link)?.id ?? link.id,
    toKind: link.kind,
    declared: link.strength === 'declared',
    dependency: link.dependency ?? false,
    resolved: graph.target(link) !== undefined,
    ...placeOf(graph, link.span, cwd),
  }));
  return { ...summaryOf(graph, cwd), items, links };
}

export function graphJson(graphs: readonly Graph[], cwd: string): string {
  return toJson({ version: 1, workspaces: graphs.map((graph) => workspaceData(graph, cwd)) });
}
