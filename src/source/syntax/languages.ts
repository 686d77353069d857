/** `other` is searched for words and paths, and never parsed. Kotlin shares Java's names and imports. */
export type CodeLanguage = 'js' | 'python' | 'java' | 'go' | 'other';

const ENDINGS: Readonly<Record<CodeLanguage, string>> = {
  js: 'js jsx mjs cjs ts tsx mts cts vue svelte',
  python: 'py',
  java: 'java kt',
  go: 'go',
  other: 'rs rb php cs scala groovy swift dart ex exs c cc cpp feature',
};

const BY_ENDING = new Map(
  Object.entries(ENDINGS).flatMap(([language, endings]) =>
    endings.split(' ').map((ending) => [ending, language as CodeLanguage] as const),
  ),
);

export function endingOf(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1);
}

export function withoutEnding(path: string): string {
  return languageOf(path) ? path.slice(0, path.lastIndexOf('.')) : path;
}

export function languageOf(path: string): CodeLanguage | undefined {
  return BY_ENDING.get(endingOf(path));
}
