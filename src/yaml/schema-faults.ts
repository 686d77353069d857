import type { ErrorObject, ValidateFunction } from 'ajv';
import { nearest } from '../model/nearest.js';
import type { KeyPath } from './parse.js';

export interface SchemaFault {
  /** Ends in the key that is unknown or missing, or whose value is wrong. */
  path: KeyPath;
  fault: 'unknownKey' | 'missingKey' | 'notAllowed' | 'invalid';
  value: unknown;
  /** The valid keys or values, where they are a set. */
  allowed: readonly string[];
  nearest?: string;
  /** ajv's own words, such as "must be integer". */
  detail: string;
}

function faultOf(error: ErrorObject): SchemaFault {
  const path = error.instancePath
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
  const base = { path, value: error.data, allowed: [], detail: error.message ?? '' };
  if (error.keyword === 'required')
    return { ...base, fault: 'missingKey', path: [...path, error.params.missingProperty] };
  if (error.keyword === 'additionalProperties') {
    const key: string = error.params.additionalProperty;
    const allowed = Object.keys(error.parentSchema?.properties ?? {});
    return { ...base, fault: 'unknownKey', path: [...path, key], allowed, nearest: nearest(key, allowed) };
  }
  if (error.keyword !== 'enum' && error.keyword !== 'const') return { ...base, fault: 'invalid' };
  const values: unknown[] = error.params.allowedValues ?? [error.params.allowedValue];
  const allowed = values.filter((value) => value !== null).map(String);
  return { ...base, fault: 'notAllowed', allowed, nearest: nearest(String(error.data), allowed) };
}

/** What a precompiled schema finds wrong with a value: one fault a key. */
export function schemaFaults(validate: ValidateFunction, value: unknown): SchemaFault[] {
  if (validate(value)) return [];
  const byKey = new Map<string, SchemaFault>();
  for (const error of validate.errors ?? []) {
    // These only repeat that a branch failed; the branch's own error says why.
    if (error.keyword === 'if' || error.keyword === 'anyOf' || error.keyword === 'propertyNames') continue;
    const fault = faultOf(error);
    const key = fault.path.join('\0');
    if (!byKey.has(key) || fault.fault === 'notAllowed') byKey.set(key, fault);
  }
  return [...byKey.values()];
}
