// A folder that cannot be listed may hold anything, so it is reported as a file that cannot be read is.
import { sourceFileOf } from '../markdown/parser.js';
import type { Dialect } from '../model/dialect.js';
import type { Graph } from '../model/graph.js';
import { isWithin, joinPath, parentOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import { emptyContents } from '../model/workspace.js';

/** Stands in for the dialect of such a folder, which nobody can know. */
export const unknownDialect: Dialect = {
  name: 'unknown',
  rootOf: parentOf,
  read: (root) => ({
    root,
    projectRoot: root,
    dialect: unknownDialect.name,
    anchor: { file: root, start: 0, end: 0 },
    ...emptyContents(),
  }),
};

/** Of the folders that refused a listing, those where a document of this workspace could lie. */
export function unlistedFoldersOf({ tree, settings }: Project, dialect: Dialect, root: string): SourceFile[] {
  const isOwn = (folder: string): boolean =>
    isWithin(root, folder) &&
    (folder === root || !settings.config.isIgnored(folder)) &&
    dialect.rootOf(joinPath(folder, '_.md'), tree) === root;
  return [...(tree.refusedListings ?? [])]
    .filter(([folder]) => isOwn(folder))
    .map(([folder, detail]) => sourceFileOf(folder, { cause: 'folder', detail }));
}

/** Drops the stand-in for a folder that a real workspace reports. */
export function withoutRepeatedFolders(graphs: readonly Graph[]): Graph[] {
  const isStandIn = ({ workspace }: Graph): boolean => workspace.dialect === unknownDialect.name;
  const real = graphs.filter((graph) => !isStandIn(graph));
  return graphs.filter((graph) => !isStandIn(graph) || !real.some(({ files }) => files.has(graph.workspace.root)));
}
