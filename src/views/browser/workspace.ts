import { groupBy } from '../../model/collections.js';
import type { Role } from '../../model/workspace.js';
import { labelOf } from '../label.js';
import type { PageFinding, PageItem, PageKind, PageWorkspace } from '../page-data.js';
import type { PagePlace } from './address.js';

/** An item with its links in place of their indexes. */
export interface ShownItem extends Omit<PageItem, 'kind'> {
  workspace: ShownWorkspace;
  kind: PageKind;
  /** Its place in reading order. */
  index: number;
  kindIndex: number;
  label: string;
  upstream: ShownItem[];
  downstream: ShownItem[];
  waitsFor: ShownItem[];
  awaitedBy: ShownItem[];
  /** The most severe first. */
  findings: PageFinding[];
  searchText: string;
}

export interface ShownWorkspace extends Omit<PageWorkspace, 'items'> {
  /** Its root, with its dialect where two share the root. */
  name: string;
  items: ShownItem[];
}

const MAIN_LINE: readonly Role[] = ['goal', 'criterion', 'test', 'task'];

export function isMainLine({ kind }: ShownItem): boolean {
  return MAIN_LINE.includes(kind.role);
}

export function byKind(a: ShownItem, b: ShownItem): number {
  return a.kind.rank - b.kind.rank || a.kindIndex - b.kindIndex || a.index - b.index;
}

function linkWorkspace(source: PageWorkspace, name: string): ShownWorkspace {
  const workspace: ShownWorkspace = { ...source, name, items: [] };
  workspace.items = source.items.map((item, index): ShownItem => {
    const kind = source.kinds[item.kind] as PageKind;
    const label = labelOf({ kind: kind.label, id: item.id });
    return {
      ...item,
      workspace,
      kind,
      index,
      kindIndex: item.kind,
      label,
      upstream: [],
      downstream: [],
      waitsFor: [],
      awaitedBy: [],
      findings: [],
      searchText: `${label} ${item.title}`,
    };
  });
  const at = (index: number): ShownItem => workspace.items[index] as ShownItem;
  for (const [from, to] of source.steps.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    at(from).downstream.push(at(to));
    at(to).upstream.push(at(from));
  }
  for (const [first, then] of source.waits) {
    at(first).awaitedBy.push(at(then));
    at(then).waitsFor.push(at(first));
  }
  for (const finding of source.findings) if (finding.item !== undefined) at(finding.item).findings.push(finding);
  return workspace;
}

export function linkWorkspaces(sources: readonly PageWorkspace[]): ShownWorkspace[] {
  const byRoot = groupBy(sources, ({ root }) => root);
  return sources.map((source) => {
    const { root, dialect } = source;
    return linkWorkspace(source, byRoot.get(root)?.length === 1 ? root : `${root} (${dialect})`);
  });
}

/** IDs repeat where they are local, as the titles of scenarios are. */
function namesakes({ items }: ShownWorkspace, { kind, item }: PagePlace): ShownItem[] {
  return items.filter((each) => each.id === item && each.kind.name === (kind ?? each.kind.name));
}

export function itemAt(workspace: ShownWorkspace, place: PagePlace): ShownItem | undefined {
  return namesakes(workspace, place)[Number(place.nth ?? 1) - 1];
}

export function placeOf(workspace: ShownWorkspace, view: string, entry: ShownItem | undefined): PagePlace {
  const place = { workspace: workspace.name, view, kind: entry?.kind.name, item: entry?.id };
  const nth = entry ? namesakes(workspace, place).indexOf(entry) + 1 : 1;
  return { ...place, nth: nth > 1 ? String(nth) : undefined };
}

/** The item and all that it leads to, nearest first. */
export function reach(entry: ShownItem, direction: 'upstream' | 'downstream'): Set<ShownItem> {
  const reached = new Set([entry]);
  for (const each of reached) for (const next of each[direction]) reached.add(next);
  return reached;
}

export function chainOf(entry: ShownItem): Set<ShownItem> {
  return new Set([...reach(entry, 'upstream'), ...reach(entry, 'downstream')]);
}

/** An item's test status, unless it only sums up those of the items below it. The Tests card counts these. */
export function ownStatusOf({ status, tests, downstream }: ShownItem): ShownItem['status'] {
  return tests || !downstream.some((next) => next.status) ? status : undefined;
}
