import type { CodePlace } from '../evidence/facts.js';
import { type Annotation, type Closure, Scope, type Value } from '../program/values.js';

export interface Controller {
  type: Scope;
  place: CodePlace;
}

function classesOf(type: Scope): Scope[] {
  return type.lineage().filter((each) => each instanceof Scope);
}

/** A class's annotation of that name, or the nearest that it inherits. */
export function annotationOf(type: Scope, name: RegExp): Annotation | undefined {
  return classesOf(type)
    .flatMap(({ annotations }) => annotations)
    .find((annotation) => name.test(annotation.name));
}

/** The methods of a class and of all that it inherits from, overloads included. */
export function methodsOf(type: Scope): Closure[] {
  return classesOf(type).flatMap(({ methods }) => methods);
}

/** All that these classes inherit from. */
export function basesOf(controllers: readonly Controller[]): Set<Value> {
  return new Set(controllers.flatMap(({ type }) => type.lineage().slice(1)));
}
