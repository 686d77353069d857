import type { Graph } from '../model/graph.js';
import type { Severity } from '../model/result.js';
import type { Message, Rule } from '../model/rule.js';
import type { Config } from '../model/settings.js';

const ORDER: readonly (Severity | 'off')[] = ['off', 'note', 'warning', 'error'];

export function applies(rule: Rule, graph: Graph, config: Config): boolean {
  if ((config.rules[rule.name]?.severity ?? graph.workspace.severities?.[rule.name]) === 'off') return false;
  return graph.phase >= (rule.fromPhase ?? 1) && (!rule.needs || graph.workspace.facts.get(rule.needs) !== undefined);
}

/** Configuration decides outright. Otherwise the message's or the rule's default holds, up to the dialect's ceiling. */
export function severityOf(rule: Rule, message: Message, graph: Graph, config: Config): Severity {
  const configured = config.rules[rule.name]?.severity;
  if (configured && configured !== 'off') return configured;
  const stated = message.severity ?? rule.severity;
  const usual = stated !== 'gate' ? stated : graph.gated ? 'error' : 'warning';
  const ceiling = graph.workspace.severities?.[rule.name] ?? 'error';
  return ceiling !== 'off' && ORDER.indexOf(ceiling) < ORDER.indexOf(usual) ? ceiling : usual;
}
