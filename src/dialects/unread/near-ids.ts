// Words that are nearly IDs, where an item is defined or a link is declared.

import { DEPENDENCY } from '../../lexicon/labels.js';
import { anyOf, escaped, LETTERS } from '../../lexicon/words.js';
import { normalizeLabel } from '../../markdown/fields.js';
import { cached, distinct, groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item } from '../../model/item.js';
import { slipFor } from '../../model/slips.js';
import { type Range, spanIn } from '../../model/span.js';
import { ID_TAIL, type IdGrammar } from '../reader/id-scanner.js';
import type { Page } from '../reader/page.js';
import type { Unread } from './facts.js';
import type { Ledger } from './ledger.js';

/** Other IDs and what joins them, between a label and a word. */
const LISTED = String.raw`(?:[\s*_\x60[\]"',、;/&+-]|and|[A-Za-z]{1,8}[-_]?[\w-]{0,40}\d[a-z]?){0,200}$`;
const AFTER_LABEL = new RegExp(`(?:^|[^${LETTERS}_ ])([${LETTERS}_ ]{1,24})[*_]{0,2}:(?=${LISTED})`);
const AFTER_DEPENDS = new RegExp(`${anyOf(DEPENDENCY)}(?=${LISTED})`, 'iu');
/** An entry of a list that a stray character has broken in two, such as `FR.078`. */
const ENTRY_START = '(?=.?[A-Z])(?<=[:,、|] ?)(?! )';
const BROKEN_WORD = String.raw`[^\n|\d]{0,8}\d?[^\n|\d]{0,5}\d+(?:[^\s\d|]? ?\d+)?`;
/** `TC-E2E-###` describes IDs, and `T016-style` a thing. */
const DESCRIBES = /-(?:style|like|based|related|specific|only|level)?$/;
/** So many words with one unknown prefix, in all the documents, are a scheme of their own, such as a tracker's. */
const FOREIGN_SCHEME = 3;

const shapeOf = (id: string): string => id.replace(/\d/g, '9');
const prefixOf = (id: string): string => /^[A-Za-z]*/.exec(id)?.[0] ?? '';

const searchedOf = ({ visible, text, frontMatter }: Document): string =>
  frontMatter ? text.slice(0, frontMatter.end) + visible.slice(frontMatter.end) : visible;

/** An editor passes the same document again while its text is unchanged. */
const FOUND = new WeakMap<readonly RegExp[], WeakMap<Document, Map<number, string>>>();
const PATTERNS = new WeakMap<IdGrammar, Map<string, RegExp[]>>();

/** Finds the words of a workspace that its IDs' pattern refuses, and that are a slip away from one of its IDs. */
export class NearIds {
  private readonly examples = new Map<string, Item>();
  private readonly patterns: readonly RegExp[];
  private readonly meant = new Map<string, Item | null>();
  private byPrefix?: Map<string, string[]>;

  constructor(
    items: readonly Item[],
    grammar: IdGrammar,
    private readonly documents: readonly Document[],
  ) {
    for (const item of items)
      if (/^[A-Za-z][\w.-]*$/.test(item.id) && item.sequence) cached(this.examples, shapeOf(item.id), () => item);
    const prefixes = [...new Set([...this.examples.keys()].map(prefixOf))].sort();
    const known =
      prefixes
        .flatMap((prefix) => [prefix, prefix.toLowerCase()])
        .map(escaped)
        .join('|') || '(?!)';
    this.patterns = cached(
      cached(PATTERNS, grammar, () => new Map<string, RegExp[]>()),
      known,
      () => {
        const valid = `(?:${grammar.strict})(?![A-Za-z0-9]|${ID_TAIL})`;
        const word = String.raw`(?:[A-Z]{1,8}|(?:${known})[-_ ]?)(?:[\w-]{0,30}\d[\w-]{0,30}|(?<=\[\w{1,8})(?=\]))`;
        const whole = String.raw`(?<![\w./#-])(?!${valid})${word}(?![\w-]|\.[a-zA-Z*]|\*(?!\*))`;
        return [new RegExp(`${ENTRY_START}(?![[(*_\x60]?${valid})${BROKEN_WORD}`, 'gu'), new RegExp(whole, 'gu')];
      },
    );
  }

