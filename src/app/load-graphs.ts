import { claudeAgents } from '../dialects/claude-agents/index.js';
import { discover } from '../engine/discover.js';
import { loadGraph } from '../engine/load.js';
import { withoutRepeatedFolders } from '../engine/unlisted-folders.js';
import { INFERRED } from '../model/custom-dialect.js';
import { noSuch, UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { ancestorsOf, isWithin, parentOf, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { targetsOf } from './open-project.js';

export interface LoadOptions {
  /** Finding nothing, or a path that does not exist, is no error. */
  allowNone?: boolean;
  /** The run edits files or compares revisions, which needs a scheme that is certain. */
  needsCertainty?: boolean;
  onProgress?: (done: number, total: number, unit?: 'file') => void;
}

function loadKnown(project: Project, paths: readonly string[], options: LoadOptions): Graph[] {
  const targets = targetsOf(project.cwd, paths);
  const absent = targets.find((path) => !project.tree.kindOf(path));
  if (absent && !options.allowNone) throw noSuch('file or folder', relativePath(project.cwd, absent));
  const locations = discover(project, targets);
  const graphs = locations.flatMap((location, index) => {
    options.onProgress?.(index, locations.length);
    return loadGraph(project, location) ?? [];
  });
  return withoutRepeatedFolders(graphs);
}

function nothingFound({ dialects, settings }: Project, paths: readonly string[], hasInferred: boolean): UsageError {
  const given = paths.slice(0, 3).join(', ');
  const names = dialects.map(({ name }) => name).join(', ') || settings.dialect;
  const own = hasInferred
    ? {
        en: 'Markdown in which IDs such as REQ-001 lead headings, rows or list items). If your documents have IDs, describe them as docs/own-scheme.md shows',
        zh: '以 REQ-001 这类 ID 开头的标题、表格行或列表项）。如果文档中有 ID，请按 docs/own-scheme.md 描述它们',
      }
    : {
        en: 'a configured scheme; this run does not guess). If your documents have IDs of their own, run "tracelint init --infer"',
        zh: '已配置的 ID 体系；本次运行不做推断）。如果文档有自己的 ID，请运行「tracelint init --infer」',
      };
  return new UsageError({
    en: `no workspace found in ${given || 'this folder'} (looked for ${names}, and ${own.en}. If they are elsewhere, name their folder. To start new ones, run "tracelint init --grade S"`,
    zh: `在${given ? ` ${given} ` : '当前文件夹'}中没有找到工作区（已查找 ${names}，以及${own.zh}。如果文档在别处，请指定其文件夹。如需新建，请运行「tracelint init --grade S」`,
  });
}

/** Reads the workspaces under or around the paths that the user gave. It never guesses. */
export function loadGraphs(project: Project, paths: readonly string[] = [], options: LoadOptions = {}): Graph[] {
  const graphs = loadKnown(project, paths, options);
  if (graphs.length > 0 || options.allowNone) return graphs;
  throw nothingFound(project, paths, false);
}

/** The folder that holds all the paths. A file is judged by the scheme of its whole project. */
function folderToInferIn({ tree, cwd, root }: Project, targets: readonly string[]): string {
  const folders = targets.map((path) =>
    tree.kindOf(path) === 'folder' ? path : ([root, cwd].find((top) => isWithin(top, path)) ?? parentOf(path)),
  );
  return ancestorsOf(folders[0] ?? cwd).find((top) => folders.every((each) => isWithin(top, each))) ?? cwd;
}

/** As `loadGraphs`, but where that finds no requirements, infers a scheme. A gate never rests on a guess. */
export async function loadOrInferGraphs(
  project: Project,
  paths: readonly string[] = [],
  options: LoadOptions = {},
): Promise<Graph[]> {
  const { phase, dialect = INFERRED, config } = project.settings;
  if (phase !== undefined || dialect !== INFERRED || config.dialects.length > 0 || options.needsCertainty)
    return loadGraphs(project, paths, options);
  const known = loadKnown(project, paths, options);
  if (known.some(({ workspace }) => workspace.dialect !== claudeAgents.name)) return known;
  const isAgents = (path: string): boolean => known.some(({ workspace }) => isWithin(workspace.root, path));
  const targets = targetsOf(project.cwd, paths).filter((path) => project.tree.kindOf(path) && !isAgents(path));
  const inference =
    targets[0] && (await import('./infer.js')).inferIn(project, folderToInferIn(project, targets), options.onProgress);
  const isAsked = ({ files }: Graph): boolean =>
    [...files.keys()].some((file) => targets.some((path) => isWithin(path, file)));
  const graphs = [...known, ...(inference ? inference.graphs.filter(isAsked) : [])];
  if (graphs.length > 0 || options.allowNone) return graphs;
  throw nothingFound(project, paths, true);
}

/** For commands that work on one workspace. Of several, it takes those that pass the first of `fits` that any passes. */
export function loadOneGraph(
  project: Project,
  path: string | undefined,
  ...fits: ((graph: Graph) => boolean)[]
): Graph {
  return oneOfGraphs(project, loadGraphs(project, path === undefined ? [] : [path]), fits);
}

/** `instead` is the flag that takes them all, where the command has one. */
export function oneOfGraphs(
  project: Project,
  graphs: readonly Graph[],
  fits: ((graph: Graph) => boolean)[],
  instead?: string,
): Graph {
  const choices = fits.map((each) => graphs.filter(each)).find(({ length }) => length > 0) ?? graphs;
  if (choices.length === 1) return choices[0] as Graph;
  const roots = choices.slice(0, 5).map(({ workspace }) => relativePath(project.cwd, workspace.root));
  throw new UsageError({
    en: `${choices.length} workspaces found; name one: ${roots.join(', ')}${choices.length > 5 ? ', …' : ''}${instead ? `; or add ${instead}` : ''}`,
    zh: `找到 ${choices.length} 个工作区；请指定一个：${roots.join(', ')}${choices.length > 5 ? ', …' : ''}${instead ? `；或加上 ${instead}` : ''}`,
  });
}
