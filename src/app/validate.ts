// The framework's validate-* scripts, each a selection of rules and of what a gate would ask for.

import { A_TASK, TEST_CASES } from '../dialects/agent-teams/documents.js';
import { hasIdSystem } from '../dialects/agent-teams/grade.js';
import {
  PRESENCE_RULES,
  SCRIPTS,
  type Script,
  type ScriptName,
  WORKSPACE_RULES,
} from '../dialects/agent-teams/scripts.js';
import { TASKING_PHASE } from '../dialects/agent-teams/unfinished.js';
import { buildGraph } from '../graph/build.js';
import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { Finding } from '../model/result.js';
import type { DocumentNotes } from '../model/workspace.js';
import { checkGraphs, type Run, withFindings } from './check.js';
import { loadTeamGraph, teamFolderOf } from './team-workspace.js';

/** The workspace in a script's ROOT: its `.team/`, or ROOT itself. `phase` makes it a gate. */
function loadScriptRoot(project: Project, root: string, phase: number): Graph | undefined {
  const gated = { ...project, settings: { ...project.settings, phase } };
  return loadTeamGraph(gated, teamFolderOf(project.cwd, root)) ?? loadTeamGraph(gated, absolutePath(project.cwd, root));
}

function missingFor(graph: Graph, scripts: readonly Script[]): DocumentNotes['missing'] {
  const { missing } = graph.workspace.notes;
  const needed = missing.filter(({ name }) => scripts.some(({ documents }) => documents.some((each) => each === name)));
  const lacksCases = scripts.includes(SCRIPTS.testcases) && graph.withRole('test').length === 0;
  const isExplained =
    needed.some(({ name }) => name === 'testcases.md') ||
    [...graph.files.values()].some(({ path, problem }) => problem && graph.nameOf(path) === 'testcases.md');
  return lacksCases && !isExplained ? [...needed, { name: TEST_CASES, phase: TASKING_PHASE }] : needed;
}

/** The same workspace, asked only for what the scripts ask. */
function narrowed(graph: Graph, scripts: readonly Script[], isSmall: boolean): Graph {
  const { workspace } = graph;
  const taskFiles = new Set(graph.ofKind('TASK').map(({ block }) => block.file));
  const outsideTasks = ({ file }: { file: string }): boolean =>
    !taskFiles.has(file) || !graph.nameOf(file).includes('/');
  const hasCases = graph.withRole('test').length > 0;
  const notes: DocumentNotes = {
    ...workspace.notes,
    missing: isSmall ? workspace.notes.missing.filter(({ name }) => name === A_TASK) : missingFor(graph, scripts),
    placeholders: workspace.notes.placeholders.filter(outsideTasks),
    openQuestions: workspace.notes.openQuestions.filter(outsideTasks),
  };
  const expectations = workspace.expectations.filter(
    ({ from, to }) => scripts.some(({ covers }) => covers.includes(from)) && (to !== 'TC' || hasCases),
  );
  return buildGraph({ ...workspace, notes, expectations }, graph.files, true);
}

function concerns({ rules, subject, documents }: Script, graph: Graph, cwd: string): (finding: Finding) => boolean {
  const homes = new Set(graph.ofKind(subject ?? '').map(({ span }) => span.file));
  const ownNames = [...documents, graph.kind(subject ?? '')?.home];
  return ({ rule, file }) => {
    if (!rules.includes(rule)) return false;
    const path = absolutePath(cwd, file);
    return (
      !subject ||
      WORKSPACE_RULES.includes(rule) ||
      homes.has(path) ||
      ownNames.includes(graph.nameOf(path).toLowerCase())
    );
  };
}

/** Runs some of the scripts as one check. Undefined when `root` holds no workspace. */
export async function runScripts(
  project: Project,
  root: string,
  names: readonly ScriptName[],
): Promise<Run | undefined> {
  const asked = names.map((name) => SCRIPTS[name]);
  const atPhase = loadScriptRoot(project, root, Math.max(...asked.map(({ phase }) => phase)));
  if (!atPhase) return undefined;
  // The spec's script also judges AC→TC, once there are test cases.
  const hasLaterWork = atPhase.phase < TASKING_PHASE && atPhase.withRole('test').length > 0;
  const whole = (hasLaterWork && loadScriptRoot(project, root, TASKING_PHASE)) || atPhase;
  const grade = whole.workspace.grade?.value ?? 'M';
  const scripts = asked.filter((script) => (script.grade ?? grade) === grade);
  const isSmall = !hasIdSystem(grade);
  const graph = narrowed(whole, scripts, isSmall);
  const selected = isSmall ? PRESENCE_RULES : scripts.flatMap(({ rules }) => rules);
  const run = await checkGraphs(project, [graph], { select: ({ name }) => selected.includes(name) });
  const tests = scripts.map((script) => concerns(script, graph, project.cwd));
  const findings = run.result.findings.filter((finding) => isSmall || tests.some((test) => test(finding)));
  return withFindings(run, findings);
}

/** The whole gate, for a phase that has no script. */
export async function runGate(project: Project, root: string, phase: number): Promise<Run | undefined> {
  const graph = loadScriptRoot(project, root, phase);
  return graph && checkGraphs(project, [graph]);
}
