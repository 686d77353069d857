// Reads a folder under the scheme that its Markdown seems to follow.
import { ConfigFile } from '../config/config-file.js';
import { readCustomDialects } from '../config/custom-dialects.js';
import { CONFIG_NAMES } from '../config/find.js';
import type { WrittenDialect } from '../config/written-dialect.js';
import { ownScheme } from '../dialects/own-scheme/index.js';
import { loadGraph } from '../engine/load.js';
import { repositoryRootOf } from '../files/repository.js';
import { buildGraph } from '../graph/build.js';
import type { Proposal } from '../infer/config-text.js';
import { habitsOf, listsAllGoals } from '../infer/coverage.js';
import { withoutDoubtfulKinds } from '../infer/doubts.js';
import { inferEntry, type OnProgress } from '../infer/index.js';
import { type CustomDialectSpec, INFERRED, SCHEME_FILE } from '../model/custom-dialect.js';
import type { Dialect } from '../model/dialect.js';
import type { Graph } from '../model/graph.js';
import { joinPath, parentOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { Severities } from '../model/result.js';
import type { Expectation } from '../model/workspace.js';

const PHASE_OF_MATRIX = 2;

export interface Inference extends Proposal {
  graphs: Graph[];
}

/** The graph as the proposed configuration would give it, without reading its files again. */
function underProposal(graph: Graph, { habits, hasFullMatrix }: Proposal, projectRoot: string): Graph {
  const { workspace, files } = graph;
  const expectations = habits
    .filter(({ to }) => graph.ofKind(to).length > 0)
    .map(({ from, to }): Expectation => ({ from, to, uncovered: 'warning' }));
  const phase = workspace.phase ?? (hasFullMatrix ? { value: PHASE_OF_MATRIX, source: 'inferred' } : undefined);
  // What a team's own brackets mean is one guess too many.
  const severities: Severities = {
    ...workspace.severities,
    'doc/placeholder': 'off',
    'doc/open-question': 'note',
    'doc/unread': 'note',
    'matrix/incomplete': hasFullMatrix ? 'warning' : 'off',
  };
  const guessed = { ...workspace, phase, severities, projectRoot, isGuess: true };
  return buildGraph({ ...guessed, expectations: [...workspace.expectations, ...expectations] }, files, false);
}

function readUnder(
  entry: WrittenDialect,
  project: Project,
  folder: string,
  paths: readonly string[],
  onProgress?: OnProgress,
): Graph[] {
  const source = joinPath(folder, CONFIG_NAMES[0] as string);
  const dialects = [{ ...entry, name: INFERRED }];
  const file = new ConfigFile(source, JSON.stringify({ dialects }));
  const spec = readCustomDialects(file, source, dialects, [])[0] as CustomDialectSpec;
  const dialect = ownScheme(spec);
  const roots = [...new Set(paths.flatMap((path) => spec.rootOf(path) ?? []))];
  return roots
    .flatMap((root, index) => {
      onProgress?.(index, roots.length);
      return loadGraph(project, { dialect, root, named: true }) ?? [];
    })
    .filter(({ items }) => items.length > 0);
}

export function inferIn(project: Project, folder: string, onProgress?: OnProgress): Inference | undefined {
  const { tree, scopeOf } = project;
  const isIgnored = (path: string): boolean => {
    const { config, dialects } = scopeOf(parentOf(path));
    // A scheme would take the place of the format that already reads the file.
    const isRead = (dialect: Dialect): boolean =>
      !config.dialects.some(({ name }) => name === dialect.name) && dialect.rootOf(path, tree) !== undefined;
    return (config.isIgnored(path) && !config.isIgnored(folder)) || (SCHEME_FILE.test(path) && dialects.some(isRead));
  };
  const found = inferEntry({ tree, folder, isIgnored, onProgress });
  if (!found) return undefined;
  const first = readUnder(found.entry, project, folder, found.paths, onProgress);
  const entry = withoutDoubtfulKinds(found.entry, first);
  const read = entry === found.entry ? first : readUnder(entry, project, folder, found.paths, onProgress);
  if (read.length === 0) return undefined;
  const proposal = {
    entry,
    habits: entry.like ? [] : habitsOf(read),
    hasFullMatrix: entry.matrix !== undefined && listsAllGoals(read),
  };
  const projectRoot = repositoryRootOf(project.disk, folder) ?? folder;
  return { ...proposal, graphs: read.map((graph) => underProposal(graph, proposal, projectRoot)) };
}
