import { append, cached } from '../model/collections.js';
import type { Coverage, Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { baseName, relativePath } from '../model/paths.js';
import type { SourceFile } from '../model/source.js';
import type { Span } from '../model/span.js';
import type { Kind, Role, Workspace } from '../model/workspace.js';
import { measure } from './coverage.js';

interface Edges {
  incoming: Link[];
  outgoing: Link[];
  children: Item[];
  neighbours?: Item[];
}

const NONE: readonly never[] = [];

class ResolvedGraph implements Graph {
  readonly items: Item[] = [];
  readonly links: Link[] = [];
  readonly coverage: readonly Coverage[];
  readonly phase: number;
  private readonly kinds: ReadonlyMap<string, Kind>;
  private readonly byKey = new Map<string, Map<string, Item>>();
  private readonly byKind = new Map<string, Item[]>();
  /** A duplicate shares the edges of the first definition. */
  private readonly edges = new Map<Item, Edges>();

  constructor(
    readonly workspace: Workspace,
    readonly files: ReadonlyMap<string, SourceFile>,
    readonly gated: boolean,
  ) {
    this.phase = workspace.phase?.value ?? 1;
    this.kinds = new Map(workspace.kinds.map((kind) => [kind.name, kind]));
    for (const item of workspace.items) this.addItem(item);
    for (const item of this.items) if (item.parent) this.edges.get(item.parent)?.children.push(item);
    for (const link of workspace.links) this.addLink(link);
    this.coverage = workspace.expectations.map((expectation) => measure(this, expectation));
  }

  private addItem(item: Item): void {
    const first = cached(
      cached(this.byKey, item.kind, () => new Map<string, Item>()),
      item.key,
      () => item,
    );
    this.edges.set(item, this.edges.get(first) ?? { incoming: [], outgoing: [], children: [] });
    if (first !== item) return;
    this.items.push(item);
    append(this.byKind, item.kind, item);
  }

  private addLink(link: Link): void {
    const target = this.target(link);
    if (!target && link.strength === 'tentative') return;
    this.links.push(link);
    if (link.from) this.edges.get(link.from)?.outgoing.push(link);
    if (target) this.edges.get(target)?.incoming.push(link);
  }

  kind(name: string): Kind | undefined {
    return this.kinds.get(name);
  }

  find(kind: string, key: string): Item | undefined {
    return this.byKey.get(kind)?.get(key);
  }

  ofKind(kind: string): readonly Item[] {
    return this.byKind.get(kind) ?? NONE;
  }

  withRole(role: Role): readonly Item[] {
    const kinds = this.workspace.kinds.filter((kind) => kind.role === role);
    return kinds.flatMap((kind) => this.ofKind(kind.name)).filter((item) => !item.retired);
  }

  target(link: Link): Item | undefined {
    return this.find(link.kind, link.key);
  }

  linksFrom(item: Item): readonly Link[] {
    return this.edges.get(item)?.outgoing ?? NONE;
  }

  linksTo(item: Item): readonly Link[] {
    return this.edges.get(item)?.incoming ?? NONE;
  }

  children(item: Item): readonly Item[] {
    return this.edges.get(item)?.children ?? NONE;
  }

  neighbours(item: Item): readonly Item[] {
    const edges = this.edges.get(item);
    if (!edges) return NONE;
    if (edges.neighbours) return edges.neighbours;
    const found = new Set<Item>();
    const add = (link: Link, other: Item | undefined): void => {
      if (other && other !== item && !other.retired && !link.dependency) found.add(other);
    };
    for (const link of edges.outgoing) add(link, this.target(link));
    for (const link of edges.incoming) add(link, link.from && this.find(link.from.kind, link.from.key));
    edges.neighbours = [...found];
    return edges.neighbours;
  }

  dependencies(item: Item): readonly Item[] {
    return [...new Set(this.linksFrom(item).flatMap((link) => (link.dependency && this.target(link)) || []))];
  }

  textAt({ file, start, end }: Span): string {
    return this.files.get(file)?.text.slice(start, end) ?? '';
  }

  nameOf(file: string): string {
    return file === this.workspace.root ? baseName(file) : relativePath(this.workspace.root, file);
  }
}

export function buildGraph(workspace: Workspace, files: ReadonlyMap<string, SourceFile>, gated: boolean): Graph {
  return new ResolvedGraph(workspace, files, gated);
}
