// Words and patterns that a user wrote.

import { Script } from 'node:vm';
import { escaped } from '../lexicon/words.js';
import { foldWidth } from '../markdown/fold.js';
import { LIMITS } from '../model/limits.js';
import type { Range } from '../model/span.js';

/** Of the scripts that put spaces between words: Latin, Greek and Cyrillic. */
const LETTER = String.raw`[\dA-Za-z\u00c0-\u024f\u0370-\u04ff]`;
/** `fail-fast` and `fast_path` are words of their own. */
const WORD_START = `(?<!${LETTER}[-_]?)`;
const WORD_END = `(?![-_]?${LETTER})`;
const NOT_PROSE = /`[^`\n]*`|\]\([^()\s]*\)|https?:\/\/\S+/g;

function wordSource(word: string): string {
  const literal = escaped(word).replace(/\s+/g, '\\s+');
  const isLetter = (character = ''): boolean => new RegExp(LETTER).test(character);
  return (isLetter(word[0]) ? WORD_START : '') + literal + (isLetter(word.at(-1)) ? WORD_END : '');
}

/** Gives a search for the words: whole in English and anywhere in Chinese, but never in code or an address. */
export function wordSearch(words: readonly string[]): (text: string) => Range[] {
  const longestFirst = words.map(foldWidth).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(wordSource).join('|'), 'gi');
  return (text) =>
    rangesOf(
      pattern,
      foldWidth(text).replace(NOT_PROSE, (hidden) => '\0'.repeat(hidden.length)),
    );
}

function rangesOf(pattern: RegExp, text: string): Range[] {
  return [...text.matchAll(pattern)]
    .filter(([match]) => match !== '')
    .map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
}

/** A pattern may be written for full-width characters or for plain ones. */
export function patternSearch(written: RegExp): (text: string) => Range[] {
  const pattern = new RegExp(written, `${written.flags}gm`);
  return (text) => {
    const folded = foldWidth(text);
    const found = [...(folded === text ? [] : rangesOf(pattern, folded)), ...rangesOf(pattern, text)];
    return [...new Map(found.map((range) => [range.start, range])).values()];
  };
}

const CALL = new Script('task()');
/** Each start of the clock costs a thread, so it is started once for this many inputs. */
const BATCH = 1000;

/** Maps the inputs, and calls `giveUp` with the one at hand when a batch of them outlasts the limit. */
export function withinTime<Input, Output>(
  inputs: readonly Input[],
  work: (input: Input) => Output,
  giveUp: (input: Input) => never,
): Output[] {
  const outputs: Output[] = [];
  const task = (): void => {
    for (const input of inputs.slice(outputs.length, outputs.length + BATCH)) outputs.push(work(input));
  };
  try {
    while (outputs.length < inputs.length) CALL.runInNewContext({ task }, { timeout: LIMITS.patternMilliseconds });
  } catch (error) {
    const isRunaway =
      (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || error instanceof RangeError;
    if (!isRunaway) throw error;
    giveUp((inputs[outputs.length] ?? inputs.at(-1)) as Input);
  }
  return outputs;
}
