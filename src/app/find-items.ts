import { essenceOf } from '../edit/spelling.js';
import { placeOf } from '../graph/places.js';
import { ChoiceError, UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { nearest } from '../model/nearest.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { shorten } from '../views/shorten.js';

const WORKSPACES_NAMED = 5;
const CHOICES_LISTED = 40;
const TITLE_LENGTH = 70;

interface FoundItems {
  graph: Graph;
  items: Item[];
}

/** Lists what the ID is in each workspace, open tasks first. */
function ambiguous(found: readonly FoundItems[], id: string, cwd: string): ChoiceError {
  const rootOf = ({ graph }: FoundItems): string => relativePath(cwd, graph.workspace.root);
  const isOpen = ({ items }: FoundItems): number => Number(items.some(({ done }) => done === false));
  const listed = found.toSorted((a, b) => isOpen(b) - isOpen(a)).slice(0, CHOICES_LISTED);
  const width = Math.max(...listed.map((each) => rootOf(each).length));
  const choices = listed.map((each) => {
    const { title, done } = each.items.find((item) => item.done !== undefined) ?? (each.items[0] as Item);
    const box = done === undefined ? '' : done ? '[x] ' : '[ ] ';
    return `${rootOf(each).padEnd(width)}  ${box}${shorten(title, TITLE_LENGTH)}`;
  });
  const roots =
    listed.slice(0, WORKSPACES_NAMED).map(rootOf).join(', ') + (found.length > WORKSPACES_NAMED ? ', …' : '');
  return new ChoiceError(
    {
      en: `${found.length} workspaces define ${id}; name one: ${roots}`,
      zh: `${found.length} 个工作区都定义了 ${id}；请指定其中一个：${roots}`,
    },
    found.length > listed.length ? [...choices, `… +${found.length - listed.length}`] : choices,
  );
}

function notFound(graphs: readonly Graph[], id: string, cwd: string): UsageError {
  const loose = essenceOf(id);
  for (const graph of graphs) {
    const link = graph.links.find((each) => essenceOf(each.id) === loose);
    if (!link) continue;
    const { file, line } = placeOf(graph, link.span, cwd);
    return new UsageError({
      en: `${link.id} is cited at ${file}:${line}, and nothing defines it`,
      zh: `${file}:${line} 引用了 ${link.id}，但没有对应的定义`,
    });
  }
  const near = nearest(id, [...new Set(graphs.flatMap(({ items }) => items.map((item) => item.id)))]);
  return new UsageError({
    en: `no item is named ${id}; ${near ? `did you mean ${near}?` : '"tracelint graph" lists them all'}`,
    zh: `没有名为 ${id} 的条目；${near ? `是不是 ${near}？` : '运行「tracelint graph」查看全部条目'}`,
  });
}

/** The items that a typed ID names, all in one workspace. Several kinds may share an ID, as a task and a criterion do. */
export function findItems(project: Project, id: string, graphs: readonly Graph[]): FoundItems {
  const matching = (matches: (item: Item) => boolean): FoundItems[] =>
    graphs.map((graph) => ({ graph, items: graph.items.filter(matches) })).filter(({ items }) => items.length > 0);
  const loose = essenceOf(id);
  const exact = matching((item) => item.id === id);
  const found =
    exact.length > 0 ? exact : matching((item) => [item.id, `${item.kind} ${item.id}`].map(essenceOf).includes(loose));
  if (!found[0]) throw notFound(graphs, id, project.cwd);
  if (found.length > 1) throw ambiguous(found, id, project.cwd);
  return found[0];
}
