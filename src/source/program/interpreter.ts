import type { CodeFile } from '../code-files.js';
import type { CodePlace } from '../evidence/facts.js';
import { parse } from '../syntax/parse.js';
import { type FunctionNode, lastName } from '../syntax/tree.js';
import { builtIn } from './built-ins.js';
import { DEEPEST, Evaluator, NO_NAMES } from './evaluator.js';
import { Modules } from './modules.js';
import type { Framework, Program, Site } from './program.js';
import {
  type Annotation,
  type Arguments,
  Closure,
  CodeScope,
  either,
  Opaque,
  Special,
  Text,
  type Value,
} from './values.js';

/** Functions are run again only while all the work stays in proportion to the code that was parsed. */
const STEPS_PER_CHARACTER = 1;
const FREE_STEPS = 200_000;
/** In characters. A function this short may be one that builds a path. */
const SHORT_FUNCTION = 300;

/** Follows values through a project without running any of it: chooses which modules and functions to follow, and how often. */
export class Interpreter extends Evaluator implements Program {
  readonly modules: Modules;
  /** In each file that was needed and not fully parsed, where that began. */
  readonly unparsed: CodePlace[] = [];
  protected budget = FREE_STEPS;
  private readonly closures: Closure[] = [];
  private readonly running = new Set<FunctionNode>();
  /** For each function that has been run, whether it dealt with a framework's values. */
  private readonly matters = new Map<FunctionNode, boolean>();
  private entries: ReadonlySet<CodeFile> = new Set();

  constructor(files: readonly CodeFile[]) {
    super();
    this.modules = new Modules(
      files,
      (scopes) => this.runModule(scopes),
      () => this.depth < DEEPEST / 2,
    );
  }

  /** Runs these files, then each of their functions that nothing called. */
  runAll(entries: readonly CodeFile[], frameworks: readonly Framework[]): void {
    this.frameworks = frameworks;
    this.entries = new Set(entries);
    for (const file of entries) this.modules.of(file);
    for (const closure of this.closures) {
      if (closure.called || frameworks.some((framework) => framework.isHandler?.(closure))) continue;
      closure.trial = { lapsed: false, outer: closure.madeIn };
      this.trial = closure.trial;
      if (this.budget > 0 || !this.matters.has(closure.node)) this.runFunction(closure, [], NO_NAMES);
      this.trial = undefined;
    }
    for (const framework of this.frameworks) framework.finish?.();
  }

  methodsNamed(name: string): readonly Closure[] {
    return this.goMethods.get(name) ?? [];
  }

  private runModule(scopes: readonly CodeScope[]): void {
    const { trial, specials } = this;
    this.trial = undefined;
    const bodies = scopes.map((scope) => {
      const { body, faultLine } = parse(scope.file);
      if (faultLine) this.unparsed.push({ file: scope.file.path, line: faultLine });
      this.budget += scope.file.text.length * STEPS_PER_CHARACTER;
      return { scope, body };
    });
    for (const { scope, body } of bodies) this.hoist(body, scope);
    for (const { scope, body } of bodies) this.runRest(body, scope, []);
    this.trial = trial;
    this.specials = specials;
  }

  protected closure(node: FunctionNode, scope: CodeScope, owner?: CodeScope): Closure {
    const closure = new Closure(node, scope, this.trial, owner);
    if (this.entries.has(scope.file)) this.closures.push(closure);
    owner?.methods.push(closure);
    return closure;
  }

  protected ask(site: Site): Value | undefined {
    for (const framework of this.frameworks) {
      const value = framework.call?.(site);
      if (!value) continue;
      this.specials++;
      return value;
    }
    return undefined;
  }

  protected call(site: Site): Value {
    const { callee, args, named } = site;
    const isOwn = callee instanceof Closure || callee instanceof CodeScope;
    const known = isOwn ? undefined : (builtIn(site, this) ?? this.ask(site));
    if (known) return known;
    if (callee instanceof Closure) {
      const result = this.invoke(callee, args, named);
      // Go's middleware takes a handler and gives one that passes requests on to it.
      const wrapped =
        site.file.language === 'go' && result instanceof Closure && args.find((arg) => arg instanceof Special);
      return wrapped || result;
    }
    if (callee instanceof CodeScope && callee.kind === 'class') return this.instance(callee, site);
    // A package's function that is given one of the project's is taken to wrap it.
    const wrapped =
      site.receiver instanceof Special
        ? undefined
        : args.findLast((arg) => arg instanceof Closure || arg instanceof Special);
    const name = callee instanceof Opaque ? callee.name : site.name;
    if (wrapped instanceof Closure) wrapped.annotations.push({ ...site, name } satisfies Annotation);
    return wrapped ?? new Opaque(`${name}()`);
  }

  /** A class stands for its instances, unless it extends a framework's router. */
  private instance(type: CodeScope, site: Site): Value {
    const initializer = type.get('constructor') ?? type.get('__init__');
    if (initializer instanceof Closure) this.invoke(initializer, site.args, site.named);
    const base = type.baseValues().find((each) => each instanceof Opaque);
    return (
      (base && this.ask({ ...site, receiver: undefined, name: base.name.replace(/.*\./, ''), callee: base })) ?? type
    );
  }

  invoke(closure: Closure, args: readonly Value[], named: Arguments['named'] = NO_NAMES): Value {
    const { node } = closure;
    const all = [...args, ...named.values()];
    const isShort = node.range.end - node.range.start <= SHORT_FUNCTION;
    const mayDiffer =
      this.matters.get(node) || all.some((arg) => arg instanceof Special || (isShort && arg instanceof Text));
    if (this.running.has(node) || this.depth >= DEEPEST / 2) return new Opaque();
    if (closure.result && !mayDiffer) return closure.result;
    if (this.budget <= 0 && this.matters.has(node)) {
      for (const framework of this.frameworks) framework.lost?.(all, closure);
      return new Opaque();
    }
    closure.called = true;
    if (closure.trial) closure.trial.lapsed = true;
    closure.result = this.runFunction(closure, args, named);
    return closure.result;
  }

  protected runFunction(closure: Closure, args: readonly Value[], named: Arguments['named'], again = false): Value {
    const { node, owner } = closure;
    if (again && this.budget < -FREE_STEPS) return new Opaque();
    const scope = new CodeScope('block', closure.scope.file, closure.scope);
    const takesSelf = owner && lastName(node.parameters[0]?.target ?? node) === 'self';
    const given = takesSelf ? [owner, ...args] : args;
    if (owner) scope.names.set(node.receiver?.name ?? 'this', owner);
    node.parameters.forEach(({ target, fallback }, index) => {
      const name = lastName(target);
      const passed = given[index] ?? named.get(name);
      const usual = !passed && fallback && this.evaluate(fallback, scope);
      // In a trial, a caller that was not seen may pass something else.
      const value = passed ?? (usual ? (closure.called ? usual : either([usual, new Opaque(name)])) : new Opaque(name));
      this.bind(target, value, scope, scope);
    });
    const results: Value[] = [];
    const { specials } = this;
    this.running.add(node);
    this.block(node.body, scope, results);
    this.running.delete(node);
    this.matters.set(node, this.specials > specials || this.matters.get(node) === true);
    return either(results);
  }
}
