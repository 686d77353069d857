import { button, el, fill } from './dom.js';
import { words } from './words.js';
import { searchable } from './workspace.js';

export function searchBox(label: string, onInput: () => void): HTMLInputElement {
  const input = el('input', { type: 'search', placeholder: label, 'aria-label': label, autocomplete: 'off' });
  input.addEventListener('input', onInput);
  return input;
}

/** Whether a `searchable` text holds every word in the box. */
export function matcher(box: HTMLInputElement): (text: string) => boolean {
  const terms = searchable(box.value).split(/\s+/);
  return (text) => terms.every((term) => text.includes(term));
}

export function menu(label: string, options: readonly [string, string][], onChange: () => void): HTMLSelectElement {
  const entries = options.map(([value, text]) => el('option', { value }, text));
  const select = el('select', { 'aria-label': label }, entries);
  select.addEventListener('change', onChange);
  return select;
}

export function checkbox(label: string, onChange: () => void): { element: HTMLElement; input: HTMLInputElement } {
  const input = el('input', { type: 'checkbox' });
  input.addEventListener('change', onChange);
  return { element: el('label', 'check', input, label), input };
}

const BATCH = 100;

/** Draws a long list a batch at a time, so that its length costs nothing until it is read. */
export class Batches<Value> {
  readonly footer = el('div', 'list-end');
  readonly tally = el('span', { class: 'tally', role: 'status' });

  constructor(
    private readonly container: HTMLElement,
    private readonly draw: (value: Value) => HTMLElement,
  ) {}

  show(values: readonly Value[], total: number, whenNone: string): void {
    fill(this.container);
    fill(this.tally, total > 0 && words.shown(values.length, total));
    if (values.length === 0) fill(this.footer, el('p', 'empty', total > 0 ? words.noMatch : whenNone));
    else this.extend(values);
  }

  private extend(values: readonly Value[]): HTMLElement[] {
    const start = this.container.childElementCount;
    const batch = values.slice(start, start + BATCH).map(this.draw);
    this.container.append(...batch);
    const left = values.length - start - batch.length;
    const more = (): void => {
      const first = this.extend(values)[0];
      if (first) first.tabIndex = -1;
      first?.focus();
    };
    fill(this.footer, left > 0 && button('plain', more, `${words.showMore} (${words.more(left)})`));
    return batch;
  }
}
