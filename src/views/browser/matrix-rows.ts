import type { Role } from '../../model/workspace.js';
import type { ShownItem, ShownWorkspace } from './workspace.js';

/** Every defined item has one. */
export interface ShownRow {
  entry: ShownItem;
  /** The row of the goal that it stands under. */
  goal?: ShownRow;
  /** The items in its cells: all that is traced with it, less the rows that it stands over or under. */
  linked: ShownItem[];
  /** Indexes of its tests, less those that the rows under it list. */
  tests: number[];
  /** `requirement`: a goal or a criterion. `stray`: it is in no requirement's cells. `cell`: it is in some, so only a filter shows its row. */
  standing: 'requirement' | 'stray' | 'cell';
}

/** Where the report traced nothing, an item's own links will do. An undefined ID is never traced. */
function linkedTo({ row, upstream, downstream, waitsFor, workspace }: ShownItem): ShownItem[] {
  const own = [...upstream, ...downstream];
  const traced = row?.traced.map((index) => workspace.items[index] as ShownItem) ?? own.filter(({ place }) => place);
  return [...traced, ...[...own, ...waitsFor].filter(({ place }) => !place)];
}

function rowOf(
  entry: ShownItem,
  standing: ShownRow['standing'],
  under: readonly ShownItem[] = [],
  goal?: ShownRow,
): ShownRow {
  const beside = new Set([...under, goal?.entry]);
  const listed = new Set(under.flatMap(({ row }) => row?.tests ?? []));
  return {
    entry,
    goal,
    linked: linkedTo(entry).filter((each) => !beside.has(each)),
    tests: (entry.row ?? entry).tests?.filter((test) => !listed.has(test)) ?? [],
    standing,
  };
}

/** Each goal with its criteria under it, then the criteria of no goal, and then the other items. */
export function rowsOf({ items }: ShownWorkspace): ShownRow[] {
  const rows = new Map<ShownItem, ShownRow>();
  const isLeft = (entry: ShownItem): boolean => !!entry.place && !rows.has(entry);
  const isLeftAs = (role: Role) => (entry: ShownItem) => isLeft(entry) && !entry.retired && entry.kind.role === role;
  for (const entry of items.filter(isLeftAs('goal'))) {
    const criteria = entry.downstream.filter(isLeftAs('criterion'));
    const goal = rowOf(entry, 'requirement', criteria);
    rows.set(entry, goal);
    for (const next of criteria) rows.set(next, rowOf(next, 'requirement', [], goal));
  }
  for (const entry of items.filter(isLeftAs('criterion'))) rows.set(entry, rowOf(entry, 'requirement'));
  const inCells = new Set([...rows.values()].flatMap(({ linked }) => linked));
  for (const entry of items.filter(isLeft)) rows.set(entry, rowOf(entry, inCells.has(entry) ? 'cell' : 'stray'));
  return [...rows.values()];
}
