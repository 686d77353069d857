// The rules that grammars share.
import type { Node } from 'web-tree-sitter';
import { inside, type NodeRule, partsOf, type Translator } from './translator.js';
import { type Assignment, type Expression, nameNode, type Statement, textNode } from './tree.js';

export { inside };

export const nothing: NodeRule<Statement[]> = () => [];
export const block: NodeRule<Statement[]> = (node, to) => [{ type: 'block', body: inside(node, to) }];
export const returned: NodeRule<Statement[]> = (node, to) => [{ type: 'return', value: firstPart(node, to) }];

export const name: NodeRule<Expression> = (node) => nameNode(node.text);
export const text: NodeRule<Expression> = (node) => textNode(node.text);
export const quoted: NodeRule<Expression> = (node) => textNode(node.text.slice(1, -1));
export const firstPart: NodeRule<Expression> = (node, to) => to.expression(partsOf(node)[0]);
export const lastPart: NodeRule<Expression> = (node, to) => to.expression(partsOf(node).at(-1));
export const list: NodeRule<Expression> = (node, to) => ({ type: 'list', items: to.each(partsOf(node)) });
export const joined: NodeRule<Expression> = (node, to) => ({ type: 'sum', items: to.each(partsOf(node)) });

export const conditional: NodeRule<Expression> = (node, to) => ({
  type: 'either',
  items: [to.field(node, 'consequence'), to.field(node, 'alternative')],
});

/** `a + b`, `a || b`, and any other operator, whose operands are only run. */
export const binary: NodeRule<Expression> = (node, to) => {
  const operator = node.children.find(({ isNamed }) => !isNamed)?.type ?? '';
  const items = to.each(partsOf(node));
  if (operator === '+')
    return { type: 'sum', items: items.flatMap((item) => (item.type === 'sum' ? item.items : item)) };
  if (['||', '??', '?:', 'or'].includes(operator)) return { type: 'either', items };
  return { type: 'unknown', effects: items.map((value) => ({ type: 'run', value })) };
};

/** `left = right`, `left += right`, or an operator such as `??=`, which leaves either value. */
export function assignment(node: Node, to: Translator, declares: boolean): Assignment {
  const [left, ...rest] = partsOf(node);
  const operator = node.children.find(({ isNamed, type }) => !isNamed && type.endsWith('='))?.type;
  const [target, right] = [to.expression(left), to.expression(rest.at(-1))];
  const value: Expression =
    operator === '=' ? right : { type: operator === '+=' ? 'sum' : 'either', items: [target, right] };
  return { type: 'assign', target, value, declares };
}
