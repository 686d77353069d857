import { isMap, isNode, isScalar, parseDocument, visit, type Document as YamlDocument } from 'yaml';
import { LIMITS } from '../model/limits.js';
import { type Range, trimRange } from '../model/span.js';

export type KeyPath = readonly (string | number)[];

export interface YamlError extends Range {
  message: string;
}

/** YAML 1.2, and so JSON too. Ranges are offsets in the whole text. */
export interface ParsedYaml {
  /** Undefined when there is an error. */
  value: unknown;
  error?: YamlError;
  /** The value's place or, failing that, the place of the nearest thing around it. */
  valueRange(path: KeyPath): Range;
  keyRange(path: KeyPath): Range;
}

function locator(document: YamlDocument, text: string, whole: Range): Pick<ParsedYaml, 'valueRange' | 'keyRange'> {
  const rangeOf = (node: unknown): Range | undefined => {
    if (!isNode(node) || !node.range || node.range[1] === node.range[0]) return undefined;
    return trimRange(text, whole.start + node.range[0], whole.start + node.range[1]);
  };
  const keyRange = (path: KeyPath): Range => {
    if (path.length === 0) return { start: whole.start, end: whole.start };
    const holder = document.getIn(path.slice(0, -1), true);
    const name = String(path.at(-1));
    const pair = isMap(holder) && holder.items.find(({ key }) => isScalar(key) && String(key.value) === name);
    return rangeOf(pair ? pair.key : document.getIn(path, true)) ?? keyRange(path.slice(0, -1));
  };
  return { keyRange, valueRange: (path) => rangeOf(document.getIn(path, true)) ?? keyRange(path) };
}

/** `&a [*a]` is valid YAML, and a value without end. */
function holdsItself(document: YamlDocument): boolean {
  let found = false;
  visit(document, {
    Alias(_, alias, ancestors) {
      found ||= ancestors.some((node) => isNode(node) && node.anchor === alias.source);
    },
  });
  return found;
}

/** Parses `range` of `text`, by default all of it. It never throws. */
export function parseYaml(text: string, range: Range = { start: 0, end: text.length }): ParsedYaml {
  const top = { start: range.start, end: range.start };
  const failed = (message: string, at: Range = top): ParsedYaml => ({
    value: undefined,
    error: { message, ...at },
    valueRange: () => at,
    keyRange: () => at,
  });
  if (range.end - range.start > LIMITS.yamlLength) return failed(`longer than ${LIMITS.yamlLength} characters`);
  try {
    const source = text.slice(range.start, range.end).replace(/\r(?!\n)/g, '\n');
    const document = parseDocument(source, { prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error) {
      // An error at the very end belongs to the last line that has text.
      const last = Math.max(range.start, trimRange(text, range.start, range.end).end - 1);
      const start = Math.min(range.start + error.pos[0], last);
      return failed(error.message, { start, end: Math.min(Math.max(range.start + error.pos[1], start + 1), last + 1) });
    }
    if (source.includes('*') && holdsItself(document)) return failed('an alias stands inside its own anchor');
    return { value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }), ...locator(document, text, range) };
  } catch (error) {
    // Too many aliases, an alias to nothing, or nesting that exhausts the stack.
    return failed((error as Error).message);
  }
}

/** The same YAML as if its top-level keys were written in lower case. */
export function withLowerCaseKeys(yaml: ParsedYaml): ParsedYaml {
  if (!isMapping(yaml.value)) return yaml;
  const entries = Object.entries(yaml.value);
  const written = new Map(entries.map(([key]) => [key.toLowerCase(), key]));
  const asWritten = (path: KeyPath): KeyPath => path.map((key, depth) => (depth === 0 && written.get(`${key}`)) || key);
  return {
    value: Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value])),
    valueRange: (path) => yaml.valueRange(asWritten(path)),
    keyRange: (path) => yaml.keyRange(asWritten(path)),
  };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
