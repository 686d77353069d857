// Long lists are drawn a batch at a time, so that their length costs nothing until they are read or printed.
import { button, el, fill } from './dom.js';
import { words } from './words.js';

const BATCH = 100;

/** Draws `count` more, and gives the first of them. */
type Extend = (count: number) => HTMLElement | undefined;
const extenders = new WeakMap<Element, Extend>();

export function moreButton(look: string, label: string, extend: Extend): HTMLElement {
  const showMore = (): void => {
    const first = extend(BATCH);
    if (first && first.tabIndex < 0) first.tabIndex = -1;
    first?.focus();
  };
  const element = button(`more ${look}`, showMore, label);
  extenders.set(element, extend);
  return element;
}

/** Draws the rest of every list that can be seen, and of the lists within those. */
export function showEverything(): void {
  const buttons = [...document.querySelectorAll('[role="tabpanel"]:not([hidden]) .more')];
  for (const each of buttons) extenders.get(each)?.(Infinity);
  if (buttons.length > 0) showEverything();
}

export class Batches<Value> {
  readonly footer = el('div', 'list-end');
  readonly tally = el('span', { class: 'tally', role: 'status' });
  private values: readonly Value[] = [];

  constructor(
    private readonly container: HTMLElement,
    private readonly draw: (value: Value) => HTMLElement,
  ) {}

  show(values: readonly Value[], tally: string, whenNone: string): void {
    this.values = values;
    fill(this.container);
    fill(this.tally, tally);
    if (values.length === 0) fill(this.footer, el('p', 'empty', whenNone));
    else this.extend(BATCH);
  }

  /** The element of the first value that passes, drawn now if need be. */
  find(passes: (value: Value) => boolean): Element | undefined {
    const index = this.values.findIndex(passes);
    const undrawn = index + 1 - this.container.childElementCount;
    if (undrawn > 0) this.extend(undrawn + BATCH);
    return this.container.children[index];
  }

  private extend(count: number): HTMLElement | undefined {
    const start = this.container.childElementCount;
    const batch = this.values.slice(start, start + count).map(this.draw);
    for (const each of batch) this.container.append(each);
    const left = this.values.length - start - batch.length;
    const label = `${words.showMore} (${words.more(left)})`;
    fill(this.footer, left > 0 && moreButton('plain', label, (more) => this.extend(more)));
    return batch[0];
  }
}
