import type { Localized } from '../../src/model/language.js';

/** Opens a help line with the name that was probably meant, where there is one. */
export function guessOf(meant: string | undefined): Localized | '' {
  return meant ? { en: `did you mean ${meant}? If not, `, zh: `是否想写 ${meant}？否则` } : '';
}
