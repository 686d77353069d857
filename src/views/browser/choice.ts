import type { ShownItem } from './workspace.js';

/** The chosen item, which every view of a screen shares. */
export class Choice {
  constructor(
    public entry: ShownItem | undefined,
    private readonly listener: {
      /** `source` is what was clicked. */
      onChange(previous: ShownItem | undefined, source?: HTMLElement): void;
      /** The keyboard asks for the chosen item again. */
      onOpen?(): void;
    },
  ) {}

  set(entry: ShownItem | undefined, source?: HTMLElement): void {
    const previous = this.entry;
    this.entry = entry;
    this.listener.onChange(previous, source);
  }

  /** A second click lets go of the item. A click that the keyboard made has no `detail`. */
  click(entry: ShownItem, event: MouseEvent): void {
    const source = event.currentTarget as HTMLElement;
    if (entry !== this.entry) this.set(entry, source);
    else if (event.detail === 0) this.listener.onOpen?.();
    else this.set(undefined, source);
  }
}
