// Checks what the schema cannot about the entries under `houseRules:`.

import { inBothLanguages } from '../model/language.js';
import type { HouseRuleSpec, LinkCount, Origin, Selector } from '../model/team-rules.js';
import type { KeyPath } from '../yaml/parse.js';
import { invalidPattern, takenName } from './config-words.js';
import { type Layer, originOf } from './layers.js';
import { listOf } from './one-or-more.js';
import type { WrittenHouseRule, WrittenSelector } from './written.js';

export const HOUSE = 'house/';
const ANY_CASE = '(?i)';

function readSelector({ role, kind, dialect, where = {} }: WrittenSelector): Selector {
  return {
    roles: listOf(role),
    kinds: listOf(kind),
    dialects: listOf(dialect),
    where: Object.entries(where).map(([field, values]) => [field, listOf(values).map(String)]),
  };
}

function readPattern(written: string | undefined, origin: Origin, at: KeyPath): RegExp | undefined {
  if (written === undefined) return undefined;
  const isAnyCase = written.startsWith(ANY_CASE);
  // The Unicode flag refuses harmless escapes such as `\-`, so it is set only where the pattern needs it.
  const needsUnicode = /\\[pPu]\{|[\ud800-\udbff]/.test(written);
  try {
    return new RegExp(
      written.slice(isAnyCase ? ANY_CASE.length : 0),
      (isAnyCase ? 'i' : '') + (needsUnicode ? 'u' : ''),
    );
  } catch (error) {
    return origin.refuse(at, invalidPattern((error as Error).message.replace(/^.*: /s, '')));
  }
}

function readLinks({ require }: WrittenHouseRule, origin: Origin): LinkCount | undefined {
  if (!require?.links) return undefined;
  const { to, max = Number.POSITIVE_INFINITY, min = require.links.max === undefined ? 1 : 0 } = require.links;
  if (min > max) origin.refuse(['require', 'links', 'max'], { en: 'is less than min', zh: '小于 min' });
  return { to, min, max };
}

function readHouseRule(layer: Layer, entry: WrittenHouseRule, index: number): HouseRuleSpec {
  const at = ['houseRules', index];
  const origin = originOf(layer, at, [...at, 'name']);
  const { require = {}, forbid = {} } = entry;
  if (!/^[\w\u3040-\u9fff][\w.\u3040-\u9fff-]*$/.test(entry.name))
    origin.refuse(['name'], {
      en: 'write letters, digits and hyphens, as in has-owner',
      zh: '请只用文字、数字和连字符，例如 has-owner',
    });
  if (!entry.require && !entry.forbid)
    origin.refuse([], { en: 'needs "require" or "forbid"', zh: '需要 "require" 或 "forbid"' });
  if (require.oneOf !== undefined && require.field === undefined)
    origin.refuse(['require', 'oneOf'], { en: 'needs "field" beside it', zh: '需要同时给出 "field"' });
  if (entry.forbid && forbid.words === undefined && forbid.matches === undefined)
    origin.refuse(['forbid'], { en: 'needs "words" or "matches"', zh: '需要 "words" 或 "matches"' });
  const words = listOf(forbid.words).map((word) => String(word).trim());
  if (words.includes('')) origin.refuse(['forbid', 'words'], { en: 'holds an empty word', zh: '含有空的词' });
  return {
    name: HOUSE + entry.name,
    severity: entry.severity ?? 'warning',
    message: inBothLanguages(entry.message),
    chooses: readSelector(entry.for ?? {}),
    except: listOf(entry.except).map(readSelector),
    require: {
      field: listOf(require.field),
      matches: readPattern(require.matches, origin, ['require', 'matches']),
      oneOf: listOf(require.oneOf).map(String),
      links: readLinks(entry, origin),
    },
    forbid: { field: listOf(forbid.field), matches: readPattern(forbid.matches, origin, ['forbid', 'matches']), words },
    origin,
    written: layer.file.textOf(at),
  };
}

/** A rule replaces one of the same name in an earlier layer. */
export function readHouseRules(layers: readonly Layer[]): HouseRuleSpec[] {
  const byName = new Map<string, HouseRuleSpec>();
  for (const layer of layers) {
    const own = new Set<string>();
    layer.written.houseRules?.forEach((entry, index) => {
      const rule = readHouseRule(layer, entry, index);
      if (own.has(rule.name)) rule.origin.refuse(['name'], takenName(entry.name));
      own.add(rule.name);
      byName.set(rule.name, rule);
    });
  }
  return [...byName.values()];
}