  private meantBy(word: string): Item | undefined {
    const find = (): Item | null => {
      const [shape, prefix] = [shapeOf(word), prefixOf(word).toUpperCase()];
      const slip = slipFor(
        shape,
        [...this.examples.keys()].filter((each) => prefixOf(each).length > 1 && word.length > 2),
      );
      // One letter and a digit or two is more often a size, a level or a day.
      const isOwnPrefix = (each: string): boolean =>
        /^[\w -]+$/.test(word) &&
        prefixOf(each).toUpperCase() === prefix &&
        /\d/.test(word) &&
        (prefix.length > 1 || word.length > 3);
      return (
        this.examples.get(
          this.examples.has(shape) ? '' : (slip ?? [...this.examples.keys()].find(isOwnPrefix) ?? ''),
        ) ?? null
      );
    };
    return cached(this.meant, word, find) ?? undefined;
  }

  private wordsIn(document: Document): Map<number, string> {
    const find = (): Map<number, string> => {
      const searched = searchedOf(document);
      const matches = this.patterns.flatMap((pattern) => [...searched.matchAll(pattern)]);
      return new Map(matches.map(({ index, 0: word }) => [index, word]));
    };
    return cached(
      cached(FOUND, this.patterns, () => new WeakMap<Document, Map<number, string>>()),
      document,
      find,
    );
  }

  private isForeign(prefix: string): boolean {
    const nearWords = (): string[] =>
      distinct(this.documents.flatMap((each) => [...this.wordsIn(each).values()])).filter((word) => this.meantBy(word));
    this.byPrefix ??= groupBy(nearWords(), prefixOf);
    return (this.byPrefix.get(prefix)?.length ?? 0) >= FOREIGN_SCHEME;
  }

  unreadIn(ledger: Ledger, page: Page): Unread[] {
    const searched = searchedOf(ledger.document);
    return [...this.wordsIn(ledger.document)].flatMap(([index, word]) => {
      const meant = DESCRIBES.test(word) ? undefined : this.meantBy(word);
      const range = { start: index, end: index + word.length };
      const cause = meant && causeAt(searched, range, meant, ledger, page);
      if (!cause || ledger.isUsed(range)) return [];
      const isOwn = prefixOf(word).toUpperCase() === prefixOf(meant.id).toUpperCase();
      return isOwn || !this.isForeign(prefixOf(word))
        ? { cause, span: spanIn(ledger.document.path, range), like: meant.id }
        : [];
    });
  }
}

function isLabelled(before: string, { vocabulary }: Page): boolean {
  const phrase = AFTER_LABEL.exec(before)?.[1]?.trim() ?? '';
  const names = [phrase, phrase.split(' ').at(-1) ?? ''].map(normalizeLabel);
  return names.some((name) => name !== '' && vocabulary.linkLabel(name)) || AFTER_DEPENDS.test(before);
}

function causeAt(
  text: string,
  { start, end }: Range,
  meant: Item,
  ledger: Ledger,
  page: Page,
): Unread['cause'] | undefined {
  const { frontMatter } = ledger.document;
  const nearby = text.slice(Math.max(0, start - 300), start);
  // A list in front matter may have a line for each entry. A file's own name is no link.
  if (start < (frontMatter?.end ?? 0))
    return !ledger.document.path.endsWith(`/${text.slice(start, end)}.md`) &&
      isLabelled(nearby.replace(/\n\s*- /g, ' ').replace(/^.*\n/s, ''), page)
      ? 'citation'
      : undefined;
  const passage = ledger.passageAt(start);
  if (!passage || start > passage.block.end || page.role.isAside || ledger.isInReport(passage)) return undefined;
  const before = nearby.slice(nearby.lastIndexOf('\n') + 1);
  const after = text.slice(end, end + 3);
  const columns = passage.group.block.type === 'table' ? page.columnsOf(passage.group.block) : undefined;
  const column = passage.row?.cells.findIndex((cell) => cell.start <= start && end <= cell.end) ?? -1;
  const from = passage.row?.cells[column]?.start ?? passage.content.start;
  const opens =
    /^[*_`[~ ]*$/.test(text.slice(from, start)) && column === (columns ? Math.max(0, columns.idColumn) : -1);
  const standsOut = passage.form === 'heading' || passage.form === 'row' || /^[*_`]|^ ?:/.test(after);
  if (opens && standsOut && page.role.defines(meant.kind) && !ledger.definedAt(passage)) return 'definition';
  // The title "Tasks: UC-001 Sign up" is no list of links.
  if (page.role.onlyMentions || passage.heading?.depth === 1) return undefined;
  const isTag = before.endsWith('[') && /^\](?![([])/.test(after) && ledger.definedAt(passage) !== undefined;
  return isTag ||
    columns?.isLink[column] ||
    (opens && passage.box !== undefined && page.role.owner) ||
    isLabelled(before, page)
    ? 'citation'
    : undefined;
}
