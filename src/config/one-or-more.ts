// Where a configuration takes a list, one value may stand alone.
import type { KeyPath } from '../yaml/parse.js';

export type OneOrMore<Value = string> = Value | Value[];
export type Scalar = string | number | boolean;

export function listOf<Value>(written: OneOrMore<Value> | null | undefined): Value[] {
  return Array.isArray(written) ? written : written === undefined || written === null ? [] : [written];
}

/** The path of one of the values that are written at `path`. */
export function entryPath(path: KeyPath, written: unknown, index: number): KeyPath {
  return Array.isArray(written) ? [...path, index] : path;
}
