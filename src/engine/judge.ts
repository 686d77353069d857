import { summaryOf } from '../graph/summary.js';
import { testRunOf } from '../graph/test-figures.js';
import type { Graph } from '../model/graph.js';
import { type Project, projectOf } from '../model/project.js';
import { type CheckResult, type Finding, summarize } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';
import { unusedDirectives } from './facts.js';
import { findingsOf, type Raised } from './findings.js';
import { type Habits, warnOnceOfEach } from './habits.js';
import { applies } from './severity.js';
import { Suppressions } from './suppressions.js';

export type TeamRules = ReadonlyMap<Config, readonly Rule[]>;

export interface RuleSet {
  /** Every rule there is, so that a suppression of one that is left out is still valid. */
  rules: readonly Rule[];
  /** Those that each configuration adds. */
  teamRules?: TeamRules;
  select?: (rule: Rule) => boolean;
}

function judgeWorkspace(
  project: Project,
  graph: Graph,
  { rules: builtIn, teamRules, select }: RuleSet,
  habits: Habits,
): Finding[] {
  const { config } = project.settings;
  const rules = teamRules ? [...builtIn, ...(teamRules.get(config) ?? [])] : builtIn;
  const suppressions = new Suppressions(
    graph,
    rules.map(({ name }) => name),
  );
  const raised: Raised[] = [];
  const run = (rule: Rule): void => {
    for (const problem of rule.check(graph, { ...rule.options, ...config.rules[rule.name]?.options })) {
      if (!suppressions.silences(rule.name, problem.span)) raised.push({ rule, problem });
    }
  };
  const active = rules.filter((rule) => (select?.(rule) ?? true) && applies(rule, graph, config));
  const early = active.filter((rule) => !rule.runsLast);
  early.forEach(run);
  const complete = early.filter((rule) => !rule.isPartial?.(graph)).map(({ name }) => name);
  graph.workspace.facts.provide(unusedDirectives, () => suppressions.unused(new Set(complete)));
  active.filter((rule) => rule.runsLast).forEach(run);
  return findingsOf(raised, graph, project, habits);
}

export function judge(project: Project, graphs: readonly Graph[], ruleSet: RuleSet): CheckResult {
  const habits: Habits = new Map();
  const findings = graphs.flatMap((graph) =>
    judgeWorkspace(projectOf(project, graph.workspace), graph, ruleSet, habits),
  );
  warnOnceOfEach(habits);
  const workspaces = graphs.map((graph) => summaryOf(graph, project.cwd));
  const testRun = testRunOf(graphs, project.cwd);
  return { version: 1, workspaces, findings, summary: summarize(findings), ...(testRun && { testRun }) };
}

export function passes({ summary }: CheckResult, maxWarnings: number = Number.POSITIVE_INFINITY): boolean {
  return summary.errors === 0 && summary.warnings <= maxWarnings;
}
