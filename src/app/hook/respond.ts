import { defaultConfig } from '../../config/find.js';
import { dialectsOf } from '../../dialects/index.js';
import { discover } from '../../engine/discover.js';
import { loadGraph } from '../../engine/load.js';
import { diskTree } from '../../host/disk.js';
import { SCHEME_FILE } from '../../model/custom-dialect.js';
import { UsageError } from '../../model/errors.js';
import type { Graph } from '../../model/graph.js';
import { isWithin, relativePath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import type { Finding } from '../../model/result.js';
import type { Rule } from '../../model/rule.js';
import { strayTests } from '../../source/evidence/facts.js';
import { checkGraphs, type Run } from '../check.js';
import { loadGraphs } from '../load-graphs.js';
import { openProject, type ProjectOptions } from '../open-project.js';
import { withBaseline } from '../with-baseline.js';
import type { HookEvent } from './event.js';
import { feedbackOf } from './feedback.js';

export interface HookOptions extends Omit<ProjectOptions, 'cwd' | 'paths'> {
  baseline?: string;
  results?: readonly string[];
}

const CLAIM_RULE = 'claim/file';

/** A new claim is only a warning, but it will never be cheaper to mend than now. */
function errorsOf({ result }: Run): Finding[] {
  return result.findings.filter(
    ({ severity, rule }) => severity === 'error' || (rule === CLAIM_RULE && severity === 'warning'),
  );
}

/** Most writes are to source code, and can be dismissed before the configuration is read. */
function mayBeRead(file: string, cwd: string): boolean {
  const tree = diskTree();
  return SCHEME_FILE.test(file) || dialectsOf(defaultConfig(cwd)).some((dialect) => dialect.rootOf(file, tree));
}

/** The workspaces that read a file. A write is not the user naming a path, so history and ignored files stay unread. */
function readersOf(project: Project, file: string): Graph[] {
  if (project.settings.config.isIgnored(file)) return [];
  return discover(project, [file])
    .flatMap((location) => loadGraph(project, { ...location, named: false }) ?? [])
    .filter(({ files }) => files.has(file));
}

function workspacesAround(project: Project): Graph[] {
  const under = (folder: string): Graph[] => loadGraphs(project, [folder], { allowNone: true });
  const near = under(project.cwd);
  // The agent may have changed into a folder of source code.
  const isBelow = project.root !== project.cwd && isWithin(project.root, project.cwd);
  return near.length === 0 && isBelow ? under(project.root) : near;
}

/** Those of a file that was just written come first. */
async function errorsInFiles(
  project: Project,
  written: string | undefined,
  { baseline, results }: HookOptions,
): Promise<Finding[]> {
  const graphs = written ? readersOf(project, written) : workspacesAround(project);
  if (graphs.length === 0) return [];
  // An agent may tick a task and then write its file, so claims and tests wait until it stops.
  const request = written
    ? { select: ({ name, needs }: Rule) => name !== CLAIM_RULE && needs !== strayTests }
    : { onlyUncommitted: true, results };
  const run = await checkGraphs(project, graphs, request);
  const { run: open } = await withBaseline(run, baseline || undefined);
  const first = written && relativePath(project.cwd, written);
  return errorsOf(open).sort((a, b) => Number(b.file === first) - Number(a.file === first));
}

/** Results that cannot be read, as before the first test run, hide no error in the documents. */
async function errorsDespiteResults(
  project: Project,
  written: string | undefined,
  options: HookOptions,
): Promise<Finding[]> {
  try {
    return await errorsInFiles(project, written, options);
  } catch (error) {
    if (!(error instanceof UsageError && options.results)) throw error;
    const errors = await errorsInFiles(project, written, { ...options, results: undefined });
    if (errors.length === 0) throw error;
    return errors;
  }
}

async function errorsInHandoff(project: Project, message: string, agent: string = ''): Promise<Finding[]> {
  const { agentTemplates } = project.settings.config;
  // A plugin's agent is called `plugin:name`.
  const type = [agent, agent.slice(agent.lastIndexOf(':') + 1)].find((name) => Object.hasOwn(agentTemplates, name));
  const required = [(type !== undefined && agentTemplates[type]) || []].flat();
  const { checkMessage } = await import('../check-handoff.js');
  const run = checkMessage(project, message, required);
  return run ? errorsOf(run) : [];
}

/** What the agent must hear before it goes on, if anything. */
export async function respond(event: HookEvent, options: HookOptions): Promise<string | undefined> {
  const written = event.type === 'write' ? event.file : undefined;
  if (written && !mayBeRead(written, event.cwd)) return undefined;
  const project = await openProject({ ...options, cwd: event.cwd, paths: written ? [written] : [] });
  const isHandoff = event.type === 'subagentStop';
  const errors = await (isHandoff
    ? errorsInHandoff(project, event.message, event.agent)
    : errorsDespiteResults(project, written, options));
  return errors.length > 0 ? feedbackOf(errors, isHandoff ? 'handoff' : 'files', project.settings.lang) : undefined;
}
