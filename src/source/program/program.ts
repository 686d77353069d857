import type { CodeFile } from '../code-files.js';
import type { CodePlace } from '../evidence/facts.js';
import type { Call } from '../syntax/tree.js';
import type { Modules } from './modules.js';
import type { Annotation, Arguments, Closure, CodeScope, Trial, Value } from './values.js';

/** A call, with its parts evaluated. A Python decorator is a call whose last argument is what it decorates. */
export interface Site extends Annotation {
  receiver: Value | undefined;
  callee: Value;
  file: CodeFile;
  result: Call['result'];
  decorates?: boolean;
}

/** What a framework may ask of the interpreter. */
export interface Program {
  readonly modules: Modules;
  /** The trial that is being run, if any. */
  readonly trial: Trial | undefined;
  invoke(closure: Closure, args: readonly Value[], named?: Arguments['named']): Value;
  /** Go's methods of that name, on any type. */
  methodsNamed(name: string): readonly Closure[];
}

/** Gives meaning to the calls and classes that the project does not define itself. */
export interface Framework {
  /** Undefined for a call that is not this framework's. */
  call?(site: Site): Value | undefined;
  defined?(type: CodeScope, place: CodePlace): void;
  assigned?(name: string, value: Value, scope: CodeScope): void;
  /** It answers requests. It runs once all routes are declared, so neither it nor what it uses need be read. */
  isHandler?(closure: Closure): boolean;
  /** These values were passed to a function that was not followed. */
  lost?(args: readonly Value[], closure: Closure): void;
  finish?(): void;
}
