import { LIMITS } from '../../model/limits.js';
import type { Cursor } from './cursor.js';
import { pathOfPattern, templateOf } from './literals.js';
import {
  type Call,
  type Expression,
  type FunctionNode,
  memberNode,
  nameNode,
  type Statement,
  textNode,
  UNKNOWN,
} from './tree.js';

const PREFIXES = new Set(['await', 'new', 'async', '&', '*', '...']);
const ALTERNATIVES = new Set(['||', '??', 'or']);
const DEEPEST = 3 * LIMITS.nesting;

/** Never fails: what it does not know becomes `unknown`, and the calls inside are still read. */
export abstract class ExpressionParser {
  abstract statements(cursor: Cursor): Statement[];
  protected abstract classAt(cursor: Cursor, decorators: Call[]): Expression;

  /** Always moves on by a token at least. */
  protected expression(cursor: Cursor): Expression {
    if (cursor.depth > DEEPEST) {
      cursor.next();
      return UNKNOWN;
    }
    cursor.depth++;
    const items = [this.sum(cursor)];
    while (ALTERNATIVES.has(cursor.word()) && cursor.next()) items.push(this.sum(cursor));
    if (cursor.word() === '?' && cursor.language !== 'python' && cursor.word(1) !== ':' && cursor.next()) {
      items.splice(0, items.length, this.expression(cursor));
      if (cursor.take(':')) items.push(this.expression(cursor));
    }
    if (cursor.language === 'python' && !cursor.startsLine && ['if', '%', 'for'].includes(cursor.word()))
      items.push(UNKNOWN);
    cursor.depth--;
    return items.length === 1 ? (items[0] as Expression) : { type: 'either', items };
  }

  /** The expression that fills a range. With more after it than a type, its value is unknown. */
  protected whole(cursor: Cursor): Expression {
    const value = this.expression(cursor);
    if (cursor.done || ['as', 'satisfies'].includes(cursor.word())) return value;
    return { type: 'unknown', effects: [{ type: 'run', value }, ...this.statements(cursor)] };
  }

  private sum(cursor: Cursor): Expression {
    const items = [this.chain(cursor)];
    while (cursor.take('+')) items.push(this.chain(cursor));
    return items.length === 1 ? (items[0] as Expression) : { type: 'sum', items };
  }

  private chain(cursor: Cursor): Expression {
    const awaited = cursor.word() === 'await';
    while (PREFIXES.has(cursor.word())) cursor.next();
    let value = this.primary(cursor);
    for (let longer = this.link(cursor, value); longer; longer = this.link(cursor, value)) value = longer;
    if (awaited && value.type === 'call') value.result = 'awaited';
    return value;
  }

  /** `of` with the member, call or index that follows it. */
  private link(cursor: Cursor, of: Expression): Expression | undefined {
    if (cursor.word() === '.' && cursor.isName(1) && cursor.next()) return memberNode(of, cursor.next().text);
    if (cursor.startsLine) return undefined;
    if (cursor.word() === '!' && cursor.touches && cursor.next()) return of;
    if (cursor.skipTypeArguments()) return of;
    if (cursor.opens('(')) return this.call(cursor, of);
    if (cursor.opens('[')) return { type: 'member', of, key: this.whole(cursor.inside()) };
    if (cursor.language === 'go' && cursor.opens('{') && cursor.touches) return this.braces(cursor, of);
    return undefined;
  }

  protected call(cursor: Cursor, callee: Expression): Call {
    const line = cursor.tokens[cursor.at - 1]?.line ?? 1;
    const call: Call = { type: 'call', callee, args: [], named: new Map(), line };
    for (const part of cursor.opens('(') ? cursor.inside().parts() : []) {
      const name = part.isName() && part.word(1) === '=' ? part.next().text : undefined;
      if (name && part.next()) call.named.set(name, this.whole(part));
      else call.args.push(this.whole(part));
    }
    return call;
  }

  private list(items: Cursor): Expression {
    return { type: 'list', items: items.parts().map((part) => this.whole(part)) };
  }

