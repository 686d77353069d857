import type { Token } from './tokens.js';
import { type Expression, memberNode, nameNode, textNode, UNKNOWN } from './tree.js';

/** Stands in a text for a part that cannot be told. */
export const HOLE = '\0';

/** The path that a regular expression matches: a group is a parameter, and any other freedom is a hole. */
export function pathOfPattern(pattern: string): string {
  const bare = pattern.replace(/^\^|(?:\\?\/\?)?\$?$/g, '');
  return bare
    .replace(/\((?:[^()]|\([^()]{0,100}\)){0,200}\)(\??)/g, (group, optional) =>
      optional || /\.[*+]|\||^\(\?:/.test(group) ? HOLE : ':value',
    )
    .replace(/\\d[+*]|\\w[+*]|\[[^\]]{1,40}\][+*]/g, ':value')
    .replace(/\\([/.-])|[\\*+?|[\]{}]/g, (_, escaped) => escaped ?? HOLE);
}

const SCRIPT_HOLE = /\$\{([^{}]{0,200})\}|\$([A-Za-z_]\w*)/g;
const PYTHON_HOLE = /\{\{|\}\}|\{([^{}]{0,200})\}/g;

/** Only names and their members are read inside a template. */
export function templateOf({ text }: Token, isPython: boolean): Expression {
  const items: Expression[] = [];
  let done = 0;
  for (const { 0: whole, 1: braced, 2: bare, index } of text.matchAll(isPython ? PYTHON_HOLE : SCRIPT_HOLE)) {
    const inner = (braced ?? bare)?.trim();
    const [first = '', ...members] = inner?.split('.') ?? [];
    items.push(textNode(text.slice(done, index)));
    if (inner === undefined) items.push(textNode(whole.slice(1)));
    else items.push(/^[\w$.]+$/.test(inner) ? members.reduce(memberNode, nameNode(first)) : UNKNOWN);
    done = index + whole.length;
  }
  return { type: 'sum', items: [...items, textNode(text.slice(done))] };
}
