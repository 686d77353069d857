import { rules } from '../../rules/index.generated.js';
import { agentTeams } from '../dialects/agent-teams/index.js';
import { loneHandoffWorkspace, unfenced } from '../dialects/lone-handoff.js';
import { judge } from '../engine/judge.js';
import { graphOf, loadGraph } from '../engine/load.js';
import { UsageError } from '../model/errors.js';
import type { ReadProblem } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import { absolutePath, joinPath, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { summarize } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import type { Run } from './check.js';
import { expectOneOf } from './open-project.js';

export type HandoffSource = { file: string } | { message: string | ReadProblem };

const MESSAGE_NAME = '<stdin>';

function concernsHandoffs({ name }: Rule): boolean {
  return name.startsWith('handoff/') || ['id/undefined', 'doc/secret', 'doc/unreadable'].includes(name);
}

/** The workspace that holds the file or, for a message, the one in the working directory. */
function workspaceAround(project: Project, path: string, isMessage: boolean): Graph | undefined {
  const root =
    agentTeams.rootOf(path, project.tree) ??
    (isMessage ? agentTeams.rootOf(joinPath(project.cwd, '.team/_'), project.tree) : undefined);
  return root === undefined ? undefined : loadGraph(project, { dialect: agentTeams, root, named: true });
}

/** Checks the handoffs of one file or message. `templateName` says which one it must hold. */
export async function checkHandoff(project: Project, source: HandoffSource, templateName?: string): Promise<Run> {
  const { tree, cwd, parser } = project;
  const templates = project.dialects.flatMap((dialect) => dialect.templates ?? []);
  expectOneOf(
    'template',
    templateName,
    templates.map(({ name }) => name),
  );
  const path = absolutePath(cwd, 'file' in source ? source.file : MESSAGE_NAME);
  if ('file' in source && tree.kindOf(path) !== 'file') throw new UsageError(`no such file: ${source.file}`);
  const content = 'file' in source ? tree.read(path) : source.message;
  const around = workspaceAround(project, path, 'message' in source);
  const expected = templates.find(({ name }) => name === templateName);
  const setting = { templates, expected, around: around?.workspace, isMember: around?.files.has(path) ?? false, tree };

  const graphFrom = (text: string | ReadProblem): Graph =>
    graphOf({ ...project, tree: { ...tree, read: () => text } }, true, (reader) =>
      loneHandoffWorkspace(reader.markdown(path), setting),
    ) as Graph;
  const wasFound = ({ workspace }: Graph): boolean =>
    !workspace.handoffs.some(({ headless, block }) => headless && block.file === path);
  let graph = graphFrom(content);
  if (!wasFound(graph) && typeof content === 'string') {
    const inner = graphFrom(unfenced(parser.parse(path, content), content));
    if (wasFound(inner)) graph = inner;
  }

  // The rest of the workspace is there to be looked up, and is not what was asked about.
  const { workspaces, findings: all } = judge(project, [graph], { rules, select: concernsHandoffs });
  const findings = all.filter(({ file }) => file === relativePath(cwd, path));
  const handoffs = graph.workspace.handoffs.filter(({ headless, block }) => !headless && block.file === path).length;
  const summaries = workspaces.map((workspace) => ({ ...workspace, counts: {}, handoffs }));
  return {
    project,
    graphs: [graph],
    result: { version: 1, workspaces: summaries, findings, summary: summarize(findings) },
  };
}
