// The phrases of which a configuration's errors are made.
import { type Localized, localize } from '../model/language.js';
import { nearest } from '../model/nearest.js';

const MOST_LISTED = 15;
const NOUNS: Readonly<Record<string, string>> = {
  key: '配置项',
  rule: '规则',
  option: '选项',
  value: '值',
  link: '链接',
  kind: '条目类型',
  'earlier kind': '前面的条目类型',
  'kind or role': '条目类型或角色',
  dialect: '方言',
  'grade or dialect': '级别或方言',
  grade: '级别',
  phase: '阶段',
  language: '语言',
  format: '格式',
  template: '模板',
  'ready set': '现成规则集',
};
const TYPE_NAMES: Readonly<Record<string, Localized>> = {
  object: { en: 'a mapping', zh: '映射' },
  array: { en: 'a list', zh: '列表' },
  string: { en: 'a string', zh: '字符串' },
  number: { en: 'a number', zh: '数字' },
  integer: { en: 'a whole number', zh: '整数' },
  boolean: { en: 'true or false', zh: ' true 或 false' },
};

export const IS_REQUIRED: Localized = { en: 'is required', zh: '必须填写' };

/** One phrase of several. A plain string is the same in both languages. */
export function joined(...parts: readonly (string | Localized)[]): Localized {
  const [en = '', zh = ''] = (['en', 'zh'] as const).map((lang) => parts.map((part) => localize(part, lang)).join(''));
  return { en, zh };
}

export function unknownName(what: string | Localized, name: string): Localized {
  const noun = typeof what === 'string' ? { en: what, zh: NOUNS[what] ?? what } : what;
  return { en: `unknown ${noun.en} "${name}"`, zh: `未知的${noun.zh} "${name}"` };
}

export function takenName(name: string): Localized {
  return { en: `the name "${name}" is taken`, zh: `名称 "${name}" 已被占用` };
}

export function invalidPattern(fault: string | Localized): Localized {
  return joined({ en: 'not a valid pattern: ', zh: '不是有效的正则表达式：' }, fault);
}

export function expectedOneOf(valid: readonly unknown[]): Localized {
  return { en: `; expected one of: ${valid.join(', ')}`, zh: `；应为其中之一：${valid.join(', ')}` };
}

export function suggestion(written: string, valid: readonly string[]): Localized | '' {
  const near = nearest(written, valid) ?? valid.find((each) => written.length > 2 && each.startsWith(written));
  if (near) return { en: `; did you mean ${near}?`, zh: `；是否想写 ${near}？` };
  return valid.length === 0 || valid.length > MOST_LISTED ? '' : expectedOneOf(valid);
}

/** ajv's "must be array,null", in the words of YAML. */
export function inPlainWords(detail: string): Localized {
  const written = /^must be ([a-z,]+)$/.exec(detail)?.[1];
  const types = written?.split(',').flatMap((type) => TYPE_NAMES[type] ?? []);
  if (types)
    return {
      en: `must be ${types.map(({ en }) => en).join(' or ')}`,
      zh: `必须是${types.map(({ zh }) => zh).join('或')}`,
    };
  if (/fewer than 1 /.test(detail)) return { en: 'must not be empty', zh: '不能为空' };
  const zh = detail
    .replace(/^must be ([<>]=? )/, '必须 $1')
    .replace(/^must NOT have more than (\d+) items/, '最多 $1 项')
    .replace(/^must NOT have more than (\d+) characters/, '最多 $1 个字符');
  return { en: detail.replace('NOT', 'not'), zh };
}
