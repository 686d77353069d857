import type { CodeFile } from '../code-files.js';
import { modulePathOf, Resolver } from './resolver.js';
import { CodeScope, Opaque, type Value } from './values.js';

/** Runs a module's files in their scopes. */
type RunModule = (scopes: readonly CodeScope[]) => void;

/** The project's modules, each run once, when it is first needed. */
export class Modules {
  private readonly resolver: Resolver;
  private readonly loaded = new Map<string, CodeScope>();
  private readonly paths = new Map<CodeScope, string>();

  constructor(
    readonly files: readonly CodeFile[],
    private readonly run: RunModule,
    private readonly hasRoom: () => boolean,
  ) {
    this.resolver = new Resolver(files);
  }

  of(file: CodeFile): Value {
    return this.at(file, modulePathOf(file));
  }

  private at(from: CodeFile, path: string): Value {
    const key = `${from.language}:${path}`;
    const known = this.loaded.get(key);
    if (known || !this.hasRoom()) return known ?? new Opaque();
    const files = this.resolver.filesAt(from.language, path);
    const module = new CodeScope('module', files[0] ?? from);
    this.loaded.set(key, module);
    this.paths.set(module, path);
    // The files of a Go package share their names, and each has its own imports.
    this.run(
      from.language === 'go'
        ? files.map((file) => new CodeScope('block', file, module))
        : files.slice(0, 1).map(() => module),
    );
    return module;
  }

  /** A module as `import` and `require` give it. */
  import(from: CodeFile, written: string): Value {
    const path = this.resolver.resolve(from, written);
    if (path === undefined) return new Opaque(written);
    const module = this.at(from, path);
    return (module instanceof CodeScope && module.names.has(EXPORTS) && module.get(EXPORTS)) || module;
  }

  /** A module's default export, or the value itself. */
  static defaultOf(value: Value): Value {
    return (value instanceof CodeScope && value.get('default')) || value;
  }

  /** What a Python package holds as a file, or the class that a Java file uses without naming it in an import. */
  neighbour(module: CodeScope, name: string): Value | undefined {
    const { file } = module;
    const own = this.paths.get(module);
    if (own === undefined || (file.language !== 'python' && file.language !== 'java')) return undefined;
    const path = `${own}/${name}`;
    if (file.language === 'python') return this.resolver.knows('python', path) ? this.at(file, path) : undefined;
    const found = /^[A-Z]/.test(name) ? this.resolver.resolve(file, name) : undefined;
    const other = found === undefined ? undefined : this.at(file, found);
    return other instanceof CodeScope ? other.get(name) : undefined;
  }
}

/** Where a module keeps what it assigned to `module.exports`. */
export const EXPORTS = 'module.exports';
