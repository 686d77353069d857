import type { Fact } from './facts.js';
import type { Graph } from './graph.js';
import type { Localized, MessageValues } from './language.js';
import type { DefaultSeverity } from './result.js';
import type { Edit, Span } from './span.js';

/** In each language: what is wrong, and what to do. `{id}` and the problem's `data` are filled in. */
export interface Message extends Localized<readonly [text: string, help: string]> {
  /** Where this case is less, or more, certain than the rule's usual one. */
  severity?: DefaultSeverity;
  /** The message that this case was split from. Its key goes into the fingerprint, so that baselines still know it. */
  splitFrom?: string;
}

export interface Problem<Key extends string = string> {
  message: Key;
  span: Span;
  /** In place of its message's, where the same words are said with less certainty. */
  severity?: DefaultSeverity;
  id?: string;
  data?: MessageValues;
  /**
   * Tells this problem from the rule's others with the same message, file and ID, in its fingerprint.
   * It must not change when lines move.
   */
  identity?: string;
  /** For a fault that can grow and stay one problem: how large it is. A baseline holds it only up to that size. */
  size?: number;
  /** It is about the workspace, and `span` only shows a sample, so its file is left out of its fingerprint. */
  ofWorkspace?: boolean;
  related?: readonly { span: Span; label: Localized }[];
  /** Equal for problems that one habit causes. Outside a gate, several such warnings are one, and the rest notes. */
  habit?: string;
  /** The habit is the project's, so the problems of all its workspaces count together. */
  isProjectHabit?: boolean;
  /** The problems that it folds into one. A baseline that holds them all holds it. */
  folds?: readonly Problem<Key>[];
  /** Only edits that are safe to apply unseen. */
  fix?: readonly Edit[];
}

/** A default's type is the type that configuration must give. */
export type RuleOptions = Readonly<Record<string, number | string | boolean | readonly string[]>>;

export interface Rule<Key extends string = string, Options extends RuleOptions = RuleOptions> {
  name: string;
  summary: Localized;
  severity: DefaultSeverity;
  /** For a team's own rule, what `explain` prints. A built-in rule's page is a file beside it. */
  page?: string;
  /** The first phase in which the rule applies. */
  fromPhase?: number;
  /** The rule runs only where this fact is known. */
  needs?: Fact<unknown>;
  options?: Options;
  messages: Readonly<Record<Key, Message>>;
  /** Runs after the other rules, and sees in the `unusedDirectives` fact what they left unused. */
  runsLast?: boolean;
  /** Whether it had to pass over something, so that a suppression which silenced nothing may still be needed. */
  isPartial?(graph: Graph): boolean;
  check(graph: Graph, options: Options): Iterable<Problem<NoInfer<Key>>>;
}

export function defineRule<Key extends string, Options extends RuleOptions = Record<string, never>>(
  rule: Rule<Key, Options>,
): Rule {
  return rule;
}
