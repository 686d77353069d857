import type { Language } from './languages.js';
import type { Token } from './tokens.js';

const END: Token = { kind: 'mark', text: '', start: -1, end: -1, line: 0, indent: 0, close: -1 };
/** How far to look for the end of a type or a signature. */
const LOOKAHEAD = 120;

/** A place in a range of tokens. */
export class Cursor {
  constructor(
    readonly tokens: readonly Token[],
    readonly language: Language,
    public at: number = 0,
    readonly to: number = tokens.length,
    /** How many constructs it is inside. */
    public depth: number = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.to;
  }

  get startsLine(): boolean {
    return this.peek().indent >= 0;
  }

  /** Nothing stands between this token and the one before. */
  get touches(): boolean {
    return this.tokens[this.at - 1]?.end === this.peek().start;
  }

  peek(ahead = 0): Token {
    return (this.at + ahead < this.to && this.tokens[this.at + ahead]) || END;
  }

  /** The name or mark here. A string is neither. */
  word(ahead = 0): string {
    const { kind, text } = this.peek(ahead);
    return kind === 'name' || kind === 'mark' ? text : '';
  }

  isName(ahead = 0): boolean {
    return this.peek(ahead).kind === 'name';
  }

  opens(bracket: string, ahead = 0): boolean {
    const { text, close } = this.peek(ahead);
    return close >= 0 && text === bracket;
  }

  take(word: string): boolean {
    const here = this.word() === word;
    if (here) this.at++;
    return here;
  }

  /** Steps over one token, or over a whole pair of brackets. */
  next(): Token {
    const token = this.peek();
    this.at = Math.max(this.at, token.close) + 1;
    return token;
  }

  range(from: number, to: number): Cursor {
    return new Cursor(this.tokens, this.language, from, to, this.depth + 1);
  }

  /** Steps over the brackets here, and gives what they hold. */
  inside(): Cursor {
    const from = this.at + 1;
    return this.range(from, this.next().close);
  }

  /** Moves to the first token that is `wanted`, unless one that `stops` comes first. */
  seek(wanted: () => boolean, stops: () => boolean): boolean {
    const from = this.at;
    for (let steps = 0; steps < LOOKAHEAD && !this.done; steps++, this.next()) {
      if (wanted()) return true;
      if (stops()) break;
    }
    this.at = from;
    return false;
  }

  /** Steps over `<…>`, when it is closed. */
  skipTypeArguments(): boolean {
    if (this.word() !== '<' || !this.touches) return false;
    let depth = 0;
    const closes = (): boolean => {
      depth += this.word() === '<' ? 1 : this.word() === '>' ? -1 : 0;
      return depth === 0;
    };
    return this.seek(closes, () => [';', '&&', '||', '='].includes(this.word())) && this.take('>');
  }

  /** What is left, cut at its commas. */
  parts(): Cursor[] {
    const parts: Cursor[] = [];
    for (let from = this.at; from < this.to; from = ++this.at) {
      while (!this.done && this.word() !== ',') if (!this.skipTypeArguments()) this.next();
      if (this.at > from) parts.push(new Cursor(this.tokens, this.language, from, this.at, this.depth));
    }
    return parts;
  }
}
