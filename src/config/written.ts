// A configuration file's value, once it fits the schema.

import type { Language, Localized } from '../model/language.js';
import type { DefaultSeverity, Severity } from '../model/result.js';
import type { RuleOptions } from '../model/rule.js';
import type { Config } from '../model/settings.js';
import type { Grade, Role } from '../model/workspace.js';
import type { OneOrMore, Scalar } from './one-or-more.js';
import type { WrittenDialect, WrittenValues } from './written-dialect.js';

type Level = Severity | 'off';

export interface WrittenSelector {
  role?: OneOrMore<Role>;
  kind?: OneOrMore;
  dialect?: OneOrMore;
  where?: WrittenValues;
}

export interface WrittenHouseRule {
  name: string;
  for?: WrittenSelector;
  except?: OneOrMore<WrittenSelector>;
  require?: {
    field?: OneOrMore;
    matches?: string;
    oneOf?: OneOrMore<Scalar>;
    links?: { to: string; min?: number; max?: number };
  };
  forbid?: { field?: OneOrMore; matches?: string; words?: OneOrMore<Scalar> };
  severity?: DefaultSeverity;
  message?: string | Partial<Localized>;
}

export interface WrittenConfig {
  extends?: OneOrMore | null;
  plugins?: OneOrMore | null;
  lang?: Language;
  grade?: Grade;
  ignore?: string[] | null;
  sourceRoots?: string[] | null;
  rules?: Record<string, Level | [Level, RuleOptions?]> | null;
  thresholds?: Record<string, Record<string, number>> | null;
  agentTemplates?: Config['agentTemplates'] | null;
  dialects?: WrittenDialect[] | null;
  houseRules?: WrittenHouseRule[] | null;
}
