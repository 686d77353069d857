import { append } from '../../model/collections.js';
import {
  type Assignment,
  type Call,
  type ClassNode,
  type Expression,
  type FunctionNode,
  lastName,
  type Statement,
} from '../syntax/tree.js';
import { asConstant } from './built-ins.js';
import { EXPORTS, type Modules } from './modules.js';
import { goType, lookUp, memberOf, moduleOf } from './names.js';
import type { Framework, Site } from './program.js';
import {
  type Arguments,
  Closure,
  CodeScope,
  concat,
  either,
  ListValue,
  LONGEST_LIST,
  Opaque,
  Special,
  Text,
  type Trial,
  textsOf,
  type Value,
} from './values.js';

/** Keeps well inside the call stack. */
export const DEEPEST = 400;
export const NO_NAMES: Arguments['named'] = new Map();

/**
 * What statements and expressions mean. There are no conditions: every branch is taken, in order. What cannot be
 * followed is `Opaque`, so a doubt is never mistaken for a fact.
 */
export abstract class Evaluator {
  abstract readonly modules: Modules;
  trial: Trial | undefined;
  protected abstract budget: number;
  protected depth = 0;
  /** How often a framework's value has been met. */
  protected specials = 0;
  protected readonly goMethods = new Map<string, Closure[]>();
  protected frameworks: readonly Framework[] = [];

  protected abstract closure(node: FunctionNode, scope: CodeScope, owner?: CodeScope): Closure;
  protected abstract call(site: Site): Value;
  protected abstract ask(site: Site): Value | undefined;
  protected abstract runFunction(
    closure: Closure,
    args: readonly Value[],
    named: Arguments['named'],
    again?: boolean,
  ): Value;

  protected hoist(body: readonly Statement[], scope: CodeScope): void {
    for (const each of body) if (each.type === 'assign' && each.hoisted) this.statement(each, scope, []);
  }

  protected runRest(body: readonly Statement[], scope: CodeScope, results: Value[]): void {
    for (const each of body) if (each.type !== 'assign' || !each.hoisted) this.statement(each, scope, results);
  }

  protected block(body: readonly Statement[], scope: CodeScope, results: Value[] = []): void {
    if (++this.depth < DEEPEST) {
      this.hoist(body, scope);
      this.runRest(body, scope, results);
    }
    this.depth--;
  }

  private statement(statement: Statement, scope: CodeScope, results: Value[]): void {
    if (statement.type === 'block') {
      // Kotlin's companion object and Java's static block speak for their class.
      this.block(statement.body, scope.kind === 'class' ? scope : new CodeScope('block', scope.file, scope), results);
    } else if (statement.type === 'loop') {
      const over = this.evaluate(statement.over, scope);
      const each = new Closure(statement.each, scope, this.trial);
      const items = over instanceof ListValue && over.items.length > 0 ? over.items.slice() : [new Opaque()];
      for (const item of items)
        this.runFunction(each, [this.budget > 0 ? item : new Opaque()], NO_NAMES, item !== items[0]);
    } else if (statement.type === 'assign') this.assignment(statement, scope);
    else {
      const value = this.evaluate(statement.value, scope);
      if (statement.type === 'return') results.push(value);
    }
  }

  private assignment({ target, value, declares }: Assignment, scope: CodeScope): void {
    const isGoFile = scope.file.language === 'go' && scope.parent?.kind === 'module';
    const home = isGoFile && value.type !== 'import' ? (scope.parent as CodeScope) : scope;
    const name = target.type === 'name' ? target.name : '';
    const isImport =
      value.type === 'import' || (scope.file.language === 'java' && scope.kind === 'module' && value.type === 'member');
    // Java's constants may stand in any order, and in classes that refer to each other.
    const isConstant =
      scope.file.language === 'java' && scope.kind === 'class' && /^(?:sum|name|member)$/.test(value.type);
    if (name === '*') home.bases.push(() => this.evaluate(value, scope));
    else if (name && (isImport || isConstant)) home.names.set(name, () => this.evaluate(value, scope));
    else if (value.type === 'function' && value.receiver) {
      const owner = goType(home, value.receiver.type);
      const method = this.closure(value, scope, owner);
      owner.names.set(name, method);
      append(this.goMethods, name, method);
    } else if (!isGoFile || value.type !== 'object' || value.of || !home.names.has(name))
      this.bind(target, this.evaluate(value, scope), declares ? home : undefined, scope);
  }

  /** Without a `home`, a name goes where it was declared. */
  protected bind(target: Expression, value: Value, home: CodeScope | undefined, scope: CodeScope): void {
    if (target.type === 'object') {
      for (const [key, inner] of target.entries) this.bind(inner, memberOf(value, key, this.modules), home, scope);
    } else if (target.type === 'list') {
      const items = value instanceof ListValue && value.items.length === target.items.length ? value.items : [];
      for (const [index, inner] of target.items.entries())
        this.bind(inner, items[index] ?? new Opaque(lastName(inner)), home, scope);
    } else if (target.type === 'name') {
      let owner = home ?? scope;
      while (!home && owner.parent && !owner.names.has(target.name)) owner = owner.parent;
      const before = owner.names.get(target.name);
      // Which branch assigned last cannot be told.
      const mayDiffer = before instanceof Text && value instanceof Text && (!home || scope.file.language === 'python');
      owner.names.set(target.name, mayDiffer ? either([before, value]) : value);
      for (const framework of this.frameworks) framework.assigned?.(target.name, value, scope);
    } else if (target.type === 'member') {
      const key = lastName(target);
      const isExports = key === 'exports' && lastName(target.of) === 'module';
      const of = isExports ? moduleOf(scope) : this.evaluate(target.of, scope);
      if (of instanceof CodeScope) of.names.set(isExports ? EXPORTS : key, value);
      else if (of instanceof Opaque) of.set(key, value);
    }
  }

