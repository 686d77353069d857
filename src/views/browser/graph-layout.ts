import { groupBy } from '../../model/collections.js';
import { isMainLine, type ShownItem } from './workspace.js';

/** A row need not be whole. Items in one column are at least a row apart. */
export interface Spot {
  column: number;
  row: number;
}

export interface GraphLayout {
  /** One for each rank, upstream first; each from top to bottom. */
  columns: ShownItem[][];
  /** The rows that each column's items take. */
  rows: number[][];
  spots: Map<ShownItem, Spot>;
}

/** The rows nearest to the wanted ones, which are in order, that are 1 apart and not below 0 or above `last`. */
function spread(wanted: readonly number[], last: number): number[] {
  const runs: { sum: number; size: number }[] = [];
  wanted.forEach((row, index) => {
    const run = { sum: row - index, size: 1 };
    for (let above = runs.at(-1); above && above.sum / above.size > run.sum / run.size; above = runs.at(-1)) {
      run.sum += above.sum;
      run.size += above.size;
      runs.pop();
    }
    runs.push(run);
  });
  const slack = last - wanted.length + 1;
  const shifts = runs.flatMap(({ sum, size }) => Array<number>(size).fill(Math.max(0, Math.min(slack, sum / size))));
  return shifts.map((shift, index) => shift + index);
}

/** The rows of the placed items that an item should stand level with: the nearest on its main line, or else any. */
function anchorsOf(entry: ShownItem, column: number, spots: GraphLayout['spots']): number[] {
  const placed = [...entry.upstream, ...entry.downstream].filter((other) => spots.has(other));
  const linked = (placed.some(isMainLine) ? placed.filter(isMainLine) : placed).map(
    (other) => spots.get(other) as Spot,
  );
  const nearest = Math.min(...linked.map((spot) => Math.abs(spot.column - column)));
  return linked.filter((spot) => Math.abs(spot.column - column) === nearest).map(({ row }) => row);
}

/** For each item, the row of the next placed one in the given order: where its family stands, if its links cannot say. */
function rowsAhead(entries: readonly ShownItem[], spots: GraphLayout['spots']): Map<ShownItem, number | undefined> {
  let row: number | undefined;
  return new Map(
    entries.toReversed().map((entry) => {
      const spot = spots.get(entry);
      if (spot && isMainLine(entry)) row = spot.row;
      return [entry, row];
    }),
  );
}

/** Packs the fullest column in the given order. Outwards from it, each item goes level with those that it links to. */
export function layOut(entries: readonly ShownItem[]): GraphLayout {
  const byRank = groupBy(entries, ({ kind }) => kind.rank);
  const columns = [...byRank].sort(([a], [b]) => a - b).map(([, column]) => column);
  const height = Math.max(0, ...columns.map(({ length }) => length));
  const fullest = columns.findIndex(({ length }) => length === height);
  const spots: GraphLayout['spots'] = new Map();
  for (const column of [...columns.keys()].sort((a, b) => Math.abs(a - fullest) - Math.abs(b - fullest))) {
    let previous = -1;
    const ahead = rowsAhead(entries, spots);
    const wishes = (columns[column] as ShownItem[]).map((entry) => {
      const rows = anchorsOf(entry, column, spots);
      previous =
        rows.length > 0
          ? rows.reduce((sum, row) => sum + row) / rows.length
          : Math.max(previous + 1, ahead.get(entry) ?? 0);
      return { entry, row: previous };
    });
    wishes.sort((a, b) => a.row - b.row);
    const rows = spread(
      wishes.map(({ row }) => row),
      height - 1,
    );
    columns[column] = wishes.map(({ entry }) => entry);
    for (const [index, { entry }] of wishes.entries()) spots.set(entry, { column, row: rows[index] as number });
  }
  return { columns, rows: columns.map((column) => column.map((entry) => (spots.get(entry) as Spot).row)), spots };
}

/** The links among the entries, less those that two others already imply. */
export function linksAmong(entries: readonly ShownItem[]): [ShownItem, ShownItem][] {
  const drawn = new Set(entries);
  const below = new Map(entries.map((entry) => [entry, entry.downstream.filter((next) => drawn.has(next))]));
  return [...below].flatMap(([entry, nexts]) => {
    const implied = new Set(nexts.flatMap((next) => below.get(next) ?? []));
    return nexts.filter((next) => !implied.has(next)).map((next): [ShownItem, ShownItem] => [entry, next]);
  });
}
