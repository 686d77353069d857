import { buildGraph } from '../graph/build.js';
import { sourceFileOf } from '../markdown/parser.js';
import type { Reader } from '../model/dialect.js';
import type { Document } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import { type Project, projectOf } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import type { Workspace } from '../model/workspace.js';
import type { Location } from './discover.js';
import { withConfiguredCoverage } from './expectations.js';
import { unlistedFoldersOf } from './unlisted-folders.js';

/** Builds the graph of what `read` makes of the project's files. */
export function graphOf(
  project: Project,
  named: boolean,
  read: (reader: Reader, keep: (file: SourceFile) => void) => Workspace | undefined,
): Graph | undefined {
  const { tree, settings, parser } = project;
  const files = new Map<string, SourceFile>();
  const keep = <File extends SourceFile>(file: File): File => {
    files.set(file.path, file);
    return file;
  };
  const peek = (path: string): Document => parser.parse(path, tree.read(path));
  const workspace = read(
    {
      tree,
      settings,
      named,
      peek,
      markdown: (path) => keep(peek(path)),
      plain: (path) => keep(sourceFileOf(path, tree.read(path))),
    },
    keep,
  );
  return (
    workspace && buildGraph(withConfiguredCoverage(workspace, settings.config), files, settings.phase !== undefined)
  );
}

export function loadGraph(project: Project, { dialect, root, named }: Location): Graph | undefined {
  const own = projectOf(project, { root, dialect: dialect.name });
  return graphOf(own, named, (reader, keep) => {
    const workspace = dialect.read(root, reader);
    unlistedFoldersOf(own, dialect, root).forEach(keep);
    return workspace && { ...workspace, severities: { ...dialect.severities, ...workspace.severities } };
  });
}
