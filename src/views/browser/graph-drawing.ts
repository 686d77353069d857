import type { Choice } from './choice.js';
import { button, el, styled, svg } from './dom.js';
import { type Layout, layOut, linksAmong } from './graph-layout.js';
import { classesOf, signedId } from './marks.js';
import { words } from './words.js';
import { type Entry, reach } from './workspace.js';

// Heights are pixels. Widths are shares of a column, so that the drawing stretches with the page.
const ROW = 48;
const NODE_HEIGHT = 40;
const COLUMN = 100;
const NODE_WIDTH = 78;
const LOOP = 9;

type Spot = { column: number; row: number };

function curve(from: Spot, to: Spot, side: 'left' | 'right'): string {
  const [y1, y2] = [from, to].map(({ row }) => row * ROW + NODE_HEIGHT / 2);
  const left = ({ column }: Spot): number => column * COLUMN + (COLUMN - NODE_WIDTH) / 2;
  if (from.column === to.column) {
    const [x, bulge] = side === 'left' ? [left(from), -LOOP] : [left(from) + NODE_WIDTH, LOOP];
    return `M${x} ${y1}C${x + bulge} ${y1} ${x + bulge} ${y2} ${x} ${y2}`;
  }
  const [x1, x2] = [left(from) + NODE_WIDTH, left(to)];
  const middle = (x1 + x2) / 2;
  return `M${x1} ${y1}C${middle} ${y1} ${middle} ${y2} ${x2} ${y2}`;
}

/** Some items in columns, joined by their links. It is one stop for Tab, and the arrow keys move within it. */
export class Drawing {
  readonly element: HTMLElement;
  private readonly layout: Layout;
  private readonly nodes = new Map<Entry, HTMLElement>();
  private readonly links: { from: Entry; to: Entry; path: SVGElement; waits: boolean }[];
  private tabStop: HTMLElement | undefined;

  constructor(
    readonly entries: readonly Entry[],
    private readonly choice: Choice,
  ) {
    this.layout = layOut(entries);
    const { columns, spots } = this.layout;
    const link = (from: Entry, to: Entry, waits: boolean): Drawing['links'][number] => {
      const d = curve(this.spotOf(from), this.spotOf(to), waits ? 'right' : 'left');
      const look = waits ? 'waits' : from.place && to.place ? undefined : 'broken';
      return { from, to, waits, path: svg('path', { d, class: look }) };
    };
    this.links = [
      ...linksAmong(entries).map(([from, to]) => link(from, to, false)),
      ...entries.flatMap((to) => to.waitsFor.filter((from) => spots.has(from)).map((from) => link(from, to, true))),
    ];
    const height = Math.max(0, ...columns.map(({ length }) => length)) * ROW;
    const viewBox = `0 0 ${columns.length * COLUMN} ${height}`;
    const lines = svg('svg', { viewBox, preserveAspectRatio: 'none', 'aria-hidden': true });
    for (const { path } of this.links) lines.append(path);
    const heads = columns.map((column) =>
      el('span', '', [...new Set(column.map(({ kind }) => kind.name))].join(' · ')),
    );
    const nodes = columns.flat().map((entry) => this.node(entry));
    const canvas = styled(el('div', 'canvas', lines, nodes), { height: `${height}px` });
    this.element = styled(el('div', 'drawing', el('div', 'heads', heads), canvas), {
      '--columns': String(columns.length),
      '--node-width': String(NODE_WIDTH / COLUMN),
      '--node-height': `${NODE_HEIGHT}px`,
    });
    this.makeTabStop(nodes[0]);
  }

  /** Lights the chain of the chosen item, and dims the rest. */
  light(): void {
    const chosen = this.choice.entry;
    const sides = chosen ? [reach(chosen, 'upstream'), reach(chosen, 'downstream')] : [];
    this.element.classList.toggle('lighting', chosen !== undefined);
    for (const [entry, node] of this.nodes) {
      node.classList.toggle(
        'lit',
        sides.some((side) => side.has(entry)),
      );
      node.setAttribute('aria-pressed', String(entry === chosen));
    }
    for (const { from, to, path, waits } of this.links) {
      const isLit = waits ? from === chosen || to === chosen : sides.some((side) => side.has(from) && side.has(to));
      path.classList.toggle('lit', isLit);
      if (isLit) path.parentNode?.append(path);
    }
    this.makeTabStop(chosen && this.nodes.get(chosen));
  }

  nodeOf(entry: Entry | undefined): HTMLElement | undefined {
    return (entry && this.nodes.get(entry)) ?? this.tabStop;
  }

  private spotOf(entry: Entry): Spot {
    return this.layout.spots.get(entry) as Spot;
  }

  private node(entry: Entry): HTMLElement {
    const { column, row } = this.spotOf(entry);
    const title = entry.place ? entry.title : words.notDefined;
    const node = button(
      { class: `node ${classesOf(entry)}${entry.gaps ? ' gap' : ''}`, title: `${entry.id} ${title}`, tabindex: -1 },
      (event) => this.choice.click(entry, event),
      el('span', 'name', signedId(entry)),
      el('span', 'text', entry.gaps && el('em', '', `${entry.gaps.join(', ')} `), title),
    );
    node.addEventListener('focus', () => this.makeTabStop(node));
    node.addEventListener('keydown', (event) => {
      if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.nodeOf(this.towards(entry, event.key))?.focus();
    });
    this.nodes.set(entry, node);
    return styled(node, { '--column': String(column), top: `${row * ROW}px` });
  }

  private makeTabStop(node: HTMLElement | undefined): void {
    if (!node) return;
    if (this.tabStop) this.tabStop.tabIndex = -1;
    this.tabStop = node;
    node.tabIndex = 0;
  }

  /** Sideways, the nearest linked item wins; with none, the nearest in the next column. */
  private towards(entry: Entry, key: string): Entry | undefined {
    const { columns, spots } = this.layout;
    const { column, row } = this.spotOf(entry);
    const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
    const own = columns[column] as Entry[];
    if (key === 'ArrowUp' || key === 'ArrowDown') return own[own.indexOf(entry) + step];
    const linked = entry[step < 0 ? 'upstream' : 'downstream'].filter(
      (other) => spots.has(other) && this.spotOf(other).column !== column,
    );
    const across = (other: Entry): number => Math.abs(this.spotOf(other).column - column);
    const apart = (other: Entry): number => Math.abs(this.spotOf(other).row - row);
    const candidates = linked.length > 0 ? linked : (columns[column + step] ?? []);
    return candidates.toSorted((a, b) => across(a) - across(b) || apart(a) - apart(b))[0];
  }
}
