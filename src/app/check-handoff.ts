import { rules } from '../../rules/index.generated.js';
import { agentTeams } from '../dialects/agent-teams/index.js';
import { loneHandoffWorkspace, unfenced } from '../dialects/lone-handoff.js';
import { judge } from '../engine/judge.js';
import { graphOf, loadGraph } from '../engine/load.js';
import { noSuch } from '../model/errors.js';
import type { ReadProblem } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import type { HandoffTemplate } from '../model/handoff.js';
import { absolutePath, ancestorsOf, isWithin, joinPath, relativePath } from '../model/paths.js';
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

/** The workspace that holds the file or, for a message, the nearest one at or above the working directory. */
function workspaceAround(project: Project, path: string, isMessage: boolean): Graph | undefined {
  const { tree, cwd } = project;
  const folders = isMessage ? ancestorsOf(cwd).filter((each) => each === cwd || isWithin(project.root, each)) : [];
  const files = [path, ...folders.map((folder) => joinPath(folder, '.team/_'))];
  const [root] = files.flatMap((file) => agentTeams.rootOf(file, tree) ?? []);
  return root === undefined ? undefined : loadGraph(project, { dialect: agentTeams, root, named: true });
}

function templatesOf({ dialects }: Project): HandoffTemplate[] {
  return dialects.flatMap((dialect) => dialect.templates ?? []);
}

interface HandoffReading {
  path: string;
  content: string | ReadProblem;
  /** The names of the templates of which it must hold one; with none, any will do. */
  expected: readonly string[];
  around?: Graph;
  /** Whether to look inside fences when there is no handoff outside them. */
  mayBeFenced: boolean;
}

function holdsHandoff({ workspace }: Graph): boolean {
  return !workspace.handoffs.some(({ headless, block }) => headless && block.file === workspace.root);
}

function readHandoffs(project: Project, { path, content, expected, around, mayBeFenced }: HandoffReading): Graph {
  const { tree, cwd, parser } = project;
  const written = { tree, cwd, path, text: typeof content === 'string' ? content : '' };
  const templates = templatesOf(project).map((template) => template.fitTo?.(written) ?? template);
  const setting = {
    templates,
    expected: templates.filter(({ name }) => expected.includes(name)),
    around: around?.workspace,
    isMember: around?.files.has(path) ?? false,
    tree,
  };
  const graphFrom = (text: string | ReadProblem): Graph =>
    graphOf({ ...project, tree: { ...tree, read: () => text } }, true, (reader) =>
      loneHandoffWorkspace(reader.markdown(path), setting),
    ) as Graph;
  const graph = graphFrom(content);
  if (holdsHandoff(graph) || !mayBeFenced || typeof content !== 'string') return graph;
  const inner = graphFrom(unfenced(parser.parse(path, content), content));
  return holdsHandoff(inner) ? inner : graph;
}

function judgeHandoffs(project: Project, graph: Graph): Run {
  const path = graph.workspace.root;
  // The rest of the workspace is there to be looked up, and is not what was asked about.
  const { workspaces, findings: all } = judge(project, [graph], { rules, select: concernsHandoffs });
  const findings = all.filter(({ file }) => file === relativePath(project.cwd, path));
  const handoffs = graph.workspace.handoffs.filter(({ headless, block }) => !headless && block.file === path).length;
  const summaries = workspaces.map((workspace) => ({ ...workspace, counts: {}, handoffs }));
  return {
    project,
    graphs: [graph],
    result: { version: 1, workspaces: summaries, findings, summary: summarize(findings) },
  };
}

/** Checks the handoffs of one file or message. `templateName` says which one it must hold. */
export async function checkHandoff(project: Project, source: HandoffSource, templateName?: string): Promise<Run> {
  const { tree, cwd } = project;
  expectOneOf(
    'template',
    templateName,
    templatesOf(project).map(({ name }) => name),
  );
  const path = absolutePath(cwd, 'file' in source ? source.file : MESSAGE_NAME);
  if ('file' in source && tree.kindOf(path) !== 'file') throw noSuch('file', source.file);
  const content = 'file' in source ? tree.read(path) : source.message;
  const around = workspaceAround(project, path, 'message' in source);
  const expected = templateName === undefined ? [] : [templateName];
  return judgeHandoffs(project, readHandoffs(project, { path, content, expected, around, mayBeFenced: true }));
}

/** Checks an agent's message, which must hold one of the `expected` templates. With none, it need hold no handoff. */
export function checkMessage(project: Project, content: string, expected: readonly string[]): Run | undefined {
  const path = absolutePath(project.cwd, MESSAGE_NAME);
  const { blocks, problem } = project.parser.parse(path, content);
  // Beside prose, a fenced handoff that nobody asked for is an example.
  const mayBeFenced = expected.length > 0 || blocks.every(({ type }) => type === 'fence');
  const reading = { path, content, expected, mayBeFenced };
  if (expected.length === 0 && (problem || !holdsHandoff(readHandoffs(project, reading)))) return undefined;
  return judgeHandoffs(project, readHandoffs(project, { ...reading, around: workspaceAround(project, path, true) }));
}
