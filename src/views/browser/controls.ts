// Each control that names a filter starts from the address, and keeps its value there.
import { type Filter, keepFilter, readAddress } from './address.js';
import { el, fill } from './dom.js';
import { figure } from './words.js';

export function searchBox(label: string, onInput: () => void, filter?: Filter): HTMLInputElement {
  const value = filter && readAddress()[filter];
  const input = el('input', { type: 'search', placeholder: label, 'aria-label': label, autocomplete: 'off', value });
  input.addEventListener('input', () => {
    onInput();
    if (filter) keepFilter(filter, input.value);
  });
  return input;
}

export function checkbox(
  label: string,
  onChange: () => void,
  filter: Filter,
): { element: HTMLElement; input: HTMLInputElement } {
  const input = el('input', { type: 'checkbox', checked: readAddress()[filter] });
  input.addEventListener('change', () => {
    keepFilter(filter, input.checked ? '1' : '');
    onChange();
  });
  return { element: el('label', 'check', input, label), input };
}

export type MenuOption = [value: string, name: string, count: number];

/** Each option says how many entries it would leave. */
export class Menu {
  readonly element: HTMLSelectElement;
  value: string;

  constructor(label: string, onChange: () => void, filter: Filter) {
    this.value = readAddress()[filter] ?? '';
    this.element = el('select', { 'aria-label': label });
    this.element.addEventListener('change', () => {
      this.value = this.element.value;
      keepFilter(filter, this.value);
      onChange();
    });
  }

  /** The first option is for no filter. The chosen one always stays, so that an empty list shows its cause. */
  offer(options: readonly MenuOption[]): void {
    const isKnown = options.some(([value]) => value === this.value);
    const shown = [...options, ...(isKnown ? [] : [[this.value, this.value, 0] satisfies MenuOption])].filter(
      ([value, , count], index) => index === 0 || count > 0 || value === this.value,
    );
    const entries = shown.map(([value, name, count]) => el('option', { value }, `${name} (${figure(count)})`));
    fill(this.element, entries).value = this.value;
  }
}
