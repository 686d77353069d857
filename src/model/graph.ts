import type { Item, Link } from './item.js';
import type { SourceFile } from './source.js';
import type { Span } from './span.js';
import type { Expectation, Kind, Neighbourhood, Role, Workspace } from './workspace.js';

export interface Coverage {
  expectation: Expectation;
  total: number;
  missing: readonly Item[];
}

/** A workspace with its links resolved. Lookups take constant time. */
export interface Graph extends Neighbourhood {
  readonly workspace: Workspace;
  /** Every file that the dialect opened, by path. */
  readonly files: ReadonlyMap<string, SourceFile>;
  /** 1 where the dialect has no phases. */
  readonly phase: number;
  /** `--phase` was given. */
  readonly gated: boolean;
  /** First definitions, retired ones included, in reading order. */
  readonly items: readonly Item[];
  /** All links but the tentative ones that do not resolve. */
  readonly links: readonly Link[];
  readonly coverage: readonly Coverage[];
  kind(name: string): Kind | undefined;
  find(kind: string, key: string): Item | undefined;
  ofKind(kind: string): readonly Item[];
  /** Live items only. */
  withRole(role: Role): readonly Item[];
  target(link: Link): Item | undefined;
  /** Unresolved links included, and those of the item's duplicates. */
  linksFrom(item: Item): readonly Link[];
  /** The items that this one waits for. */
  dependencies(item: Item): readonly Item[];
  textAt(span: Span): string;
  /** The path from the workspace's root, for messages. */
  nameOf(file: string): string;
}
