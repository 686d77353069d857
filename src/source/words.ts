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

/** Where the source, comments aside, uses some words and writes paths. */
export class Words {
  readonly used = new Map<string, Place>();
  readonly defined = new Map<string, Place>();
  /** By shape. */
  readonly paths = new Map<string, Place>();
  /** The words of files in languages whose routes are not read. */
  readonly foreign = new Map<string, Place>();

  constructor(
    files: readonly CodeFile[],
    private readonly wanted: ReadonlySet<string>,
  ) {
    for (const file of files) this.scan(file);
  }

  private note(found: Map<string, Place>, word: string, file: CodeFile, line: number): void {
    const key = wordKey(word);
    if (this.wanted.has(key) && !found.has(key)) found.set(key, { file: file.path, line });
  }

  private scan(file: CodeFile): void {
    const tokens = tokenize(file.text, file.path);
    const calls: { name: string; close: number }[] = [];
    tokens.forEach(({ kind, text, line, close }, index) => {
      while ((calls.at(-1)?.close ?? index) < index) calls.pop();
      const before = tokens[index - 1]?.text ?? '';
      // What stands in a block or an object is no longer an argument of the call around it.
      if (close >= 0) calls.push({ name: text !== '(' ? '' : before === '>' ? 'request' : before, close });
      if (kind === 'mark') return;
      const words = kind === 'name' ? [text, ...text.split(/(?<=^HTTP)_|(?<=\d)_/)] : (text.match(/\w+/g) ?? []);
      for (const word of kind === 'name' ? words : [text, ...words]) {
        this.note(this.used, word, file, line);
        if (file.language === 'other') this.note(this.foreign, word, file, line);
      }
      if (kind === 'name' && this.wanted.has(wordKey(text)) && isDefinition(tokens, index))
        this.note(this.defined, text, file, line);
      if (kind === 'name' || !/^(?:[A-Z]+ )?\/\S{1,300}$/.test(text)) return;
      const isRequest =
        EXPLAINED_CALL.test(calls.at(-1)?.name ?? '') || /^(?:url|href|to|action)$/.test(tokens[index - 2]?.text ?? '');
      if (isRequest && file.language !== 'other' && !/^[=!]==?$/.test(before)) return;
      const shape = shapesOf(text.replace(/^[A-Z]+ /, ''))[0]?.join('/') ?? '';
      if (!this.paths.has(shape)) this.paths.set(shape, { file: file.path, line });
    });
  }
}
