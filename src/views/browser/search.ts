/** What `AC-003` has that `ac3` has not. */
const PADDING = /(?<=\p{L})[-_]?0*(?=\d)/gu;

/** Ignores letter case and full-width forms. */
const folded = (text: string): string => text.normalize('NFKC').toLowerCase();

/** The same for every way to type an ID. */
export function unpadded(text: string): string {
  return folded(text).replace(PADDING, '');
}

/** Whether a text holds every word that was typed. */
export function matcher(typed: string): (text: () => string) => boolean {
  const terms = folded(typed).split(/\s+/).filter(Boolean);
  return (text) => {
    if (terms.length === 0) return true;
    const whole = folded(text());
    const bare = whole.replace(PADDING, '');
    return terms.every((term) => whole.includes(term) || bare.includes(term.replace(PADDING, '')));
  };
}
