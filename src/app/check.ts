import { rules } from '../../rules/index.generated.js';
import { judge } from '../engine/judge.js';
import type { Graph } from '../model/graph.js';
import type { Project } from '../model/project.js';
import type { CheckResult } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import { surveySource } from './survey-source.js';

/** A finished check, with what its reports need. */
export interface Run {
  project: Project;
  graphs: readonly Graph[];
  result: CheckResult;
}

export interface CheckRequest {
  /** Runs only these rules. */
  select?: (rule: Rule) => boolean;
  /** Patterns of JUnit XML files. */
  results?: readonly string[];
}

export async function checkGraphs(
  project: Project,
  graphs: readonly Graph[],
  request: CheckRequest = {},
): Promise<Run> {
  await surveySource(project, graphs, request);
  return { project, graphs, result: judge(project, graphs, { rules, select: request.select }) };
}
