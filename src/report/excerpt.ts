import { eastAsianWidth } from 'get-east-asian-width';
import { sum } from '../model/collections.js';
import type { Place } from '../model/result.js';
import { printable } from './printable.js';

export interface TerminalExcerpt {
  text: string;
  /** In terminal cells, so that the underline sits under Chinese text too. */
  indent: number;
  underline: number;
}

// Whole emoji sequences are measured as one, and marks that combine take no cell.
const EMOJI_SEQUENCE = /.\ufe0f?(?:\u200d.\ufe0f?)+|.\ufe0f/gu;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{Emoji_Modifier}]/gu;

/** string-width does this too, and takes longer to load than a small workspace takes to check. */
function widthOf(text: string): number {
  const cells = [...text.replace(EMOJI_SEQUENCE, '  ').replace(ZERO_WIDTH, '')];
  return sum(cells, (character) => eastAsianWidth(character.codePointAt(0) as number));
}

/** As many characters from one end of a text as fit in `cells`. */
function fitting(text: string, cells: number, from: 'start' | 'end'): string {
  const characters = from === 'start' ? [...text.slice(0, 2 * cells)] : [...text.slice(-2 * cells)].reverse();
  let room = cells;
  const count = characters.findIndex((character) => {
    room -= widthOf(character);
    return room < 0;
  });
  const kept = count < 0 ? characters : characters.slice(0, count);
  return (from === 'start' ? kept : kept.reverse()).join('');
}

/** The part of a source line around a place that fits in `cells`. */
export function excerptOf(sourceLine: string, place: Place, cells: number): TerminalExcerpt {
  const line = sourceLine.trimEnd();
  const start = Math.min(place.column - 1, line.length);
  const end = place.endLine === place.line ? Math.min(place.endColumn - 1, line.length) : line.length;
  const before = printable(line.slice(Math.max(0, start - 2 * cells), start));
  const marked = printable(line.slice(start, Math.min(end, start + cells)));
  const startsInView = start < cells && widthOf(before + marked) < cells;
  const lead =
    startsInView || widthOf(before) <= cells / 3 ? before : `…${fitting(before, Math.floor(cells / 3), 'end')}`;
  const indent = widthOf(lead);
  const rest = fitting(printable(line.slice(start, start + 2 * cells)), cells - indent - 1, 'start');
  return {
    text: printable(lead + rest) + (start + rest.length < line.length ? '…' : ''),
    indent,
    underline: Math.max(1, Math.min(widthOf(marked), widthOf(rest))),
  };
}
