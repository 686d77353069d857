import { taskFiles } from '../dialects/agent-teams/facts.js';
import { type BatchPlan, planOf } from '../graph/plan.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { loadOneGraph } from './load-graphs.js';

const hasTasks = (graph: Graph): boolean => graph.withRole('task').length > 0;
/** Only there do tasks name repositories and models. */
const hasExecutors = (graph: Graph): boolean => hasTasks(graph) && graph.workspace.facts.get(taskFiles) !== undefined;

export function planTasks(project: Project, path: string | undefined): { graph: Graph; plan: BatchPlan } {
  const graph = loadOneGraph(project, path, hasExecutors, hasTasks);
  const root = relativePath(project.cwd, graph.workspace.root);
  if (!hasTasks(graph)) throw new UsageError({ en: `no task to plan in ${root}`, zh: `${root} 中没有可以安排的任务` });
  const plan = planOf(graph);
  return { graph, plan: hasExecutors(graph) ? plan : { ...plan, executors: [] } };
}
