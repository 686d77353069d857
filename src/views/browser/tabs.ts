import { button, type Child, el } from './dom.js';

export interface Tab {
  name: string;
  label: Child;
  /** Called when the tab is first opened. */
  draw(): HTMLElement;
  /** Called each time, once it can be seen. */
  onShown?(): void;
}

export class Tabs {
  readonly element: HTMLElement;
  current = '';
  private readonly entries: { tab: Tab; handle: HTMLElement; panel: HTMLElement }[];

  constructor(
    tabs: readonly Tab[],
    private readonly onOpen: () => void,
  ) {
    this.entries = tabs.map((tab, index) => {
      const { name, label } = tab;
      const ids = { id: `tab-${name}`, 'aria-controls': `view-${name}` };
      const handle = button({ role: 'tab', ...ids }, () => this.open(name), label);
      handle.addEventListener('keydown', ({ key }) => {
        const step = key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0;
        const next = this.entries.at((index + step) % tabs.length);
        if (step === 0 || !next) return;
        this.open(next.tab.name);
        next.handle.focus();
      });
      return { tab, handle, panel: el('div', { role: 'tabpanel', id: `view-${name}`, 'aria-labelledby': ids.id }) };
    });
    const handles = this.entries.map(({ handle }) => handle);
    const panels = this.entries.map(({ panel }) => panel);
    this.element = el('div', 'card views', el('div', { role: 'tablist' }, handles), panels);
  }

  open(name: string): void {
    this.current = name;
    for (const { tab, handle, panel } of this.entries) {
      const isOpen = tab.name === name;
      handle.setAttribute('aria-selected', String(isOpen));
      handle.tabIndex = isOpen ? 0 : -1;
      panel.hidden = !isOpen;
      if (isOpen && !panel.hasChildNodes()) panel.append(tab.draw());
    }
    this.entries.find(({ tab }) => tab.name === name)?.tab.onShown?.();
    this.onOpen();
  }
}
