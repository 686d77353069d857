// Makes a rule, like any other, of an entry under `houseRules:`.
import { spoken } from '../graph/names.js';
import { foldWidth } from '../markdown/fold.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { MessageValues } from '../model/language.js';
import { LIMITS } from '../model/limits.js';
import type { Problem, Rule } from '../model/rule.js';
import type { Range, Span } from '../model/span.js';
import type { HouseRuleSpec } from '../model/team-rules.js';
import { isProof } from '../model/workspace.js';
import { isChosen } from './choose.js';
import { type MessageKey, messagesOf, pageOf, summaryOf } from './house-words.js';
import { fieldOf, firstLineOf, isOneOf } from './item-fields.js';
import { ownSpans, readableAt, textOf, textSpans, withoutMarkup } from './item-text.js';
import { linkCounter } from './links.js';
import { patternSearch, withinTime, wordSearch } from './patterns.js';

const LONGEST_QUOTE = 60;

interface RuleSubject {
  graph: Graph;
  spec: HouseRuleSpec;
  items: readonly Item[];
}

interface HouseFault {
  item: Item;
  message: MessageKey;
  span?: Span;
  identity?: string;
  data?: MessageValues;
}

function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

function stopAt({ graph, spec }: RuleSubject, key: 'require' | 'forbid'): (input: { item: Item }) => never {
  return ({ item }) => {
    const place = `${item.id} (${graph.nameOf(item.span.file)})`;
    const limit = LIMITS.patternMilliseconds;
    return spec.origin.refuse([key, 'matches'], {
      en: `the pattern of ${spec.name} was stopped after ${limit} ms, at ${place}; avoid a repeat inside a repeat, as in (a+)+`,
      zh: `${spec.name} 的正则表达式运行超过 ${limit} 毫秒，已在 ${place} 处中止；请避免 (a+)+ 这样的嵌套重复`,
    });
  };
}

function requiredText(subject: RuleSubject): HouseFault[] {
  const { graph, spec, items } = subject;
  const { field: labels, oneOf, matches } = spec.require;
  const faults: HouseFault[] = [];
  // Each is a fault unless one of its texts matches.
  const trials: (HouseFault & { texts: string[] })[] = [];
  for (const item of labels.length > 0 || matches ? items : []) {
    if (labels.length === 0) {
      trials.push({ item, message: 'textUnmatched', texts: [textOf(graph, item), item.title] });
      continue;
    }
    const field = fieldOf(graph, item, labels);
    if (!field) {
      faults.push({ item, message: 'noField' });
      continue;
    }
    const span = firstLineOf(field);
    const data = { value: quoted(withoutMarkup(span.text)) };
    const texts = [field.text, withoutMarkup(field.text), withoutMarkup(span.text)];
    if (oneOf.length > 0 && !isOneOf(field, oneOf)) faults.push({ item, message: 'notListed', span, data });
    else trials.push({ item, message: 'fieldUnmatched', span, data, texts });
  }
  if (!matches) return faults;
  const passed = withinTime(
    trials,
    ({ texts }) => texts.some((text) => matches.test(text) || matches.test(foldWidth(text))),
    stopAt(subject, 'require'),
  );
  return [...faults, ...trials.filter((_, index) => !passed[index])];
}

function requiredLinks({ graph, spec, items }: RuleSubject): HouseFault[] {
  const { links } = spec.require;
  const countOf = links && linkCounter(graph, links.to);
  if (!links || !countOf) return [];
  return items.flatMap((item): HouseFault[] => {
    const count = countOf(item);
    if (count === undefined || (count >= links.min && count <= links.max)) return [];
    if (count === 0 && isProof(graph.workspace, links.to)) return [{ item, message: 'unproven' }];
    return [{ item, message: count < links.min ? 'tooFew' : 'tooMany', data: { count } }];
  });
}

/** A word in a part, such as a requirement's criterion, is the part's where the rule chooses that too. */
function forbidden(subject: RuleSubject): HouseFault[] {
  const { graph, spec, items } = subject;
  const { field: labels, words, matches } = spec.forbid;
  if (words.length === 0 && !matches) return [];
  const chosen = new Set(items);
  const spansOf = (item: Item): Span[] => {
    if (labels.length === 0) return ownSpans(graph, item, (inner) => chosen.has(inner));
    return labels.includes('text') ? textSpans(graph, item) : [fieldOf(graph, item, labels) ?? []].flat();
  };
  const passages = items.flatMap((item) =>
    spansOf(item).map((span) => ({ item, span, text: readableAt(graph, span) })),
  );
  const searches: Range[][][] = [];
  if (words.length > 0) searches.push(passages.map(({ text }) => text).map(wordSearch(words)));
  const search = matches && patternSearch(matches);
  if (search) searches.push(withinTime(passages, ({ text }) => search(text), stopAt(subject, 'forbid')));
  const byPlace = new Map<string, HouseFault>();
  passages.forEach(({ item, span: { file, start: offset }, text }, index) => {
    for (const { start, end } of searches.flatMap((found) => found[index] ?? [])) {
      const value = quoted(text.slice(start, end));
      const span = { file, start: offset + start, end: offset + end };
      const fault: HouseFault = { item, message: 'forbidden', span, identity: value.toLowerCase(), data: { value } };
      byPlace.set(`${file}:${span.start}`, fault);
    }
  });
  return [...byPlace.values()];
}

export function houseRule(spec: HouseRuleSpec): Rule {
  const { name, severity, require, message } = spec;
  const { links } = require;
  const constants = {
    field: require.field[0],
    values: require.oneOf,
    pattern: require.matches && `/${require.matches.source}/`,
    ...links,
    rule: name,
    message,
  };
  return {
    name,
    severity,
    summary: summaryOf(spec),
    page: pageOf(spec),
    messages: messagesOf(spec),
    isPartial: (graph) => links !== undefined && !linkCounter(graph, links.to),
    check(graph): Problem[] {
      const subject = { graph, spec, items: graph.items.filter((item) => isChosen(graph, item, spec)) };
      const faults = [...requiredText(subject), ...requiredLinks(subject), ...forbidden(subject)];
      return faults.map(({ item, message: key, span = item.span, identity = '', data }) => ({
        message: key,
        span,
        id: item.id,
        // A task and a criterion may share a number, and the scenarios of two requirements a name.
        identity: [item.kind, item.parent?.id, identity].join('\n'),
        data: { ...constants, ...data, name: spoken(graph, item) },
      }));
    },
  };
}
