import type { Choice } from './choice.js';
import { button, el, focusInSight, styled, svg } from './dom.js';
import { type GraphLayout, layOut, linksAmong, type Spot } from './graph-layout.js';
import { COLUMN, NODE_HEIGHT, NODE_WIDTH, ROW, Wiring } from './graph-wires.js';
import { classesOf, signedId } from './marks.js';
import { words } from './words.js';
import { byKind, isMainLine, reach, type ShownItem } from './workspace.js';

function lookOf(from: ShownItem, to: ShownItem): string | undefined {
  if (!from.place || !to.place) return 'broken';
  return isMainLine(from) && isMainLine(to) ? undefined : 'aside';
}

/** Some items in columns, joined by their links. It is one stop for Tab, and the arrow keys move within it. */
export class Drawing {
  readonly element: HTMLElement;
  private readonly layout: GraphLayout;
  private readonly nodes = new Map<ShownItem, HTMLElement>();
  private readonly links: { from: ShownItem; to: ShownItem; path: SVGElement; waits: boolean }[];
  private lit: ReadonlySet<ShownItem> = new Set();
  private tabStop: HTMLElement | undefined;

  constructor(
    readonly entries: readonly ShownItem[],
    private readonly choice: Choice,
  ) {
    this.layout = layOut(entries);
    const { columns, spots } = this.layout;
    const wiring = new Wiring(this.layout);
    const span = ([from, to]: [ShownItem, ShownItem]): number => this.spotOf(to).column - this.spotOf(from).column;
    const link = (from: ShownItem, to: ShownItem, waits: boolean): Drawing['links'][number] => {
      const d = wiring.wire(this.spotOf(from), this.spotOf(to), waits ? 'right' : 'left');
      const look = waits ? 'waits' : lookOf(from, to);
      return { from, to, waits, path: svg('path', { d, class: look }) };
    };
    this.links = [
      // The short ones first, so that they get the straight lanes.
      ...linksAmong(entries)
        .sort((a, b) => span(a) - span(b))
        .map(([from, to]) => link(from, to, false)),
      ...entries.flatMap((to) => to.waitsFor.filter((from) => spots.has(from)).map((from) => link(from, to, true))),
    ];
    const height = Math.max(0, ...columns.map(({ length }) => length)) * ROW;
    const viewBox = `0 0 ${columns.length * COLUMN} ${height}`;
    const lines = svg('svg', { viewBox, preserveAspectRatio: 'none', 'aria-hidden': true });
    for (const { path } of this.links) lines.append(path);
    const heads = columns.map((column) =>
      el('span', '', [...new Set(column.toSorted(byKind).map(({ kind }) => kind.label))].join(' · ')),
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
    this.lit = new Set(sides.flatMap((side) => [...side]));
    for (const [entry, node] of this.nodes) {
      node.classList.toggle('lit', this.lit.has(entry));
      node.setAttribute('aria-pressed', String(entry === chosen));
    }
    for (const { from, to, path, waits } of this.links) {
      const isLit = waits ? from === chosen || to === chosen : sides.some((side) => side.has(from) && side.has(to));
      path.classList.toggle('lit', isLit);
      if (isLit) path.parentNode?.append(path);
    }
    this.makeTabStop(this.nodeOf(chosen));
  }

  nodeOf(entry: ShownItem | undefined): HTMLElement | undefined {
    return entry && this.nodes.get(entry);
  }

  private spotOf(entry: ShownItem): Spot {
    return this.layout.spots.get(entry) as Spot;
  }

  private node(entry: ShownItem): HTMLElement {
    const { column, row } = this.spotOf(entry);
    const title = entry.place ? entry.title : words.notDefined;
    const node = button(
      { class: `node ${classesOf(entry)}${entry.gaps ? ' gap' : ''}`, title: `${entry.label} ${title}`, tabindex: -1 },
      (event) => this.choice.click(entry, event),
      el('span', 'name', signedId(entry)),
      el('span', 'text', entry.gaps && el('em', '', `${entry.gaps.join(', ')} `), title),
    );
    node.addEventListener('focus', () => this.makeTabStop(node));
    node.addEventListener('keydown', (event) => {
      if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
      event.preventDefault();
      focusInSight(this.nodeOf(this.towards(entry, event.key)) ?? node);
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

  /** Sideways, the nearest linked item wins; with none, the nearest in the next column. A lit chain is not left. */
  private towards(entry: ShownItem, key: string): ShownItem | undefined {
    const { columns, spots } = this.layout;
    const { column, row } = this.spotOf(entry);
    const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
    const own = columns[column] as ShownItem[];
    if (key === 'ArrowUp' || key === 'ArrowDown') return own[own.indexOf(entry) + step];
    const isLit = this.lit.has(entry);
    const linked = entry[step < 0 ? 'upstream' : 'downstream'].filter(
      (other) => spots.has(other) && (isLit ? this.lit.has(other) : this.spotOf(other).column !== column),
    );
    const across = (other: ShownItem): number => Math.abs(this.spotOf(other).column - column);
    const apart = (other: ShownItem): number => Math.abs(this.spotOf(other).row - row);
    const candidates = isLit || linked.length > 0 ? linked : (columns[column + step] ?? []);
    return candidates.toSorted((a, b) => across(a) - across(b) || apart(a) - apart(b))[0];
  }
}
