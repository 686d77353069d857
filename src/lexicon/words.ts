/** By language, each a comma-separated list. `(s)` marks an ending that may be left out. */
export type Words = Readonly<
  Partial<Record<'any' | 'en' | 'zh' | 'ja' | 'ko' | 'fr' | 'es' | 'de' | 'pt' | 'ru', string>>
>;

const OPTIONAL_ENDING = /(?<=^|, )((?:(?!, ).)+)\(([^(,]*)\)(?=, |$)/g;

/** Words from the configuration. */
export function asWords(words: readonly string[]): Words {
  return words.length > 0 ? { any: words.join(', ') } : {};
}

/** Every spelling of every word. */
export function wordsOf(...lists: readonly Words[]): string[] {
  const all = lists.flatMap(Object.values);
  // One replacement over all of them, since this runs hundreds of times at every start.
  return all.length === 0 ? [] : all.join(', ').replace(OPTIONAL_ENDING, '$1, $1$2').split(', ');
}

/** Inside a class: the letters of the lexicon's languages. `\p{L}` takes a millisecond to compile, in each pattern. */
export const LETTERS = String.raw`A-Za-z\u00c0-\u024f\u0370-\u052f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af`;

export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A pattern for any of the words, the longest first. Spaces are optional, since labels are compared without them. */
export function anyOf(...lists: readonly Words[]): string {
  const words = wordsOf(...lists).sort((a, b) => b.length - a.length);
  return `(?:${escaped(words.join('\0')).replaceAll(' ', ' ?').replaceAll('\0', '|')})`;
}

/** The words as `normalizeLabel` gives them. */
export function labelsOf(...lists: readonly Words[]): string[] {
  return wordsOf(...lists).map((word) => word.replaceAll(' ', ''));
}
