// How each feature stands.

import { roleOf } from '../graph/chain.js';
import { isFinished } from '../graph/progress.js';
import { summaryOf } from '../graph/summary.js';
import { groupBy, sum } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { ancestorsOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { type CoverageFigure, summarize, type WorkspaceSummary } from '../model/result.js';
import type { Share } from '../model/share.js';
import { isProof } from '../model/workspace.js';
import { hasUnplannedWork } from '../roles/status.js';
import { evidence } from '../source/evidence/facts.js';
import type { Standing, Status, WorkspaceStatus } from '../views/status.js';
import type { Run } from './check.js';

function added(shares: readonly Share[]): Share {
  return { covered: sum(shares, ({ covered }) => covered), total: sum(shares, ({ total }) => total) };
}

const isGoal = (graph: Graph, kind: string): boolean => roleOf(graph, { kind }) === 'goal';

/** The first link from each kind of goal. Those that the format only reports count where it asks for none. */
function mainLinks(graph: Graph, { coverage }: WorkspaceSummary): CoverageFigure[] {
  const fromGoals = coverage.filter(({ from, to }) => isGoal(graph, from) && !isProof(graph.workspace, to));
  const asked = fromGoals.filter(({ from, to, threshold }) =>
    graph.coverage.some(
      ({ expectation: each }) => each.from === from && each.to === to && (threshold || each.uncovered !== 'figure'),
    ),
  );
  return [...groupBy(asked.length > 0 ? asked : fromGoals, ({ from }) => from).values()].flatMap(
    ([first]) => first ?? [],
  );
}

/** For each kind of goal, its coverage by tests where that is measured, and else its figures of test status. */
function testedOf(graph: Graph, { coverage, tests = [] }: WorkspaceSummary): Share {
  const hasResults = graph.workspace.facts.get(evidence)?.hasResults;
  const measured = coverage.filter(({ to }) => to === 'test' && isProof(graph.workspace, to));
  const shares = tests
    .filter(({ kind }) => isGoal(graph, kind))
    .map(
      ({ kind, passed, failed, skipped, written, absent }) =>
        measured.find(({ from }) => from === kind) ?? {
          covered: passed.length + (hasResults ? 0 : written.length),
          total: sum([passed, failed, skipped, written, absent], ({ length }) => length),
        },
    );
  return added(shares);
}

/** Its format archives finished work, and this is not there yet. Goals that await their tasks are work to come. */
function awaitsArchive(project: Project, graph: Graph): boolean {
  const { root, dialect } = graph.workspace;
  const isArchive = project.scopeOf(root).dialects.find(({ name }) => name === dialect)?.isArchive;
  const isPlanned = graph.coverage.every(
    ({ expectation: { to }, missing, total }) =>
      roleOf(graph, { kind: to }) !== 'task' || [0, total].includes(missing.length),
  );
  return isArchive !== undefined && !ancestorsOf(root).some(isArchive) && isPlanned;
}

function totalsOf(all: readonly Standing[]): Standing {
  return {
    tasks: {
      done: sum(all, ({ tasks }) => tasks.done),
      total: sum(all, ({ tasks }) => tasks.total),
      optional: sum(all, ({ tasks }) => tasks.optional),
    },
    requirements: added(all.map(({ requirements }) => requirements)),
    tested: added(all.map(({ tested }) => tested)),
    findings: {
      errors: sum(all, ({ findings }) => findings.errors),
      warnings: sum(all, ({ findings }) => findings.warnings),
      notes: sum(all, ({ findings }) => findings.notes),
    },
  };
}

function worstFirst(a: Standing, b: Standing): number {
  const faults = ({ findings, requirements, tasks }: Standing): number[] => [
    findings.errors,
    findings.warnings,
    requirements.total - requirements.covered,
    tasks.total - tasks.done - tasks.optional,
  ];
  const ofA = faults(a);
  return (
    faults(b)
      .map((count, index) => count - (ofA[index] as number))
      .find(Boolean) ?? 0
  );
}

/** The run must have surveyed the tests. */
export function statusOf({ project, graphs, result }: Run): Status {
  const findings = groupBy(result.findings, ({ workspace }) => workspace);
  const workspaces = graphs.map((graph): WorkspaceStatus => {
    const summary = summaryOf(graph, project.cwd);
    const { root, dialect, coverage } = summary;
    const all = graph.withRole('task');
    const open = all.filter((task) => !isFinished(graph, task));
    const finished =
      !graph.workspace.facts.get(hasUnplannedWork) &&
      all.length > open.length &&
      open.every(({ optional }) => optional);
    const links = mainLinks(graph, summary);
    // Two dialects may read one root, whose findings then count once.
    const own = findings.get(root) ?? [];
    findings.delete(root);
    return {
      root,
      dialect,
      tasks: {
        done: all.length - open.length,
        total: all.length,
        optional: open.filter(({ optional }) => optional).length,
      },
      requirements: { ...added(links), links: links.map(({ from, to }) => `${from}->${to}`) },
      tested: testedOf(graph, summary),
      findings: summarize(own),
      finished,
      toArchive: finished && awaitsArchive(project, graph),
      coverage,
    };
  });
  return { version: 1, workspaces: workspaces.sort(worstFirst), totals: totalsOf(workspaces) };
}