  private primary(cursor: Cursor): Expression {
    const { language } = cursor;
    const literal = this.functionLiteral(cursor);
    if (literal) return literal;
    if (language === 'js' && cursor.word() === 'class' && cursor.word(1) !== '=') return this.classAt(cursor, []);
    if (cursor.opens('{')) return language === 'java' ? this.list(cursor.inside()) : this.braces(cursor);
    if (cursor.opens('[')) {
      const list = this.list(cursor.inside());
      // Go writes a slice as `[]Type{…}`.
      const isSlice =
        language === 'go' &&
        cursor.seek(
          () => cursor.opens('{') && cursor.touches,
          () => !cursor.touches,
        );
      return isSlice ? this.list(cursor.inside()) : list;
    }
    if (cursor.opens('(')) {
      const inside = cursor.inside();
      const isTuple = language === 'python' && inside.tokens[inside.to - 1]?.text === ',';
      const items = inside.parts().map((part) => this.whole(part));
      return items.length === 1 && !isTuple ? (items[0] as Expression) : { type: 'list', items };
    }
    const token = cursor.next();
    if (token.kind === 'name') return nameNode(token.text);
    if (token.kind === 'template') return templateOf(token, language === 'python');
    if (token.kind === 'pattern') return textNode(pathOfPattern(token.text));
    return token.kind === 'mark' ? UNKNOWN : textNode(token.text);
  }

  private braces(cursor: Cursor, of?: Expression): Expression {
    const entries = cursor
      .inside()
      .parts()
      .map((part): [string, Expression] => {
        if (part.word() === '...') return ['...', this.whole(part)];
        if (part.isName(1)) part.take('async');
        const key = part.peek().text;
        if (part.word(1) === ':' && part.next() && part.next()) return [key, this.whole(part)];
        const method = part.language === 'js' && part.isName() ? this.signature(part) : undefined;
        return [key, method ?? this.whole(part)];
      });
    return { type: 'object', entries, of };
  }

  protected functionOf(body: Cursor, parameters: FunctionNode['parameters'], returns = false): FunctionNode {
    const { start } = body.peek();
    const statements: Statement[] = returns
      ? [{ type: 'return', value: this.expression(body) }]
      : this.statements(body);
    const range = start < 0 ? { start: 0, end: 0 } : { start, end: body.tokens[body.at - 1]?.end ?? start };
    return { type: 'function', parameters, body: statements, decorators: [], range };
  }

  protected parameters(list: Cursor): FunctionNode['parameters'] {
    return list.parts().map((part) => {
      while (part.language === 'js' ? part.isName() && part.isName(1) : part.word() === '*') part.next();
      const target = part.opens('{') ? this.braces(part) : nameNode(part.next().text);
      const hasFallback =
        part.seek(
          () => part.word() === '=',
          () => false,
        ) && part.next();
      return { target, fallback: hasFallback ? this.whole(part) : undefined };
    });
  }

  private functionLiteral(cursor: Cursor): FunctionNode | undefined {
    const { language, at } = cursor;
    if (cursor.word() === (language === 'go' ? 'func' : language === 'js' ? 'function' : undefined)) {
      cursor.next();
      cursor.take('*');
      const node = this.signature(cursor);
      if (!node) cursor.at = at;
      return node;
    }
    if (language !== 'js' || !(cursor.isName() || cursor.opens('('))) return undefined;
    const list = cursor.isName() ? cursor.range(at, ++cursor.at) : cursor.inside();
    if (cursor.word() === ':' && cursor.word(-1) === ')')
      cursor.seek(
        () => cursor.word() === '=>',
        () => cursor.startsLine || [';', '(', '='].includes(cursor.word()),
      );
    if (cursor.take('=>')) {
      const isBlock = cursor.opens('{');
      return this.functionOf(isBlock ? cursor.inside() : cursor, this.parameters(list), !isBlock);
    }
    cursor.at = at;
    return undefined;
  }

  /** `name(parameters) result { body }`, where the name may be absent. Stays put when there is no body. */
  protected signature(cursor: Cursor, bodyOptional = false): FunctionNode | undefined {
    const { at, language } = cursor;
    const name = cursor.isName() ? cursor.next().text : undefined;
    if (language === 'go' && cursor.opens('[')) cursor.next();
    else cursor.skipTypeArguments();
    if (cursor.opens('(')) {
      const list = cursor.inside();
      const isBody = (): boolean => cursor.opens('{') && !/^(?:[:<|&,]|=>|interface|struct)$/.test(cursor.word(-1));
      const ends = (): boolean =>
        [';', '=', '@'].includes(cursor.word()) ||
        (language === 'go' && cursor.word() === ',') ||
        (cursor.startsLine && cursor.word() !== 'throws' && cursor.word() !== '>' && cursor.word(-1) !== '<');
      const hasBody = cursor.seek(isBody, ends);
      if (hasBody || bodyOptional) {
        const body = hasBody ? cursor.inside() : cursor.range(cursor.at, cursor.at);
        return {
          ...this.functionOf(body, language === 'java' ? [] : this.parameters(list)),
          name,
          lacksBody: !hasBody,
        };
      }
    }
    cursor.at = at;
    return undefined;
  }
}
