// The words by which two texts can be seen to speak of one thing.

/** The start of a word, which its other forms share, or two characters of a script that has no spaces. */
const STEM = /(?<![a-zà-ÿа-я])([a-zà-ÿа-я]{4,5})|(?=([\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7af]{2}))/g;
/** As stems: nearly every requirement has them. */
const EMPTY_WORDS = new Set(
  'given when then that this with from have shall shoul must want user users syste story requi'.split(' '),
);

export function stemsOf(text: string): string[] {
  const found = [...text.toLowerCase().matchAll(STEM)].map((match) => match[1] ?? (match[2] as string));
  return [...new Set(found)].filter((stem) => !EMPTY_WORDS.has(stem));
}
