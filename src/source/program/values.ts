import type { CodeFile } from '../code-files.js';
import type { CodePlace } from '../evidence/facts.js';
import { HOLE } from '../syntax/literals.js';
import type { FunctionNode } from '../syntax/tree.js';

/** More ways than this to spell one text are as good as unknown. */
const MOST_OPTIONS = 32;
export const LONGEST_LIST = 10_000;

/** A text that is one of these. */
export class Text {
  readonly options: readonly string[];

  constructor(options: readonly string[]) {
    const distinct = [...new Set(options)];
    this.options = distinct.length > MOST_OPTIONS || distinct.some(({ length }) => length > 2000) ? [HOLE] : distinct;
  }
}

export class ListValue {
  constructor(readonly items: Value[]) {}
}

/** What comes from a package or cannot be followed, named by how it was reached: `express.Router()`. */
export class Opaque {
  readonly name: string;
  private members?: Map<string, Value>;

  constructor(name = '') {
    this.name = name.slice(-120);
  }

  member(key: string): Value {
    const value = this.members?.get(key) ?? new Opaque(`${this.name}.${key}`);
    this.set(key, value);
    return value;
  }

  set(key: string, value: Value): void {
    this.members ??= new Map();
    this.members.set(key, value);
  }
}

/** A decorator or a Java annotation, or a package's function that wraps the thing. */
export interface Annotation extends Arguments {
  name: string;
  /** What stands before its name and a dot, as the code calls it. */
  receiverName: string;
  place: CodePlace;
}

export interface Arguments {
  args: readonly Value[];
  named: ReadonlyMap<string, Value>;
}

/** A run of a function that nothing was seen to call. What it declared lapses if a call turns up. */
export interface Trial {
  lapsed: boolean;
  outer: Trial | undefined;
}

/** Names and their values: a block, an object, a module, or a class together with all its instances. */
export class CodeScope {
  /** A function stands for an import that has not been followed yet. */
  readonly names = new Map<string, Value | (() => Value)>();
  /** Where else to look for a name: base classes, or what `import *` brings. */
  readonly bases: (Value | (() => Value))[] = [];
  readonly annotations: Annotation[] = [];
  /** Of a class, in order. Overloads share a name. */
  readonly methods: Closure[] = [];

  constructor(
    readonly kind: 'block' | 'object' | 'module' | 'class',
    readonly file: CodeFile,
    readonly parent?: CodeScope,
  ) {}

  /** Its own name, or one of its bases'. */
  get(name: string, seen?: Set<CodeScope>): Value | undefined {
    const found = this.names.get(name);
    if (typeof found === 'function') {
      // Gone while it is followed, so that a circle of imports ends.
      this.names.delete(name);
      const value = found();
      this.names.set(name, value instanceof Opaque && value.name === '' ? found : value);
      return value;
    }
    if (found || this.bases.length === 0 || seen?.has(this) || (seen?.size ?? 0) > 200) return found;
    const visited = (seen ?? new Set()).add(this);
    for (const base of this.baseValues()) {
      const inherited = base instanceof CodeScope ? base.get(name, visited) : undefined;
      if (inherited) return inherited;
    }
    return undefined;
  }

  baseValues(): Value[] {
    return this.bases.map((base, index) => {
      if (typeof base !== 'function') return base;
      this.bases[index] = new Opaque();
      this.bases[index] = base();
      return this.bases[index];
    });
  }

  /** This class, and all that it inherits from. */
  lineage(): Value[] {
    const all = new Set<Value>([this]);
    for (const each of all)
      if (each instanceof CodeScope && all.size < 200) for (const base of each.baseValues()) all.add(base);
    return [...all];
  }

  /** It inherits from something that is not in the source, and may so have any member. */
  hasUnseenBase(): boolean {
    return this.lineage().some((base) => base instanceof Opaque);
  }
}

export class Closure {
  readonly annotations: Annotation[] = [];
  called = false;
  trial?: Trial;
  /** What it gave when it was last run. */
  result?: Value;

  constructor(
    readonly node: FunctionNode,
    readonly scope: CodeScope,
    readonly madeIn: Trial | undefined,
    /** What `this` or `self` is. */
    readonly owner?: CodeScope,
  ) {}
}

/** Frameworks add their own kinds of value, such as routers. */
export abstract class Special {
  abstract member(name: string): Value;
}

export type Value = Text | ListValue | Opaque | CodeScope | Closure | Special;

/** The texts that a value may be, or that a list holds. */
export function textsOf(value: Value | undefined): readonly string[] {
  if (value instanceof ListValue) return value.items.flatMap((item) => (item instanceof Text ? item.options : HOLE));
  return value instanceof Text ? value.options : [value ? HOLE : ''];
}

export function concat(parts: readonly (Value | undefined)[], separator = ''): Text {
  const join = (heads: Text, part: Value | undefined): Text =>
    new Text(heads.options.flatMap((head) => textsOf(part).map((tail) => head + separator + tail)));
  return parts.slice(1).reduce(join, new Text(textsOf(parts[0])));
}

/** How a value from outside was reached: `express.Router`. Empty for the project's own. */
export function originOf(value: Value): string {
  return value instanceof Opaque ? value.name : '';
}

export function itemsOf(value: Value | undefined): readonly Value[] {
  return value instanceof ListValue ? value.items : value ? [value] : [];
}

/** A named argument, or that property of an options object among the arguments. */
export function option({ args, named }: Arguments, name: string): Value | undefined {
  const objects = args.filter((arg): arg is CodeScope => arg instanceof CodeScope && arg.kind === 'object');
  return named.get(name) ?? objects.map((object) => object.get(name)).find(Boolean);
}

/** What one of several values is taken to be. */
export function either(values: readonly Value[]): Value {
  const structured =
    values.find((value) => value instanceof Special) ?? values.find((value) => !(value instanceof Opaque));
  if (structured instanceof Text) return new Text(values.flatMap(textsOf));
  return structured ?? values[0] ?? new Opaque();
}
