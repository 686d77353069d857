import { button } from './dom.js';
import { words } from './words.js';

const KEY = 'tracelint-theme';

/** A sandboxed frame, as a CI server may use, has no storage. The theme then lasts until the page is left. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

/** Also restores the theme that was last chosen. */
export function themeSwitch(): HTMLElement {
  const { dataset } = document.documentElement;
  withStorage((storage) => {
    if (storage[KEY]) dataset.theme = storage[KEY];
  });
  const turn = (): void => {
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = isDark ? 'light' : 'dark';
    dataset.theme = theme;
    withStorage((storage) => storage.setItem(KEY, theme));
  };
  return button({ class: 'icon theme', 'aria-label': words.theme, title: words.theme }, turn);
}
