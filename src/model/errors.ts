import type { Language, Localized } from './language.js';

/** The check cannot run, for a reason that the user can mend. The command prints the message and exits 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
  readonly #words: Localized;

  /** `message` is always the English. Give both languages, unless the words are another program's. */
  constructor(words: string | Localized = '', options?: ErrorOptions) {
    super(typeof words === 'string' ? words : words.en, options);
    this.#words = typeof words === 'string' ? { en: words, zh: words } : words;
  }

  messageIn(language: Language): string {
    return this.#words[language];
  }
}

/** What to tell the user of anything that was thrown. */
export function complaintOf(error: unknown, language: Language = 'en'): string {
  if (error instanceof UsageError) return error.messageIn(language);
  return `${{ en: 'internal fault: ', zh: '内部故障：' }[language]}${(error as Error).message}`;
}

/** What the user named fits several things. Each of the `choices` is a line to show under the message. */
export class ChoiceError extends UsageError {
  constructor(
    words: Localized,
    readonly choices: readonly string[],
  ) {
    super(words);
  }
}

const PATH_NOUNS = { file: '文件', folder: '文件夹', 'file or folder': '文件或文件夹' } as const;

export function noSuch(what: keyof typeof PATH_NOUNS, path: string): UsageError {
  return new UsageError({ en: `no such ${what}: ${path}`, zh: `没有这个${PATH_NOUNS[what]}：${path}` });
}

export function cannotRead(path: string): UsageError {
  return new UsageError({
    en: `cannot read ${path}; "tracelint check" says why`,
    zh: `无法读取 ${path}；原因见 "tracelint check"`,
  });
}
