// An entry under `dialects:`, as people write it.

import type { DefinitionForm } from '../model/custom-dialect.js';
import type { Role } from '../model/workspace.js';
import type { OneOrMore, Scalar } from './one-or-more.js';

/** By the label of a field, the words of which it must hold one. */
export type WrittenValues = Record<string, OneOrMore<Scalar>>;

export interface WrittenKind {
  pattern?: string;
  in?: OneOrMore;
  role?: Role;
  gapless?: boolean;
  nonFunctional?: boolean;
  serves?: OneOrMore;
  form?: DefinitionForm;
  after?: OneOrMore;
  leaveOut?: WrittenValues;
  heading?: OneOrMore;
  position?: boolean | OneOrMore;
  under?: string;
  id?: string;
  outline?: boolean;
  inTextUnder?: OneOrMore;
  citedAfter?: OneOrMore;
  fields?: Record<string, OneOrMore>;
}

export interface WrittenTemplate {
  title: string;
  required?: string[];
  optional?: string[];
  values?: Record<string, string[]>;
}

export interface WrittenDialect {
  /** It and `kinds` are required, unless `like` gives them. */
  name?: string;
  like?: 'openfasttrace' | 'doorstop' | 'tracey';
  workspace?: string;
  files?: OneOrMore;
  kinds?: Record<string, WrittenKind>;
  coverage?: Record<string, number | { threshold?: number; phase?: number; where?: WrittenValues } | null>;
  matrix?: { files?: OneOrMore; declares?: boolean };
  linkLabels?: OneOrMore;
  forwarding?: boolean;
  mentions?: boolean;
  skipBetween?: [string, string];
  otherFeatures?: boolean;
  dependsInText?: boolean;
  templates?: Record<string, WrittenTemplate>;
}
