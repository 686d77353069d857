import { cached } from '../../model/collections.js';

/** What `AC-003` has that `ac3` has not. */
const PADDING = /(?<=\p{L})[-_]?0*(?=\d)/gu;

/** Ignores letter case and full-width forms. */
const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** The same for every way to type an ID. */
export function unpadded(text: string): string {
  return folded(text).replace(PADDING, '');
}

/** Each value's text, as it is and unpadded, from the first search that read it. */
const known = new WeakMap<object, string[]>();

/** The values whose text holds every word that was typed. */
export function matching<Value extends object>(
  values: readonly Value[],
  typed: string,
  textOf: (value: Value) => string,
): readonly Value[] {
  const formsOf = (text: string): string[] => [folded(text), unpadded(text)];
  const terms = typed.split(/\s+/).filter(Boolean).map(formsOf);
  return values.filter((value) =>
    terms.every((term) =>
      cached(known, value, () => formsOf(textOf(value))).some((text, form) => text.includes(term[form] as string)),
    ),
  );
}
