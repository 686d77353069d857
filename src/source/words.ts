import { cached } from '../model/collections.js';
import type { CodeFile } from './code-files.js';
import type { Place } from './program/values.js';
import { shapesOf } from './routes/path-shapes.js';
import { type Token, tokenize } from './syntax/tokens.js';

/** `dueDate`, `due_date` and `DUE-DATE` are one word. */
export function wordKey(word: string): string {
  return word.replace(/[-_]/g, '').toLowerCase();
}

/** The calls whose paths are a client's requests or a framework's own routes, which are read more closely elsewhere. */
const EXPLAINED_CALL =
  /^(?:get|post|put|patch|del|delete|\$?fetch|ajax|axios|ky|got|open|log|info|debug|navigate|redirect)$|request|client|^useSWR|Mapping$|Exchange$|^exchange$|For(?:Object|Entity)$|Matchers?$|^(?:api)?(?:fetch|get|post|put|delete)(?:json)?$/i;
const DEFINING = /^(?:def|fn|func|function|fun)$/;

function isDefinition(tokens: readonly Token[], index: number): boolean {
  const [before, next] = [tokens[index - 1]?.text ?? '', tokens[index + 1]];
  if (DEFINING.test(before)) return true;
  if (next?.text === '=' || next?.text === ':') {
    const start = index + (tokens[index + 2]?.text === 'async' ? 3 : 2);
    const after = tokens[Math.max(start, tokens[start]?.close ?? 0) + 1]?.text;
    // In an interface, `name: (…) => Type` has no body, and the same words in an object have one.
    return tokens[start]?.text === 'function' || after === '=>' || (after === ':' && tokens[start]?.text === '(');
  }
  if (next?.text !== '(' || next.close < 0 || before === '.' || /^(?:if|while|new|switch)$/.test(before)) return false;
  for (let at = next.close + 1; at < next.close + 40 && tokens[at]; at = Math.max(at, tokens[at]?.close ?? 0) + 1) {
    const { text, indent } = tokens[at] as Token;
    if (text === '{') return true;
    if (/^[;)}=]$/.test(text) || (indent >= 0 && text !== 'throws')) return false;
  }
  return false;
}

/** The address of a link or a request. With a handler beside it, a `url` is a row in a table of routes. */
function isTarget(tokens: readonly Token[], index: number): boolean {
  if (!/^(?:url|href|to|action)$/.test(tokens[index - 2]?.text ?? '')) return false;
  for (let at = index + 1; at < tokens.length && at < index + 400; at = Math.max(at, tokens[at]?.close ?? 0) + 1) {
    if (tokens[at]?.text === 'handler') return false;
    if (tokens[at]?.text === '}') break;
  }
  return true;
}

/** Where the source, comments aside, uses some words and writes paths. */
export class Words {
  readonly used = new Map<string, Place>();
  readonly defined = new Map<string, Place>();
  /** In a string or in a file's path. */
  readonly spelled = new Map<string, Place>();
  /** By shape. */
  readonly paths = new Map<string, Place>();
  /** The words of files in languages whose routes are not read. */
  readonly foreign = new Map<string, Place>();

  private readonly keysOfNames = new Map<string, readonly string[]>();

  constructor(
    files: readonly CodeFile[],
    private readonly wanted: ReadonlySet<string>,
  ) {
    for (const file of files) this.scan(file);
  }

  /** The wanted words that a token holds. Code repeats itself, so each spelling is looked at once. */
  private keysOf({ kind, text }: Token): readonly string[] {
    const search = (): string[] => {
      const parts =
        kind === 'name' ? text.split(/(?<=^HTTP)_|(?<=\d)_/) : [...text.split(/\W+/), ...text.split(/[/.]/)];
      return [text, ...parts].map(wordKey).filter((key) => this.wanted.has(key));
    };
    return kind === 'name' ? cached(this.keysOfNames, text, search) : search();
  }

  private scan(file: CodeFile): void {
    const note = (found: Map<string, Place>, key: string, line: number): void => {
      if (!found.has(key)) found.set(key, { file: file.path, line });
    };
    for (const key of file.inRoot.split(/[/.]/).map(wordKey)) if (this.wanted.has(key)) note(this.spelled, key, 1);
    const tokens = tokenize(file.text, file.path);
    const calls: { name: string; close: number }[] = [];
    tokens.forEach((token, index) => {
      const { kind, text, line, close } = token;
      while ((calls.at(-1)?.close ?? index) < index) calls.pop();
      const before = tokens[index - 1]?.text ?? '';
      // What stands in a block or an object is no longer an argument of the call around it.
      if (close >= 0) calls.push({ name: text !== '(' ? '' : before === '>' ? 'request' : before, close });
      if (kind === 'mark') return;
      for (const key of this.keysOf(token)) {
        note(this.used, key, line);
        if (file.language === 'other') note(this.foreign, key, line);
        if (kind !== 'name') note(this.spelled, key, line);
        else if (isDefinition(tokens, index)) note(this.defined, key, line);
      }
      const path = kind === 'name' ? undefined : /^(?:[A-Z]+ )?(\/\S{1,300})$/.exec(text)?.[1];
      if (!path) return;
      const isRequest = EXPLAINED_CALL.test(calls.at(-1)?.name ?? '') || isTarget(tokens, index);
      if (!isRequest || file.language === 'other' || /^[=!]==?$/.test(before))
        note(this.paths, shapesOf(path)[0]?.join('/') ?? '', line);
    });
  }
}
