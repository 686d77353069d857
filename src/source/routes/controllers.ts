import type { CodePlace } from '../evidence/facts.js';
import { type Annotation, type Closure, CodeScope, type Value } from '../program/values.js';

export interface Controller {
  type: CodeScope;
  place: CodePlace;
}

function classesOf(type: CodeScope): CodeScope[] {
  return type.lineage().filter((each) => each instanceof CodeScope);
}

/** A class's annotation of that name, or the nearest that it inherits. */
export function annotationOf(type: CodeScope, name: RegExp): Annotation | undefined {
  return classesOf(type)
    .flatMap(({ annotations }) => annotations)
    .find((annotation) => name.test(annotation.name));
}

/** The methods of a class and of all that it inherits from, overloads included. */
export function methodsOf(type: CodeScope): Closure[] {
  return classesOf(type).flatMap(({ methods }) => methods);
}

/** All that these classes inherit from. */
export function basesOf(controllers: readonly Controller[]): Set<Value> {
  return new Set(controllers.flatMap(({ type }) => type.lineage().slice(1)));
}
