import { groupBy } from '../model/collections.js';
import { COLOURS, type Diagram, INK } from './diagram.js';

/** Even in quotes, Mermaid acts on HTML, Markdown and the words `direction TB`. An entity code shows as plain text. */
const ACTIVE = /[!-'*+/:-@[-`{-~\u2060]|(?<=direction)\s|(?<=^\s*\d*|www)[-.]/g;
/** It finds line breaks, formulas and icons after it has decoded those, so an invisible joiner splits them. */
const ACTIVE_ONCE_DECODED = /\\(?=n)|\$(?=\$)|:(?=fa-)/g;

function escaped(text: string): string {
  return text.replace(ACTIVE_ONCE_DECODED, '$&\u2060').replace(ACTIVE, (character) => `#${character.charCodeAt(0)};`);
}

function statements({ boxes, arrows }: Diagram): string[] {
  return [
    ...boxes.map(({ name, lines, look }) => `${name}["${lines.map(escaped).join('<br>')}"]:::${look}`),
    ...arrows.map(({ from, to, waits }) => `${from} ${waits ? '-.->' : '-->'} ${to}`),
  ];
}

function subgraph(diagram: Diagram): string[] {
  const body = ['direction LR', ...statements(diagram)];
  return [`subgraph ${diagram.name}["${escaped(diagram.title)}"]`, ...body.map((line) => `  ${line}`), 'end'];
}

export function graphMermaid(diagrams: readonly Diagram[]): string {
  const looks = groupBy(
    diagrams.flatMap(({ boxes }) => boxes),
    ({ look }) => look,
  ).keys();
  const lines = [
    ...diagrams.flatMap(diagrams.length === 1 ? statements : subgraph),
    ...[...looks].map(
      (look) => `classDef ${look} fill:${COLOURS[look].fill},stroke:${COLOURS[look].stroke},color:${INK}`,
    ),
  ];
  return `flowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
