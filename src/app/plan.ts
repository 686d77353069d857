import { type Plan, planOf } from '../graph/plan.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { loadOneGraph } from './load-graphs.js';

const hasTasks = (graph: Graph): boolean => graph.withRole('task').length > 0;

export function planTasks(project: Project, path: string | undefined): { graph: Graph; plan: Plan } {
  const graph = loadOneGraph(project, path, hasTasks);
  if (!hasTasks(graph)) throw new UsageError(`no task to plan in ${relativePath(project.cwd, graph.workspace.root)}`);
  return { graph, plan: planOf(graph) };
}
