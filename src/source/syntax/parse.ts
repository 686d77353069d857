import { LIMITS } from '../../model/limits.js';
import { Cursor } from './cursor.js';
import { ExpressionParser } from './expressions.js';
import { importAt } from './imports.js';
import type { Language } from './languages.js';
import type { Token } from './tokens.js';
import {
  type Call,
  type ClassNode,
  declaration,
  type Expression,
  type FunctionNode,
  memberNode,
  nameNode,
  type Statement,
  textNode,
  UNKNOWN,
} from './tree.js';

const DECLARING = new Set(['const', 'let', 'var', 'val']);
const MODIFIERS = new Set(['export', 'async', 'public', 'private', 'protected', 'abstract', 'static', 'readonly']);
const CLASSES: Readonly<Record<string, RegExp>> = {
  js: /^(?:class|enum|namespace)$/,
  java: /^(?:class|interface|enum|object|record)$/,
  python: /^class$/,
};

class Parser extends ExpressionParser {
  statements(cursor: Cursor, inClass = false): Statement[] {
    const statements: Statement[] = [];
    let decorators: Call[] = [];
    let isDefault = false;
    while (!cursor.done) {
      const word = cursor.word();
      const several = inClass ? undefined : (importAt(cursor) ?? this.goDeclarations(cursor));
      if (several) for (const each of several) statements.push(each);
      else if (word === '@' && cursor.isName(1)) decorators.push(this.decorator(cursor));
      else if (word === 'default' && cursor.word(-1) === 'export') isDefault = cursor.take(word);
      else if (MODIFIERS.has(word) && (cursor.isName(1) || cursor.word(1) === '@')) cursor.next();
      else {
        const defined = this.definition(cursor, decorators, inClass);
        const statement =
          defined ?? (isDefault ? declaration('default', this.expression(cursor)) : this.statement(cursor, inClass));
        if (statement) statements.push(statement);
        if (isDefault && defined?.type === 'assign') statements.push(declaration('default', defined.target));
        // In Java a method's type stands between its annotations and its name.
        if (defined || word === ';' || statement?.type === 'assign') decorators = [];
        isDefault = false;
      }
    }
    return statements;
  }

  /** `const ( … )`, whose lines declare as the members of a class do. */
  private goDeclarations(cursor: Cursor): Statement[] | undefined {
    if (cursor.language !== 'go' || !DECLARING.has(cursor.word()) || !cursor.opens('(', 1)) return undefined;
    cursor.next();
    return this.statements(cursor.inside(), true);
  }

  private decorator(cursor: Cursor): Call {
    cursor.next();
    let callee = nameNode(cursor.next().text);
    while (cursor.word() === '.' && cursor.next()) callee = memberNode(callee, cursor.next().text);
    return this.call(cursor, callee);
  }

  /** A function, method or class. */
  private definition(cursor: Cursor, decorators: Call[], inClass: boolean): Statement | undefined {
    const { language, at } = cursor;
    const word = cursor.word();
    if (cursor.depth > LIMITS.nesting) return undefined;
    if (language === 'go' && word === 'type' && cursor.isName(1) && cursor.word(2) === 'struct') {
      cursor.at += 3;
      cursor.next();
      return declaration(cursor.tokens[at + 1]?.text ?? '', { type: 'object', entries: [] }, true);
    }
    if (CLASSES[language]?.test(word) && cursor.isName(1)) {
      const node = this.classAt(cursor, decorators);
      return declaration(node.name, node);
    }
    let node: FunctionNode | undefined;
    if (language === 'python') node = word === 'def' ? this.pythonFunction(cursor) : undefined;
    else if (language === 'go')
      node = word === 'func' && cursor.peek().indent === 0 ? this.goFunction(cursor) : undefined;
    else if (inClass) node = cursor.isName() ? this.signature(cursor, language === 'java') : undefined;
    else if (cursor.take('function')) node = this.signature(cursor);
    else if (decorators.length > 0) return this.loneMethod(cursor, decorators);
    if (!node) cursor.at = at;
    return node && declaration(node.name ?? 'default', { ...node, decorators }, language !== 'python' && !inClass);
  }

  /** A decorated method whose class is not shown is given one. */
  private loneMethod(cursor: Cursor, decorators: Call[]): Statement | undefined {
    const { line } = cursor.peek();
    const method = this.definition(cursor, decorators, true);
    return (
      method && { type: 'run', value: { type: 'class', name: '', bases: [], body: [method], decorators: [], line } }
    );
  }

  private goFunction(cursor: Cursor): FunctionNode | undefined {
    cursor.next();
    const list = cursor.opens('(') ? cursor.inside() : undefined;
    const names = list?.tokens.slice(list.at, list.to).filter(({ kind }) => kind === 'name') ?? [];
    const [name = '', type = name] = names.map(({ text }) => text);
    const node = this.signature(cursor);
    return node && { ...node, receiver: list && { name, type } };
  }

  /** Steps over a Python header's colon and the lines that are indented under it. */
  private indented(cursor: Cursor, header: number): Cursor {
    const indent = Math.max(
      cursor.tokens[header]?.indent ?? 0,
      cursor.tokens[header - 1]?.text === 'async' ? (cursor.tokens[header - 1]?.indent ?? 0) : 0,
    );
    cursor.seek(
      () => cursor.word() === ':',
      () => cursor.startsLine,
    );
    const from = cursor.at + 1;
    while (!cursor.done && !(cursor.startsLine && cursor.peek().indent <= indent)) cursor.next();
    return cursor.range(from, cursor.at);
  }

