// The shape of `graph --format json`, and of what `loadGraph` and plugins get. Fields may be added, and never renamed or removed.
import type { Place, TestStatus, WorkspaceSummary } from './result.js';

/** What a kind is for, so that rules and views need no dialect's names. */
export type Role = 'goal' | 'context' | 'risk' | 'criterion' | 'decision' | 'contract' | 'test' | 'task';

export interface SourcePlace {
  file: string;
  /** Null where a results file names no line. */
  line: number | null;
}

/** Its place is that of its ID. */
export interface GraphItem extends Place {
  kind: string;
  id: string;
  title: string;
  retired: boolean;
  /** An earlier item has its ID. */
  duplicate: boolean;
  /** The ID of the item that it is a part of. */
  parent: string | null;
  /** Under the dialect's own names for them. */
  fields: Record<string, string>;
  /** Only for tasks. */
  done?: boolean;
  /** The tests, and the comments in other source, that name it. Absent when there are none. */
  tests?: (SourcePlace & { name: string; status: Exclude<TestStatus, 'absent'> })[];
  code?: SourcePlace[];
}

export interface GraphLink extends Place {
  /** Null where no item speaks, as in loose prose. */
  from: string | null;
  fromKind: string | null;
  to: string;
  toKind: string;
  /** It stands in a link column, a labelled field or front matter. */
  declared: boolean;
  /** `from` waits for `to`. */
  dependency: boolean;
  resolved: boolean;
}

export interface WorkspaceData extends WorkspaceSummary {
  items: GraphItem[];
  links: GraphLink[];
}

/** One workspace, frozen, with queries. Lists of items leave out the retired ones and duplicates. */
export interface GraphWorkspace extends WorkspaceData {
  find(id: string, kind?: string): GraphItem | undefined;
  ofKind(kind: string): GraphItem[];
  withRole(role: Role): GraphItem[];
  /** The items joined to this one by a link from either end, dependencies aside. */
  linked(item: GraphItem): GraphItem[];
  children(item: GraphItem): GraphItem[];
  /** The items that this one waits for. */
  dependencies(item: GraphItem): GraphItem[];
  /** The value under a label, as a house rule finds it. */
  field(item: GraphItem, label: string): string | undefined;
  /** What the item says after its ID, without markup or the items inside it. */
  text(item: GraphItem): string;
}

export interface ProjectGraph {
  version: 1;
  workspaces: GraphWorkspace[];
}
