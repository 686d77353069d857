import { createHash } from 'node:crypto';
import { placeOf } from '../graph/places.js';
import type { Graph } from '../model/graph.js';
import { fill } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { Finding } from '../model/result.js';
import type { Message, Problem, Rule } from '../model/rule.js';
import { compareSpans, compareText, type Span } from '../model/span.js';
import { leavesFileUnread } from './baseline/unread.js';
import type { Habits } from './habits.js';
import { severityOf } from './severity.js';

export interface Raised {
  rule: Rule;
  problem: Problem;
}

const RELATED_KEPT = 100;
const CONTEXT = 80;

/** The text at a span's start, within its line and without blanks, which formatters move. */
function wordsAt(graph: Graph, { file, start }: Span): string {
  const source = graph.files.get(file);
  if (!source) return '';
  const line = source.lines.rangeOf(source.lines.lineAt(start));
  const near = source.text.slice(Math.max(line.start, start - CONTEXT), Math.min(line.end, start + CONTEXT));
  return near.replace(/\s/g, '');
}

/**
 * Stored baselines hold fingerprints, so what goes into one, message keys included, must never change.
 * Problems that are alike in all of it are told apart by their order.
 */
function fingerprintOf({ rule, problem }: Raised, graph: Graph, root: string, seen: Map<string, number>): string {
  const ofWorkspace = problem.ofWorkspace || problem.span === graph.workspace.anchor;
  const file = relativePath(root, ofWorkspace ? graph.workspace.root : problem.span.file);
  // With nothing else to go by, a new problem would take the fingerprint of a mended one.
  const isNameless = !ofWorkspace && problem.id === undefined && problem.size === undefined;
  const detail = problem.identity ?? (isNameless ? wordsAt(graph, problem.span) : '');
  const key = rule.messages[problem.message]?.splitFrom ?? problem.message;
  const identity = [rule.name, key, file, problem.id ?? '', detail].join('\0');
  const occurrence = seen.get(identity) ?? 0;
  seen.set(identity, occurrence + 1);
  return createHash('sha256').update(`${identity}\0${occurrence}`).digest('hex').slice(0, 32);
}

/** Words, places and fingerprints for what the rules raised in one workspace, in reading order. Adds to `habits`. */
export function findingsOf(
  raised: Raised[],
  graph: Graph,
  { cwd, root, settings }: Project,
  habits: Habits,
): Finding[] {
  const { lang, config } = settings;
  const workspace = relativePath(cwd, graph.workspace.root);
  const seen = new Map<string, number>();
  raised.sort((a, b) => compareSpans(a.problem.span, b.problem.span) || compareText(a.rule.name, b.rule.name));
  const findings = raised.map((entry): Finding => {
    const { rule, problem } = entry;
    const message = rule.messages[problem.message] as Message;
    const values = { id: problem.id ?? '', ...problem.data };
    const related = (problem.related ?? []).slice(0, RELATED_KEPT);
    return {
      rule: rule.name,
      severity: severityOf(rule, problem.severity ?? message.severity, graph, config),
      ...(problem.id === undefined ? {} : { id: problem.id }),
      message: fill(message[lang][0], values, lang),
      help: fill(message[lang][1], values, lang),
      ...placeOf(graph, problem.span, cwd),
      related: related.map(({ span, label }) => ({ message: label[lang], ...placeOf(graph, span, cwd) })),
      fingerprint: fingerprintOf(entry, graph, root, seen),
      ...(problem.folds && {
        folds: problem.folds.map((each) => fingerprintOf({ rule, problem: each }, graph, root, new Map())),
      }),
      ...(problem.size === undefined ? {} : { size: problem.size }),
      ...(leavesFileUnread(rule.name, problem.message) && { unread: true }),
      workspace,
      ...(problem.fix && {
        fix: problem.fix.map((edit) => ({ ...placeOf(graph, edit, cwd), replacement: edit.replacement })),
      }),
    };
  });
  for (const [index, { rule, problem }] of raised.entries())
    if (problem.habit !== undefined && !graph.gated && !config.rules[rule.name]?.severity)
      habits.set(findings[index] as Finding, {
        name: `${problem.isProjectHabit ? '' : graph.workspace.root} ${problem.habit}`,
        lang,
      });
  return findings;
}
