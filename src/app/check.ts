import { rules } from '../../rules/index.generated.js';
import { judge, type TeamRules } from '../engine/judge.js';
import type { ChangeSummary } from '../history/facts.js';
import type { Graph } from '../model/graph.js';
import { type Project, projectOf } from '../model/project.js';
import { type CheckResult, type Finding, summarize } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import { hasTeamRules } from '../model/settings.js';
import { groupedByScope } from './scopes.js';
import { surveyFiles } from './survey-files.js';
import { type SourceRequest, surveySource } from './survey-source.js';

/** A finished check, with what its reports need. */
export interface Run {
  project: Project;
  graphs: readonly Graph[];
  result: CheckResult;
  /** Only with `since`. */
  changes?: ChangeSummary;
  /** Only where a configuration has house rules or plugins. */
  teamRules?: TeamRules;
}

/** A run, and lines for people about it, such as what a baseline held back. */
export interface RemarkedRun {
  run: Run;
  remarks: string[];
}

export function withFindings(run: Run, findings: Finding[]): Run {
  return { ...run, result: { ...run.result, findings, summary: summarize(findings) } };
}

export interface CheckRequest {
  /** Runs only these rules. */
  select?: (rule: Rule) => boolean;
  /** Patterns of JUnit XML files. */
  results?: readonly string[];
  /** A branch, tag or commit to compare with. */
  since?: string;
  /** As the user gave them: where `since` looks for workspaces that are gone. */
  paths?: readonly string[];
  /** Of the files that finished work names, checks only those that it did not name in the last commit. */
  onlyUncommitted?: boolean;
  /** Goes on without a configuration's plugins. The caller must say that they did not run. */
  skipsPlugins?: boolean;
}

/** Workspaces under different configurations have different source roots and rules. */
export async function surveyByScope(project: Project, graphs: readonly Graph[], request: SourceRequest): Promise<void> {
  for (const [own, group] of groupedByScope(project, graphs)) await surveySource(own, group, request);
}

async function teamRulesFor(
  project: Project,
  graphs: readonly Graph[],
  { select, paths, skipsPlugins }: CheckRequest,
): Promise<TeamRules | undefined> {
  if (!graphs.some(({ workspace }) => hasTeamRules(projectOf(project, workspace).settings.config))) return undefined;
  // A hook or an editor gives no paths, and must not wait for a search of every workspace.
  return (await import('./team-rules.js')).prepareTeamRules(project, graphs, {
    select,
    skipsPlugins,
    findsIdle: paths !== undefined,
  });
}

export async function checkGraphs(
  project: Project,
  graphs: readonly Graph[],
  request: CheckRequest = {},
): Promise<Run> {
  const { since, paths } = request;
  const compared =
    since === undefined ? undefined : (await import('./since/compare.js')).compareSince(project, graphs, since, paths);
  const tests = compared && (await import('./since/tests.js'));
  await surveyByScope(project, graphs, { ...request, testsOf: (graph) => Boolean(tests?.changedToTest(graph).length) });
  const changes = compared && tests?.withTests(compared, graphs, project);
  await surveyFiles(project, graphs, { ...request, changes });
  const teamRules = await teamRulesFor(project, graphs, request);
  const result = judge(project, graphs, { rules, teamRules, select: request.select });
  return { project, graphs, changes, teamRules, result };
}
