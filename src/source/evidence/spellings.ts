import { cached } from '../../model/collections.js';

const SEPARATORS = '-_/~.:';

/** An ID as every spelling of it reads: `tc-auth`, `TC_AUTH` and `TcAuth` are `tcauth`. */
export function lettersOf(id: string): string {
  return id.replace(/[-_/~.:]/g, '').toLowerCase();
}

interface LetterBranch<Value> {
  next: Map<string, LetterBranch<Value>>;
  value?: Value;
}

/** Finds names in any letter case and with any separator, in a time that does not grow with their number. */
export class Spellings<Value> {
  private readonly root: LetterBranch<Value> = { next: new Map() };

  /** The value of that name, made on first use. */
  valueFor(name: string, make: () => Value): Value {
    let branch = this.root;
    for (const letter of lettersOf(name).split('')) branch = cached(branch.next, letter, () => ({ next: new Map() }));
    branch.value ??= make();
    return branch.value;
  }

  /** The names that start at an offset, the longest first. */
  at(text: string, start: number): { value: Value; end: number }[] {
    const found: { value: Value; end: number }[] = [];
    let branch: LetterBranch<Value> | undefined = this.root;
    for (let at = start; branch && at < text.length; at++) {
      if (at > start && SEPARATORS.includes(text.charAt(at))) at++;
      branch = branch.next.get(text.charAt(at).toLowerCase());
      if (branch?.value) found.unshift({ value: branch.value, end: at + 1 });
    }
    return found;
  }
}
