// A team's pattern is run over every line, so it is rewritten to one whose cost at each place has a bound.

import type { IdPattern } from '../model/custom-dialect.js';
import type { Localized } from '../model/language.js';

/** Several runs side by side can share out a text in many ways, so only a pattern with few gets the long bound. */
const LONGEST_RUN = { ofFew: 250, ofMany: 40 };
const FEW_RUNS = 3;
const MOST_GROUP_REPEATS = 40;
const MOST_OPEN_REPEATS = 8;
const ANY_DASH = String.raw`(?:\\?_|[\-\u2010-\u2015\u2212])`;
const DIGIT = /^(?:\\d|\[0-9\])$/;
const TOKEN =
  /(\\[pPu]\{[^}]*\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|.)((?:[*+?]|\{\d+(?:,\d*)?\})\??)?/gsu;

interface PatternToken {
  atom: string;
  repeat: string;
}

function tokensOf(source: string): PatternToken[] {
  return [...source.matchAll(TOKEN)].map(([, atom = '', repeat = '']) => ({
    // Other flavours let any punctuation be escaped; the `u` flag does not.
    atom: atom.replace(/^\\([-_#:@ ])$/, '$1').replace(/^\((?:\?<\w+>)?$/, '(?:'),
    repeat,
  }));
}

const isOpen = ({ repeat }: PatternToken): boolean => /^[*+]|,/.test(repeat);
const isRepeated = ({ repeat }: PatternToken): boolean => repeat !== '' && !repeat.startsWith('?');
const sourceOf = (tokens: readonly PatternToken[]): string => tokens.map(({ atom, repeat }) => atom + repeat).join('');

function bounded({ atom, repeat }: PatternToken, longest: number): PatternToken {
  const least = repeat.startsWith('*') ? '0' : repeat.startsWith('+') ? '1' : /^\{(\d+),\}/.exec(repeat)?.[1];
  const most = atom === ')' ? MOST_GROUP_REPEATS : DIGIT.test(atom) ? LONGEST_RUN.ofMany : longest;
  return { atom, repeat: least === undefined ? repeat : `{${least},${Math.max(most, Number(least))}}` };
}

/** Repeats within a repeat can share out a text in very many ways, unless a separator marks each turn. */
function isAmbiguousRepeat(inner: readonly PatternToken[]): boolean {
  const open = inner.filter(isOpen);
  const separates = (edge: PatternToken | undefined): boolean =>
    edge?.repeat === '' &&
    /^(?:[-_/:]|\\[./])$/.test(edge.atom) &&
    open.every(({ atom }) => atom !== ')' && !new RegExp(atom, 'u').test(edge.atom.slice(-1)));
  return open.length > 0 && !separates(inner[0]) && !separates(inner.at(-1));
}

function faultOf(tokens: readonly PatternToken[]): Localized | undefined {
  if (tokens.some(({ atom }) => /^\\[1-9k]/.test(atom)))
    return { en: 'it refers back to a group; write that part out', zh: '它反向引用了分组；请把那一部分写出来' };
  let whole: RegExp;
  try {
    whole = new RegExp(`^(?:${new RegExp(sourceOf(tokens), 'u').source})$`, 'u');
  } catch (error) {
    const cause = (error as Error).message.replace(/^.*: /s, '').toLowerCase();
    return { en: cause, zh: cause };
  }
  if (tokens.some(({ atom }) => atom === '#') && !tokens.some(({ atom }) => /\\d|0-9/.test(atom)))
    return {
      en: String.raw`it is a regular expression, so write \d for a digit, not #`,
      zh: String.raw`这是正则表达式，数字请写 \d，而不是 #`,
    };
  if (tokens.filter(isOpen).length > MOST_OPEN_REPEATS)
    return { en: `it has more than ${MOST_OPEN_REPEATS} repeats`, zh: `重复超过 ${MOST_OPEN_REPEATS} 处` };
  const openings: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.atom.startsWith('(')) openings.push(index);
    const inner = token.atom === ')' ? tokens.slice((openings.pop() ?? 0) + 1, index) : [];
    if (isRepeated(token) && isAmbiguousRepeat(inner))
      return {
        en: 'it repeats a repeat, which can take very long; start the group with a separator, as in (-[A-Z]+)+',
        zh: '它含有嵌套重复，可能耗时很久；请让分组以分隔符开头，例如 (-[A-Z]+)+',
      };
  }
  return whole.test('') ? { en: 'it matches an empty text', zh: '它会匹配空文本' } : undefined;
}

/** The pattern, or why it cannot be one. An ID is a whole word wherever it stands, so anchors at the ends are dropped. */
export function compileIdPattern(written: string): IdPattern | { fault: Localized } {
  const tokens = tokensOf(written.trim()).filter(({ atom }) => !['^', '$', '\\b'].includes(atom));
  const fault = faultOf(tokens);
  if (fault) return { fault };
  const runs = tokens.filter((token) => isOpen(token) && token.atom !== ')' && !DIGIT.test(token.atom));
  const strict = tokens.map((token) => bounded(token, LONGEST_RUN[runs.length > FEW_RUNS ? 'ofMany' : 'ofFew']));
  const loose = strict.map((token) => {
    if (token.atom === '-') return { ...token, atom: ANY_DASH };
    return DIGIT.test(token.atom) && /^\{\d\}$/.test(token.repeat) ? { ...token, repeat: '{1,9}' } : token;
  });
  return { strict: sourceOf(strict), loose: sourceOf(loose) };
}
