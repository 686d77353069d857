import { append, cached } from '../model/collections.js';
import { Lines } from '../model/lines.js';
import { anyOf } from './any-of.js';
import type { CodeFile } from './code-files.js';
import type { CodePlace } from './evidence/facts.js';
import { shapeOf } from './routes/path-shapes.js';
import { rolesAt, type WordRole } from './syntax/roles.js';

/** `dueDate`, `due_date` and `DUE-DATE` are one word. */
export function wordKey(word: string): string {
  return word.replace(/[-_]/g, '').toLowerCase();
}

/** A place where the raw text has a wanted word or a path. Only the grammar can tell whether it is a comment. */
interface Occurrence {
  file: CodeFile;
  offset: number;
  role?: WordRole;
}

const WORD = /[\p{L}\p{N}$_]+(?:-[\p{L}\p{N}_]+)*/gu;
/** After the prefix and the number of `HTTP_404_NOT_FOUND`, and at a hyphen. */
const WORD_BREAK = /(?<=^HTTP)_|(?<=\d)_|[-$]/;
const QUOTED_PATH = /(?<=(["'`])(?:[A-Z]+ )?)\/[^\s"'`]{1,300}(?=\1)/g;

/** The calls whose paths are a client's requests or a framework's own routes, which are read more closely elsewhere. */
const EXPLAINED_CALL = anyOf(
  [
    /^(?:get|post|put|patch|del|delete)$/,
    /^(?:\$?fetch|ajax|axios|ky|got|open)$|request|client|^useSWR/,
    /^(?:api)?(?:fetch|get|post|put|delete)(?:json)?$/,
    /^(?:log|info|debug|navigate|redirect)$/,
    /Mapping$|Exchange$|For(?:Object|Entity)$|Matchers?$/,
  ],
  'i',
);
const CLOSED_BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const OPEN_CALL = /([\w$]+|>)\s*\([^([{]*$/;
const AFTER_TARGET_KEY = /\b(?:url|href|to|action)["']?\s*[:=]\s*["'`]$/;
const AFTER_COMPARISON = /[=!]==?\s*["'`]$/;
const BEFORE_HANDLER = /^[^}]*\bhandler\b/;
/** How many characters around a path say what it is for. */
const CONTEXT = 400;

/** It is the address of a link or a request. With a handler beside it, a `url` is a row in a table of routes. */
function isExplained({ file: { text, language }, offset }: Occurrence): boolean {
  const outermost = (code: string): string => code.replace(CLOSED_BRACKETS, '').replace(CLOSED_BRACKETS, '');
  const before = text.slice(Math.max(0, offset - CONTEXT), offset);
  if (language === 'other' || AFTER_COMPARISON.test(before)) return false;
  const callee = OPEN_CALL.exec(outermost(before))?.[1] ?? '';
  if (callee === '>' || EXPLAINED_CALL.test(callee)) return true;
  return AFTER_TARGET_KEY.test(before) && !BEFORE_HANDLER.test(outermost(text.slice(offset, offset + 5 * CONTEXT)));
}

/** Where the source, comments aside, uses some words and writes paths. A file is parsed only when an answer needs it. */
export class SourceWords {
  private readonly byKey = new Map<string, Occurrence[]>();
  private readonly byShape = new Map<string, Occurrence[]>();
  private readonly byFile = new Map<CodeFile, Occurrence[]>();
  private readonly inFileNames = new Set<string>();
  private readonly keysOfWords = new Map<string, readonly string[]>();
  /** Wanted words with a dot or a space in them, by the word that they start with. */
  private readonly phrases = new Map<string, string[]>();
  private readonly lines = new Map<CodeFile, Lines>();

  constructor(
    files: readonly CodeFile[],
    private readonly wanted: ReadonlySet<string>,
  ) {
    for (const key of wanted) {
      const [first = key] = key.match(WORD) ?? [];
      if (first !== key) append(this.phrases, first, key);
    }
    for (const file of files) this.scan(file);
  }

  used(key: string): CodePlace | undefined {
    return this.first(this.byKey.get(key), ['name', 'definition', 'string']);
  }

  defined(key: string, isIn: (file: CodeFile) => boolean = () => true): CodePlace | undefined {
    return this.first(
      this.byKey.get(key)?.filter(({ file }) => isIn(file)),
      ['definition'],
    );
  }

  /** In a string or in a file's path. */
  isSpelled(key: string): boolean {
    return this.inFileNames.has(key) || this.first(this.byKey.get(key), ['string']) !== undefined;
  }

  /** In a language whose routes are not read. */
  foreign(key: string): CodePlace | undefined {
    const occurrences = this.byKey.get(key)?.filter(({ file }) => file.language === 'other');
    return this.first(occurrences, ['name', 'definition', 'string']);
  }

  /** A path of this shape that is not a request's. */
  path(shape: readonly string[]): CodePlace | undefined {
    const occurrences = this.byShape.get(shape.join('/'))?.filter((each) => !isExplained(each));
    return this.first(occurrences, ['string']);
  }

  private first(occurrences: readonly Occurrence[] | undefined, roles: readonly WordRole[]): CodePlace | undefined {
    const found = occurrences?.find((each) => roles.includes(this.roleOf(each)));
    if (!found) return undefined;
    const { file, offset } = found;
    return { file: file.path, line: cached(this.lines, file, () => new Lines(file.text)).lineAt(offset) };
  }

  private roleOf(occurrence: Occurrence): WordRole {
    if (!occurrence.role) {
      const all = this.byFile.get(occurrence.file) ?? [];
      const roles = rolesAt(
        occurrence.file,
        all.map(({ offset }) => offset),
      );
      for (const [index, each] of all.entries()) each.role = roles[index];
    }
    return occurrence.role as WordRole;
  }

  /** Code repeats itself, so each spelling is looked at once. */
  private keysOf(word: string): readonly string[] {
    return cached(this.keysOfWords, word, () =>
      [...new Set([word, ...word.split(WORD_BREAK)].map(wordKey))].filter(
        (key) => this.wanted.has(key) || this.phrases.has(key),
      ),
    );
  }

  private scan(file: CodeFile): void {
    const note = (found: Map<string, Occurrence[]>, key: string, offset: number): void => {
      const occurrence = { file, offset };
      append(found, key, occurrence);
      append(this.byFile, file, occurrence);
    };
    for (const part of file.inRoot.split(/[/.]/)) this.inFileNames.add(wordKey(part));
    for (const { 0: word, index } of file.text.matchAll(WORD)) {
      for (const key of this.keysOf(word)) {
        if (this.wanted.has(key)) note(this.byKey, key, index);
        for (const phrase of this.phrases.get(key) ?? [])
          if (wordKey(file.text.slice(index, index + 2 * phrase.length)).startsWith(phrase.slice(phrase.indexOf(key))))
            note(this.byKey, phrase, index);
      }
    }
    for (const { 0: path, index } of file.text.matchAll(QUOTED_PATH))
      note(this.byShape, shapeOf(path).join('/'), index);
  }
}
