import type { Graph } from '../model/graph.js';
import type { Localized } from '../model/language.js';

/** An ID as a message says it. A bare number gets its kind's noun, since `2.1` may be a task or a criterion. */
export function spoken(graph: Graph, { kind, id }: { kind: string; id: string }): Localized {
  const noun = /^\d/.test(id) ? graph.kind(kind)?.noun : undefined;
  return noun ? { en: `${noun.en} ${id}`, zh: `${noun.zh} ${id}` } : { en: id, zh: id };
}
