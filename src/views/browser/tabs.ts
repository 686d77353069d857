import { button, type Child, el } from './dom.js';
import type { ShownItem } from './workspace.js';

/** All that the page shows under its header. */
export interface Screen {
  element: HTMLElement;
  /** Called once it is in the page. It takes the focus when it replaces the screen that had it. */
  enter(takesFocus: boolean): void;
  escape?(): void;
}

/** What a tab holds. */
export interface TabView {
  element: HTMLElement;
  /** Catches up with the chosen item. */
  refresh?(): void;
  /** The control that stands for an item, if the view shows it. */
  locate?(entry: ShownItem): HTMLElement | null | undefined;
}

export interface Tab {
  name: string;
  label: Child;
  /** Called when the tab is first opened. */
  draw(): TabView;
}

interface TabParts {
  tab: Tab;
  handle: HTMLElement;
  panel: HTMLElement;
  view?: TabView;
}

export class Tabs {
  readonly element: HTMLElement;
  private readonly all: TabParts[];
  private current: TabParts;

  /** Opens the first of the `wanted` names that it has. `onTurn` is called when the reader opens another. */
  constructor(tabs: readonly Tab[], wanted: readonly (string | undefined)[], onTurn: () => void) {
    const turnTo = (next: TabParts): void => {
      this.open(next);
      next.handle.focus();
      onTurn();
    };
    this.all = tabs.map((tab, index) => {
      const ids = { id: `tab-${tab.name}`, 'aria-controls': `view-${tab.name}` };
      const turnBy = (step: number): void => turnTo(this.all.at((index + step) % tabs.length) as TabParts);
      const handle = button({ role: 'tab', ...ids }, () => turnBy(0), tab.label);
      handle.addEventListener('keydown', ({ key, altKey, metaKey }) => {
        if (!altKey && !metaKey && (key === 'ArrowRight' || key === 'ArrowLeft')) turnBy(key === 'ArrowLeft' ? -1 : 1);
      });
      const panel = el('div', { role: 'tabpanel', id: `view-${tab.name}`, 'aria-labelledby': ids.id });
      return { tab, handle, panel };
    });
    const handles = this.all.map(({ handle }) => handle);
    const panels = this.all.map(({ panel }) => panel);
    this.element = el('div', 'card views', el('div', { role: 'tablist' }, handles), panels);
    this.current = wanted.flatMap((name) => this.all.filter(({ tab }) => tab.name === name))[0] as TabParts;
    this.open(this.current);
  }

  get name(): string {
    return this.current.tab.name;
  }

  get handle(): HTMLElement {
    return this.current.handle;
  }

  get view(): TabView {
    return this.current.view as TabView;
  }

  private open(next: TabParts): void {
    this.current = next;
    for (const { handle, panel } of this.all) {
      const isOpen = handle === next.handle;
      handle.setAttribute('aria-selected', String(isOpen));
      handle.tabIndex = isOpen ? 0 : -1;
      panel.hidden = !isOpen;
    }
    if (next.view) next.view.refresh?.();
    else {
      next.view = next.tab.draw();
      next.panel.append(next.view.element);
    }
  }
}
