import { Chalk, type ChalkInstance } from 'chalk';
import type { Severity } from '../model/result.js';

export type Style = ChalkInstance;

export function styleFor(colour: boolean): Style {
  return new Chalk({ level: colour ? 1 : 0 });
}

export function severityStyle(style: Style, severity: Severity): Style {
  return { error: style.red, warning: style.yellow, note: style.cyan }[severity].bold;
}

export function verdictMark(style: Style, passed: boolean): string {
  return passed ? style.green.bold('PASS') : style.red.bold('FAIL');
}
