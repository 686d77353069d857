import type { Graph } from '../model/graph.js';
import type { DefaultSeverity, Severity } from '../model/result.js';
import type { Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';

const ORDER: readonly DefaultSeverity[] = ['note', 'warning', 'gate', 'error'];

/** Whether a rule is switched on for a workspace, in its phase. */
export function isWanted(rule: Rule, graph: Graph, config: Config): boolean {
  const severity = config.rules[rule.name]?.severity ?? graph.workspace.severities?.[rule.name];
  return severity !== 'off' && graph.phase >= (rule.fromPhase ?? 1);
}

export function applies(rule: Rule, graph: Graph, config: Config): boolean {
  return isWanted(rule, graph, config) && (!rule.needs || graph.workspace.facts.get(rule.needs) !== undefined);
}

/** Configuration decides outright. Otherwise the dialect's severity stands for the rule's, and a case may be milder. */
function stated(rule: Rule, ofCase: DefaultSeverity | undefined, graph: Graph, config: Config): Severity {
  const configured = config.rules[rule.name]?.severity;
  if (configured && configured !== 'off') return configured;
  const own = graph.workspace.severities?.[rule.name];
  const level = ORDER.find((each) => each === own || each === ofCase) ?? rule.severity;
  const waitsForGate = level === 'gate' || (level === 'error' && graph.workspace.failsOnlyGates);
  return waitsForGate ? (graph.gated ? 'error' : 'warning') : level;
}

/** An error is always true, which nothing that rests on a guess can be. */
export function severityOf(rule: Rule, ofCase: DefaultSeverity | undefined, graph: Graph, config: Config): Severity {
  const severity = stated(rule, ofCase, graph, config);
  return severity === 'error' && graph.workspace.isGuess ? 'warning' : severity;
}
