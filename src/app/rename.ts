import { applyEdits } from '../edit/changes.js';
import { chooseItem, refusal } from '../edit/renamable.js';
import { planRename, type RenamePlan } from '../edit/rename.js';
import { loadGraph } from '../engine/load.js';
import { rewriteFiles } from '../host/write.js';
import type { Dialect } from '../model/dialect.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { absolutePath } from '../model/paths.js';
import { type Project, projectOf } from '../model/project.js';
import { changedTree, rewritesOf, steadyTree, textIn } from './changed-tree.js';
import { findItems } from './find-items.js';
import { loadGraphs } from './load-graphs.js';
import { describeRename } from './rename-text.js';

/** Plans a rename in the project's files, and writes nothing. */
export function renameIn(project: Project, graph: Graph, item: Item, newId: string): RenamePlan {
  const { root, dialect: name } = graph.workspace;
  const dialect = projectOf(project, graph.workspace).dialects.find((each) => each.name === name) as Dialect;
  return planRename(graph, item, newId.trim(), (changes) => {
    const inTheWay = [...changes.moves.values()].find((path) => project.tree.kindOf(path));
    if (inTheWay)
      throw refusal(item, { en: `${graph.nameOf(inTheWay)} already exists`, zh: `${graph.nameOf(inTheWay)} 已存在` });
    return loadGraph({ ...project, tree: changedTree(project.tree, changes) }, { dialect, root, named: true });
  });
}

export interface RenameRequest {
  oldId: string;
  newId: string;
  path?: string;
  dryRun?: boolean;
}

/** Renames an ID on the disk, and says what changed. */
export function renameId(opened: Project, { oldId, newId, path, dryRun = false }: RenameRequest): string {
  const project = { ...opened, tree: steadyTree(opened.tree) };
  const { graph, items } = findItems(project, oldId, loadGraphs(project, path === undefined ? [] : [path]));
  const rename = renameIn(project, graph, chooseItem(graph, items, absolutePath(project.cwd, path ?? '.')), newId);
  if (!dryRun) {
    const texts = applyEdits(rename.edits, (file) => textIn(project.tree, file));
    rewriteFiles(rewritesOf(project.tree, texts), rename.moves);
  }
  return describeRename(project, graph, rename, dryRun);
}
