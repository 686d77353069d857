import type { CustomDialectSpec } from './custom-dialect.js';
import type { Language } from './language.js';
import type { Severity } from './result.js';
import type { RuleOptions } from './rule.js';
import type { Grade } from './workspace.js';

export interface RuleSetting {
  severity?: Severity | 'off';
  options?: RuleOptions;
}

/** A configuration file, validated, with its defaults. */
export interface Config {
  /** The folder that its paths and patterns start from. */
  folder: string;
  lang: Language;
  grade?: Grade;
  isIgnored(path: string): boolean;
  rules: Readonly<Record<string, RuleSetting>>;
  /** By grade or dialect name, then by link (`AC->TC`). */
  thresholds: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Absolute folders that hold the source and its tests; empty means the workspace's project. */
  sourceRoots: readonly string[];
  dialects: readonly CustomDialectSpec[];
  /** The handoff template that each agent type must end with, or several of which any will do. */
  agentTemplates: Readonly<Record<string, string | readonly string[]>>;
}

/** What a run was asked for, beside its paths. */
export interface Settings {
  config: Config;
  lang: Language;
  grade?: Grade;
  phase?: number;
}
