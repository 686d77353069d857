import type { Location } from 'vscode-languageserver';
import { compareSpans } from '../model/span.js';
import type { Meant } from './cursor.js';
import type { Uris } from './places.js';

export function definitionsOf(meant: readonly Meant[], uris: Uris): Location[] {
  return meant.map(({ graph, item }) => uris.locationOf(graph, item.span));
}

/** A range that takes the item in without writing it is a reference too. */
export function referencesTo(meant: readonly Meant[], withDefinition: boolean, uris: Uris): Location[] {
  const places = meant.flatMap(({ graph, item }) =>
    [...(withDefinition ? [item] : []), ...graph.linksTo(item)].map(({ span }) => ({ graph, span })),
  );
  const distinct = new Map(places.map((place) => [`${place.span.file} ${place.span.start} ${place.span.end}`, place]));
  return [...distinct.values()]
    .sort((a, b) => compareSpans(a.span, b.span))
    .map(({ graph, span }) => uris.locationOf(graph, span));
}
