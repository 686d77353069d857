import { essenceOf } from '../edit/spelling.js';
import { placeOf } from '../graph/places.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { nearest } from '../model/nearest.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { loadGraphs } from './load-graphs.js';

const WORKSPACES_NAMED = 5;

function notFound(graphs: readonly Graph[], id: string, cwd: string): UsageError {
  const loose = essenceOf(id);
  for (const graph of graphs) {
    const link = graph.links.find((each) => essenceOf(each.id) === loose);
    if (!link) continue;
    const { file, line } = placeOf(graph, link.span, cwd);
    return new UsageError(`${link.id} is cited at ${file}:${line}, and nothing defines it`);
  }
  const near = nearest(id, [...new Set(graphs.flatMap(({ items }) => items.map((item) => item.id)))]);
  return new UsageError(
    `no item is named ${id}; ${near ? `did you mean ${near}?` : '"tracelint graph" lists them all'}`,
  );
}

/** The items that a typed ID names, all in one workspace. Several kinds may share an ID, as a task and a criterion do. */
export function findItems(project: Project, id: string, path: string | undefined): { graph: Graph; items: Item[] } {
  const graphs = loadGraphs(project, path === undefined ? [] : [path]);
  const matching = (matches: (item: Item) => boolean): { graph: Graph; items: Item[] }[] =>
    graphs.map((graph) => ({ graph, items: graph.items.filter(matches) })).filter(({ items }) => items.length > 0);
  const loose = essenceOf(id);
  const exact = matching((item) => item.id === id);
  const found =
    exact.length > 0 ? exact : matching((item) => [item.id, `${item.kind} ${item.id}`].map(essenceOf).includes(loose));
  if (!found[0]) throw notFound(graphs, id, project.cwd);
  if (found.length === 1) return found[0];
  const roots = found.slice(0, WORKSPACES_NAMED).map(({ graph }) => relativePath(project.cwd, graph.workspace.root));
  const more = found.length > WORKSPACES_NAMED ? ', …' : '';
  throw new UsageError(`${found.length} workspaces define ${id}; name one: ${roots.join(', ')}${more}`);
}
