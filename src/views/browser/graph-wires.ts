// Heights are pixels. Widths are hundredths of a column, so that the drawing stretches with the page.
import { cached, countWhile } from '../../model/collections.js';
import type { GraphLayout, Spot } from './graph-layout.js';

export const ROW = 52;
export const NODE_HEIGHT = 40;
export const COLUMN = 100;
export const NODE_WIDTH = 76;
const LOOP = 12;
/** How far a lane keeps from the others and from items, and how far it will stray to do so. The last always finds room. */
const SPACINGS = [
  { apart: 10, clearance: 5, stray: 34 },
  { apart: 3, clearance: 2, stray: ROW },
  { apart: 0, clearance: 5, stray: 2 * ROW },
];

const leftOf = (column: number): number => column * COLUMN + (COLUMN - NODE_WIDTH) / 2;
const middleOf = (row: number): number => row * ROW + NODE_HEIGHT / 2;

/** Makes SVG paths between items. They pass between the items in their way, and merge only when their end is the same. */
export class Wiring {
  /** For each column, the height at which the wires to each item cross it. */
  private readonly lanes = new Map<number, Map<Spot, number>>();

  constructor(private readonly layout: GraphLayout) {}

  wire(from: Spot, to: Spot, loopSide: 'left' | 'right'): string {
    let y = middleOf(from.row);
    if (from.column >= to.column) {
      const [shift, bulge] = loopSide === 'left' ? [0, -LOOP] : [NODE_WIDTH, LOOP];
      const [x1, x2, y2] = [leftOf(from.column) + shift, leftOf(to.column) + shift, middleOf(to.row)];
      return `M${x1} ${y}C${x1 + bulge} ${y} ${x2 + bulge} ${y2} ${x2} ${y2}`;
    }
    let path = `M${leftOf(from.column) + NODE_WIDTH} ${y}`;
    for (let column = from.column + 1; column <= to.column; column++) {
      const isLast = column === to.column;
      const next = isLast ? middleOf(to.row) : this.lane(column, to);
      path += `C${column * COLUMN} ${y} ${column * COLUMN} ${next} ${leftOf(column)} ${next}`;
      if (!isLast) path += `h${NODE_WIDTH}`;
      y = next;
    }
    return path;
  }

  private lane(column: number, to: Spot): number {
    const lanes = cached(this.lanes, column, () => new Map<Spot, number>());
    return cached(lanes, to, () => {
      const wanted = column + 1 < to.column ? this.lane(column + 1, to) : middleOf(to.row);
      const others = [...lanes.values()].filter((other) => Math.abs(other - wanted) < 3 * ROW);
      for (const { apart, clearance, stray } of SPACINGS) {
        const fits = (y: number): boolean =>
          this.isClear(column, y, clearance) && others.every((other) => Math.abs(other - y) >= apart);
        for (let offset = 0; offset <= stray; offset++) {
          const found = [wanted + offset, wanted - offset].find(fits);
          if (found !== undefined) return found;
        }
      }
      return wanted;
    });
  }

  private isClear(column: number, y: number, clearance: number): boolean {
    const rows = this.layout.rows[column] ?? [];
    const above = rows[countWhile(rows, (row) => row * ROW - clearance <= y) - 1];
    return y > 0 && (above === undefined || y > above * ROW + NODE_HEIGHT + clearance);
  }
}
