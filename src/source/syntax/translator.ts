import type { Node } from 'web-tree-sitter';
import { lineOf } from './grammars.js';
import { type Call, type Expression, type FunctionNode, type Parameter, type Statement, UNKNOWN } from './tree.js';

export type NodeRule<Result> = (node: Node, to: Translator) => Result;

/** What the nodes of one grammar mean. */
export interface Translation {
  expressions: ReadonlyMap<string, NodeRule<Expression>>;
  statements: ReadonlyMap<string, NodeRule<Statement[]>>;
  /** For a file that was not fully parsed: the same code on the same lines, in a form that the grammar knows. */
  respell?(text: string): string;
}

/** Keeps well inside the call stack. A chain of calls takes two levels for each call. */
const DEEPEST = 600;

/** A key names one type of node, or several with spaces between. */
export function byType<Result>(rules: Readonly<Record<string, NodeRule<Result>>>): Map<string, NodeRule<Result>> {
  return new Map(Object.entries(rules).flatMap(([types, rule]) => types.split(' ').map((type) => [type, rule])));
}

/** A comment may stand anywhere in a tree, and is never a part. */
export function partsOf(node: Node | null | undefined): Node[] {
  return node?.namedChildren.filter(({ type }) => !type.endsWith('comment')) ?? [];
}

export function partsOfType(node: Node | null | undefined, ...types: string[]): Node[] {
  return node?.namedChildren.filter(({ type }) => types.includes(type)) ?? [];
}

export function field(node: Node, name: string): Node | undefined {
  return node.childForFieldName(name) ?? undefined;
}

export function fieldText(node: Node, name: string): string {
  return field(node, name)?.text ?? '';
}

/** Turns a grammar's tree into the interpreter's. A node without a rule has no value, and what it holds is still run. */
export class Translator {
  /** The first line whose code was passed over. */
  skippedLine: number | undefined;
  private depth = 0;

  constructor(private readonly rules: Translation) {}

  skip(node: Node): void {
    this.skippedLine ??= lineOf(node);
  }

  private apply<Result>(rule: NodeRule<Result>, node: Node, tooDeep: Result): Result {
    if (this.depth >= DEEPEST) {
      this.skip(node);
      return tooDeep;
    }
    this.depth++;
    const result = rule(node, this);
    this.depth--;
    return result;
  }

  expression(node: Node | undefined): Expression {
    if (!node) return UNKNOWN;
    const rule = this.rules.expressions.get(node.type);
    return rule ? this.apply(rule, node, UNKNOWN) : { type: 'unknown', effects: this.statements(node) };
  }

  statements(node: Node | undefined): Statement[] {
    if (!node) return [];
    const { type } = node;
    const rule = this.rules.statements.get(type);
    if (rule || !this.rules.expressions.has(type)) return this.apply(rule ?? inside, node, []);
    const value = this.expression(node);
    if (value.type === 'assign') return [value];
    return value.type === 'name' || value.type === 'text' ? [] : [{ type: 'run', value }];
  }

  field(node: Node, name: string): Expression {
    return this.expression(field(node, name));
  }

  each(nodes: readonly Node[]): Expression[] {
    return nodes.map((node) => this.expression(node));
  }

  /** `nameOf` gives the name of a `name=value` argument, whose value is its last part. */
  call(callee: Expression, at: Node, args: readonly Node[], nameOf?: (arg: Node) => string | undefined): Call {
    const call: Call = { type: 'call', callee, args: [], named: new Map(), line: lineOf(at) };
    for (const arg of args) {
      const name = nameOf?.(arg);
      if (name) call.named.set(name, this.expression(partsOf(arg).at(-1)));
      else call.args.push(this.expression(arg));
    }
    return call;
  }

  function(body: Node | undefined, parameters: Parameter[], statements = this.statements(body)): FunctionNode {
    const range = { start: body?.startIndex ?? 0, end: body?.endIndex ?? 0 };
    return { type: 'function', parameters, body: statements, decorators: [], lacksBody: !body, range };
  }

  loop(over: Node | undefined, target: Expression, body: Node | undefined): Statement[] {
    return [{ type: 'loop', over: this.expression(over), each: this.function(body, [{ target }]) }];
  }
}

/** The rule of a node that has none of its own: what it holds is run. */
export const inside: NodeRule<Statement[]> = (node, to) => node.namedChildren.flatMap((part) => to.statements(part));
