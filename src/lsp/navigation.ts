import type { Location } from 'vscode-languageserver';
import type { Graph } from '../model/graph.js';
import { compareSpans } from '../model/span.js';
import type { Subject } from './cursor.js';
import type { Uris } from './places.js';

export function definitionsOf(graph: Graph, { items }: Subject, uris: Uris): Location[] {
  return items.map(({ span }) => uris.locationOf(graph, span));
}

/** A range that takes the item in without writing it is a reference too. */
export function referencesTo(graph: Graph, { items }: Subject, withDefinition: boolean, uris: Uris): Location[] {
  const places = items.flatMap((item) => [...(withDefinition ? [item] : []), ...graph.linksTo(item)]);
  const spans = new Map(places.map(({ span }) => [`${span.file} ${span.start} ${span.end}`, span]));
  return [...spans.values()].sort(compareSpans).map((span) => uris.locationOf(graph, span));
}
