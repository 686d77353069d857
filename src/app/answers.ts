// The questions that the command line and the MCP server both answer. Each gives the text to print.

import { roleOf } from '../graph/chain.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { toJson } from '../report/json.js';
import { contextMarkdown } from '../views/context-markdown.js';
import { nextTasks, nextText } from '../views/next.js';
import { statusText } from '../views/status.js';
import { traceText } from '../views/trace.js';
import { traceOf } from '../views/trace-data.js';
import { checkGraphs, type Run, surveyByScope } from './check.js';
import { contextOf } from './context.js';
import { findItems } from './find-items.js';
import { loadOrInferGraphs } from './load-graphs.js';
import { statusOf } from './status.js';
import { SHOWN_ONLY } from './survey-source.js';
import { withBaseline } from './with-baseline.js';

export interface Question {
  /** As the user gave them. */
  paths: readonly string[];
  /** Any but `json` is the form for people. */
  format?: string;
  colour?: boolean;
  results?: readonly string[];
  baseline?: string;
}

async function checkWithTests(project: Project, graphs: readonly Graph[], question: Question): Promise<Run> {
  const { results, baseline } = question;
  await surveyByScope(project, graphs, { results, evidence: true });
  return (await withBaseline(await checkGraphs(project, graphs), baseline)).run;
}

export async function answerNext(project: Project, { paths, format, colour = false }: Question): Promise<string> {
  const next = nextTasks(await loadOrInferGraphs(project, paths), project.cwd);
  return format === 'json' ? toJson(next) : nextText(next, project.settings.lang, colour);
}

export async function answerStatus(project: Project, question: Question): Promise<string> {
  const { paths, format, colour = false } = question;
  const status = statusOf(await checkWithTests(project, await loadOrInferGraphs(project, paths), question));
  return format === 'json' ? toJson(status) : statusText(status, project.settings.lang, colour);
}

export async function answerContext(project: Project, id: string, question: Question): Promise<string> {
  const { cwd, settings } = project;
  const { graph, items } = findItems(project, id, await loadOrInferGraphs(project, question.paths));
  const { result } = await checkWithTests(project, [graph], question);
  // Where a task and a criterion share a number, the task is the likelier to be meant.
  const isTask = (item: Item): number => Number(roleOf(graph, item) === 'task');
  const contexts = items
    .toSorted((a, b) => isTask(b) - isTask(a))
    .map((item) => contextOf(graph, item, result.findings, cwd));
  return question.format === 'json'
    ? toJson({ version: 1, workspace: relativePath(cwd, graph.workspace.root), items: contexts })
    : contexts.map((context) => contextMarkdown(context, settings.lang)).join('\n');
}

export async function answerTrace(project: Project, id: string, question: Question): Promise<string> {
  const { paths, format, results, colour = false } = question;
  const { cwd, settings } = project;
  const { graph, items } = findItems(project, id, await loadOrInferGraphs(project, paths));
  await surveyByScope(project, [graph], { ...SHOWN_ONLY, results });
  const traces = traceOf(graph, items, cwd, settings.lang);
  return format === 'json'
    ? toJson({ version: 1, workspace: relativePath(cwd, graph.workspace.root), items: traces })
    : traceText(traces, settings.lang, colour);
}