  private pythonFunction(cursor: Cursor): FunctionNode | undefined {
    const header = cursor.at++;
    const name = cursor.next().text;
    if (!cursor.opens('(')) return undefined;
    const parameters = this.parameters(cursor.inside());
    return { ...this.functionOf(this.indented(cursor, header), parameters), name };
  }

  protected classAt(cursor: Cursor, decorators: Call[]): ClassNode {
    const header = cursor.at;
    const { line, text: keyword } = cursor.next();
    const name = cursor.isName() && cursor.word() !== 'extends' ? cursor.next().text : 'default';
    const node: ClassNode = { type: 'class', name, bases: [], body: [], decorators, line };
    if (cursor.language === 'python') {
      const bases = this.call(cursor, UNKNOWN).args;
      return { ...node, bases, body: this.statements(this.indented(cursor, header), true) };
    }
    const from = cursor.at;
    if (
      !cursor.seek(
        () => cursor.opens('{'),
        () =>
          /^(?:;|class|interface|fun)$/.test(cursor.word()) ||
          (cursor.word() === '@' && cursor.word(2) !== 'constructor'),
      )
    )
      return node;
    for (const heading = cursor.range(from, cursor.at); !heading.done; ) {
      if (heading.skipTypeArguments()) continue;
      const { kind, text } = heading.next();
      // Only in Java does an interface bring members.
      if (text === 'implements' && cursor.language === 'js') break;
      if (text === '@') heading.next();
      if (kind === 'name' && !/^(?:extends|implements|constructor)$/.test(text) && heading.word() !== '.')
        node.bases.push(nameNode(text));
    }
    return { ...node, body: this.statements(cursor.inside(), keyword !== 'namespace') };
  }

  private loop(cursor: Cursor): Statement | undefined {
    const { language, at } = cursor;
    cursor.next();
    const head = language === 'js' && cursor.opens('(') ? cursor.inside() : cursor;
    if (DECLARING.has(head.word())) head.next();
    // Go gives the index first.
    if (language === 'go' && head.word(1) === ',') head.at += 2;
    const target = head.isName() || head.opens('{') ? this.parameters(head.range(head.at, head.next() && head.at)) : [];
    const keyword = language === 'js' ? 'of' : language === 'go' ? 'range' : 'in';
    head.take(':=');
    if (head.take(keyword) && cursor.depth <= LIMITS.nesting) {
      const over = this.expression(head);
      const isBlock = language === 'python' ? cursor.word() === ':' : cursor.opens('{');
      if (language === 'python' && isBlock)
        return { type: 'loop', over, each: this.functionOf(this.indented(cursor, at), target) };
      if (isBlock || language === 'js')
        return { type: 'loop', over, each: this.functionOf(isBlock ? cursor.inside() : cursor, target, !isBlock) };
    }
    cursor.at = at + 1;
    if (language === 'js') cursor.next();
    return undefined;
  }

  private statement(cursor: Cursor, inClass: boolean): Statement | undefined {
    const word = cursor.word();
    if (word === 'for') return this.loop(cursor);
    if (cursor.opens('{') && cursor.language !== 'python') {
      // Any other block in a class is code, such as Kotlin's `= router { … }`.
      const holdsMembers = inClass && /^(?:object|static)$/.test(cursor.word(-1));
      return { type: 'block', body: this.statements(cursor.inside(), holdsMembers) };
    }
    if (cursor.take('return'))
      return cursor.startsLine ? undefined : { type: 'return', value: this.expression(cursor) };
    if (cursor.peek().kind === 'mark' && cursor.peek().close < 0) {
      cursor.next();
      return undefined;
    }
    const declared = DECLARING.has(word) && (cursor.isName(1) || cursor.opens('{', 1)) && cursor.take(word);
    const isFirst = declared || cursor.startsLine || inClass;
    const target = this.expression(cursor);
    const skipsType =
      cursor.language === 'go'
        ? declared || inClass || (isFirst && cursor.word() === ',')
        : isFirst && cursor.word() === ':';
    if (skipsType && target.type !== 'call')
      cursor.seek(
        () => /^:?=$/.test(cursor.word()),
        () => cursor.startsLine || cursor.word() === ';',
      );
    const sign = cursor.word();
    if (!/^[:+]?=$/.test(sign)) {
      if (cursor.language === 'java' && inClass && target.type === 'name') return undefined;
      if (target.type === 'call') target.result ??= 'dropped';
      return target.type === 'name' || target.type === 'text' ? undefined : { type: 'run', value: target };
    }
    cursor.next();
    const added = cursor.done ? textNode('') : this.expression(cursor);
    const value: Expression = sign === '+=' ? { type: 'sum', items: [target, added] } : added;
    const declares = declared || inClass || sign === ':=' || cursor.language === 'python';
    return { type: 'assign', target, value, declares };
  }
}

export function parse(tokens: readonly Token[], language: Language): Statement[] {
  return new Parser().statements(new Cursor(tokens, language));
}
