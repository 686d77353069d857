import { LIMITS } from '../../model/limits.js';
import { matchAt } from '../../model/patterns.js';
import { endingOf, type Language, languageOf } from './languages.js';

export interface Token {
  /** A `template` is a string with `{name}` or `${name}` in it. A `pattern` is a regular expression. */
  kind: 'name' | 'number' | 'string' | 'template' | 'pattern' | 'mark';
  /** Of a string, what stands between its quotes. */
  text: string;
  start: number;
  end: number;
  line: number;
  /** Its column, when it is the first on its line; otherwise -1. */
  indent: number;
  /** For an opening bracket, the index of the token that closes it. */
  close: number;
}

const WORD = /[\w$\u00c0-\uffff]+/y;
const MARK = /=>|->|:=|[=!]==?|[<>+]=|\|\||&&|\?\?|\?\.(?!\d)|\.\.\.|::|./sy;
const PATTERN = /\/((?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,100}\]){1,300})\/[a-z]{0,8}/y;
const LINE_END = /[\r\n]|$/g;
const OPENER_OF: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

class Lexer {
  readonly tokens: Token[] = [];
  private at = 0;
  private line = 1;
  private lineStart = 0;
  private firstOnLine = true;
  private readonly language: Language;
  private readonly hashComments: boolean;

  constructor(
    private readonly text: string,
    private readonly ending: string,
  ) {
    this.language = languageOf(`.${ending}`) ?? 'other';
    this.hashComments = /^(?:py|rb|php|exs?)$/.test(ending);
    while (this.at < text.length) this.step();
  }

  private step(): void {
    const { text, at, language } = this;
    const char = text[at] as string;
    if (char <= ' ') this.skipTo(at + 1);
    else if (this.hashComments && char === '#' && !(this.ending === 'php' && text[at + 1] === '[')) this.skipLine();
    else if (language !== 'python' && text.startsWith('//', at)) this.skipLine();
    else if (language !== 'python' && text.startsWith('/*', at)) this.skipPast('*/');
    else if (language === 'js' && text.startsWith('<!--', at)) this.skipPast('-->');
    else if (char === '"' || char === '`' || (char === "'" && this.ending !== 'rs')) this.string('');
    else if (!this.word() && !this.pattern()) {
      const mark = matchAt(MARK, text, at)?.[0] ?? char;
      this.push('mark', mark === '?.' ? '.' : mark, at + mark.length);
    }
  }

  private skipTo(end: number): void {
    for (; this.at < end; this.at++) {
      const char = this.text[this.at];
      if (char !== '\n' && (char !== '\r' || this.text[this.at + 1] === '\n')) continue;
      this.line++;
      this.lineStart = this.at + 1;
      this.firstOnLine = true;
    }
  }

  private skipLine(): void {
    this.at = matchAt(LINE_END, this.text, this.at)?.index ?? this.text.length;
  }

  private skipPast(closing: string): void {
    const end = this.text.indexOf(closing, this.at + 2);
    this.skipTo(end < 0 ? this.text.length : end + closing.length);
  }

  private push(kind: Token['kind'], text: string, end: number): void {
    const indent = this.firstOnLine ? this.at - this.lineStart : -1;
    this.tokens.push({ kind, text, start: this.at, end, line: this.line, indent, close: -1 });
    if (kind === 'string' || kind === 'template') this.skipTo(end);
    this.at = end;
    this.firstOnLine = false;
  }

  private word(): boolean {
    const word = matchAt(WORD, this.text, this.at)?.[0];
    if (!word) return false;
    const next = this.text[this.at + word.length];
    if (this.language === 'python' && (next === '"' || next === "'") && /^[rbuf]{1,2}$/i.test(word)) this.string(word);
    else this.push(word < ':' && word >= '0' ? 'number' : 'name', word, this.at + word.length);
    return true;
  }

  /** A slash opens a pattern only where no value ends before it. */
  private pattern(): boolean {
    if (this.language !== 'js' || this.text[this.at] !== '/') return false;
    const before = this.tokens.at(-1);
    if (before && (before.kind === 'mark' ? ')]}<'.includes(before.text) : before.text !== 'return')) return false;
    const match = matchAt(PATTERN, this.text, this.at);
    if (match) this.push('pattern', match[1] as string, this.at + match[0].length);
    return match !== null;
  }

  private string(prefix: string): void {
    const { text, language } = this;
    const open = this.at + prefix.length;
    const mark = text[open] as string;
    const quote =
      language !== 'js' && language !== 'go' && text.startsWith(mark.repeat(3), open) ? mark.repeat(3) : mark;
    const spansLines = quote.length === 3 || quote === '`';
    const escapes = !(language === 'go' && quote === '`');
    let end = open + quote.length;
    let holes = 0;
    // A string that is never closed ends with its line, so that an apostrophe in markup costs one line.
    for (; end < text.length && (holes > 0 || !text.startsWith(quote, end)); end++) {
      const char = text[end];
      if (char === '\\' && escapes) end++;
      else if (!spansLines && (char === '\n' || char === '\r')) break;
      else if (quote === '`' && language === 'js') {
        if (char === '{' && (holes > 0 || text[end - 1] === '$')) holes++;
        else if (char === '}' && holes > 0) holes--;
      }
    }
    // Not even that after a letter, as in `<p>It's due</p>)}`, where the line's brackets are needed.
    if (quote === "'" && text[end] !== quote && /[a-z]/i.test(text[this.at - 1] ?? '')) {
      this.push('mark', quote, open + 1);
      return;
    }
    const content = text.slice(open + quote.length, end);
    const after = Math.min(text.length, text.startsWith(quote, end) ? end + quote.length : end);
    const interpolates = (language === 'js' && quote === '`') || this.ending === 'kt';
    const isTemplate = /f/i.test(prefix) || (interpolates && content.includes('$'));
    // A docstring is a comment.
    if (language === 'python' && quote.length === 3 && this.firstOnLine) this.skipTo(after);
    else this.push(isTemplate ? 'template' : 'string', content, after);
  }
}

/** A bracket that is never closed, or nested past the limit, keeps `close` at -1 and is read as any other mark. */
function pairBrackets(tokens: readonly Token[]): void {
  const open: Token[] = [];
  tokens.forEach((token, index) => {
    if (token.kind !== 'mark') return;
    if ('([{'.includes(token.text)) open.push(token);
    const opener = OPENER_OF[token.text];
    // Looks a little way down, past brackets whose partner was lost in markup.
    for (let depth = open.length - 1; opener && depth >= Math.max(0, open.length - 3); depth--) {
      if (open[depth]?.text !== opener) continue;
      if (depth < LIMITS.nesting) (open[depth] as Token).close = index;
      open.length = depth;
      break;
    }
  });
}

/** A file's code without its comments. */
export function tokenize(text: string, path: string): Token[] {
  const { tokens } = new Lexer(text, endingOf(path));
  pairBrackets(tokens);
  return tokens;
}
