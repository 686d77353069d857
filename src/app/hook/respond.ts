import { discover } from '../../engine/discover.js';
import { loadGraph } from '../../engine/load.js';
import type { Graph } from '../../model/graph.js';
import { isWithin, relativePath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import type { Finding } from '../../model/result.js';
import { checkGraphs, type Run } from '../check.js';
import { loadGraphs } from '../load-graphs.js';
import { openProject, type ProjectOptions } from '../open-project.js';
import type { HookEvent } from './event.js';
import { feedbackOf } from './feedback.js';

function errorsOf({ result }: Run): Finding[] {
  return result.findings.filter(({ severity }) => severity === 'error');
}

/** The errors of the workspaces that read the file, its own first. A write is not the user naming a path. */
async function afterWrite(project: Project, file: string): Promise<Finding[]> {
  if (project.settings.config.isIgnored(file)) return [];
  const graphs = discover(project, [file])
    .flatMap((location) => loadGraph(project, { ...location, named: false }) ?? [])
    .filter(({ files }) => files.has(file));
  if (graphs.length === 0) return [];
  const written = relativePath(project.cwd, file);
  const errors = errorsOf(await checkGraphs(project, graphs));
  return errors.sort((a, b) => Number(b.file === written) - Number(a.file === written));
}

async function atStop(project: Project): Promise<Finding[]> {
  const under = (folder: string): Graph[] => loadGraphs(project, [folder], { allowNone: true });
  const near = under(project.cwd);
  // The agent may have changed into a folder of source code.
  const isBelow = project.root !== project.cwd && isWithin(project.root, project.cwd);
  return errorsOf(await checkGraphs(project, near.length === 0 && isBelow ? under(project.root) : near));
}

async function atSubagentStop(project: Project, message: string, agent: string = ''): Promise<Finding[]> {
  const { agentTemplates } = project.settings.config;
  // A plugin's agent is called `plugin:name`.
  const type = [agent, agent.slice(agent.lastIndexOf(':') + 1)].find((name) => Object.hasOwn(agentTemplates, name));
  const required = [(type !== undefined && agentTemplates[type]) || []].flat();
  const { checkMessage } = await import('../check-handoff.js');
  const run = checkMessage(project, message, required);
  return run ? errorsOf(run) : [];
}

/** What the agent must hear before it goes on, if anything. */
export async function respond(event: HookEvent, options: Omit<ProjectOptions, 'cwd'>): Promise<string | undefined> {
  const project = await openProject({ ...options, cwd: event.cwd, paths: event.type === 'write' ? [event.file] : [] });
  const errors = await (event.type === 'write'
    ? afterWrite(project, event.file)
    : event.type === 'stop'
      ? atStop(project)
      : atSubagentStop(project, event.message, event.agent));
  const occasion = event.type === 'subagentStop' ? 'handoff' : 'files';
  return errors.length > 0 ? feedbackOf(errors, occasion, project.settings.lang) : undefined;
}