  protected evaluate(node: Expression, scope: CodeScope): Value {
    this.budget--;
    const value = ++this.depth < DEEPEST ? this.valueOf(node, scope) : new Opaque();
    this.depth--;
    if (value instanceof Special) this.specials++;
    return value;
  }

  private valueOf(node: Expression, scope: CodeScope): Value {
    switch (node.type) {
      case 'text':
        return new Text([node.text]);
      case 'name':
        return lookUp(node.name, scope, this.modules);
      case 'member':
      case 'call':
        return this.chain(node, scope);
      case 'list':
        return new ListValue(node.items.map((item) => this.evaluate(item, scope)));
      case 'either':
        return either(node.items.map((item) => this.evaluate(item, scope)));
      case 'sum': {
        const items = node.items.map((item) => this.evaluate(item, scope));
        if (!items.some((item) => item instanceof ListValue || item instanceof Special))
          return concat(items.map(asConstant));
        return new ListValue(
          items.flatMap((item) => (item instanceof ListValue ? item.items : item)).slice(0, LONGEST_LIST),
        );
      }
      case 'object':
        return this.object(node, scope);
      case 'import': {
        const module = this.modules.import(scope.file, node.from);
        if (node.name === undefined) return module;
        const inFile = scope.file.language === 'python' && module === moduleOf(scope);
        return (
          (inFile && this.modules.neighbour(module as CodeScope, node.name)) ||
          memberOf(module, node.name, this.modules)
        );
      }
      case 'function':
        return this.decorated(this.closure(node, scope, scope.kind === 'class' ? scope : undefined), node, scope);
      case 'class':
        return this.class(node, scope);
      case 'assign': {
        const value = this.evaluate(node.value, scope);
        this.bind(node.target, value, node.declares ? scope : undefined, scope);
        return value;
      }
      case 'unknown':
        this.block(node.effects ?? [], scope);
        return new Opaque();
    }
  }

  private object({ entries, of }: Expression & { type: 'object' }, scope: CodeScope): CodeScope {
    const type = of && this.evaluate(of, scope);
    const object = new CodeScope('object', scope.file);
    for (const [key, node] of entries) {
      const value = this.evaluate(node, scope);
      if (key === '...') object.bases.push(value);
      else object.names.set(key, value);
      // A Go method sees its type, which therefore keeps the fields of the latest instance.
      if (type instanceof CodeScope) type.names.set(key, value);
    }
    if (type instanceof CodeScope) object.bases.push(type);
    return object;
  }

  private class(node: ClassNode, scope: CodeScope): Value {
    const made = new CodeScope('class', scope.file, scope);
    for (const base of node.bases) made.bases.push(() => this.evaluate(base, scope));
    scope.names.set(node.name, made);
    made.names.set('this', made);
    this.block(node.body, made);
    this.decorated(made, node, scope);
    for (const framework of this.frameworks) framework.defined?.(made, { file: scope.file.path, line: node.line });
    return made;
  }

  private decorated(target: Closure | CodeScope, { decorators }: FunctionNode | ClassNode, scope: CodeScope): Value {
    for (const node of decorators) {
      // Java's annotations stand for no value, and on a class they may use its own constants.
      const isJava = scope.file.language === 'java';
      const of = node.callee.type === 'member' && !isJava ? this.evaluate(node.callee.of, scope) : undefined;
      const name = this.importedName(node.callee, scope) ?? lastName(node);
      const site = this.siteOf(
        node,
        isJava && target instanceof CodeScope ? target : scope,
        of,
        name,
        new Opaque(name),
      );
      target.annotations.push(site);
      if (of) this.ask({ ...site, args: [...site.args, target], decorates: true });
    }
    return target;
  }

  /** What its package calls a name, which `import { Post as HttpPost }` hides. */
  private importedName(node: Expression, scope: CodeScope): string | undefined {
    const value = node.type === 'name' && scope.file.language === 'js' ? this.evaluate(node, scope) : undefined;
    return value instanceof Opaque ? /\.(\w+)$/.exec(value.name)?.[1] : undefined;
  }

  /** A loop, because a chain of calls may be longer than the call stack is deep. */
  private chain(last: Expression, scope: CodeScope): Value {
    const links: (Call | (Expression & { type: 'member' }))[] = [];
    let first = last;
    for (; first.type === 'call' || first.type === 'member'; first = first.type === 'call' ? first.callee : first.of)
      links.push(first);
    let value = this.evaluate(first, scope);
    let receiver: Value | undefined;
    let name = lastName(first);
    for (const link of links.reverse()) {
      this.budget--;
      const of = value;
      if (link.type === 'call') value = this.call(this.siteOf(link, scope, receiver, name, of));
      const key = link.type === 'member' ? textsOf(this.evaluate(link.key, scope)) : [];
      name = key.length === 1 ? (key[0] as string) : '';
      receiver = link.type === 'member' ? of : undefined;
      if (receiver) value = memberOf(receiver, name, this.modules);
      if (of instanceof Special) this.specials++;
    }
    return value;
  }

  private siteOf(node: Call, scope: CodeScope, receiver: Value | undefined, name: string, callee: Value): Site {
    return {
      receiver,
      receiverName: node.callee.type === 'member' ? lastName(node.callee.of) : '',
      name,
      callee,
      args: node.args.map((arg) => this.evaluate(arg, scope)),
      named: new Map([...node.named].map(([key, arg]) => [key, this.evaluate(arg, scope)])),
      file: scope.file,
      place: { file: scope.file.path, line: node.line },
      result: node.result,
    };
  }
}
