import { withoutPadding } from '../../lexicon/numbers.js';
import { LIST_SIGN, RANGE_SIGN } from '../../lexicon/runs.js';
import { escaped } from '../../lexicon/words.js';
import { cached, groupBy } from '../../model/collections.js';
import type { Graph } from '../../model/graph.js';
import type { Item } from '../../model/item.js';
import { matchAt } from '../../model/patterns.js';
import { ID_NUMBER, numbersAfter } from './number-runs.js';
import { lettersOf, Spellings } from './spellings.js';

/** The items of one name: one in each workspace that has it. */
export type Namesakes = ReadonlyMap<Graph, Item>;

/** An ID that is written as the workspaces' own are, and that no live item has. */
export interface UnknownId {
  id: string;
  /** The workspaces that have IDs like it, each with one of them. */
  alike: Namesakes;
  isRetired: boolean;
  /** It adds a letter or a further number to an item's ID, and may well mean a clause of that item. */
  isClause: boolean;
}

/** What one run of letters may be: the start of numbered IDs, or a whole ID with no number. */
interface Stem {
  series?: { prefix: string; alike: Map<Graph, Item> };
  /** As the specs spell it. */
  slugs?: Set<string>;
}

interface FoundName {
  keys: string[];
  end: number;
}

export interface WrittenName extends FoundName {
  start: number;
}

const PREFIXED = new RegExp(String.raw`^(\p{L}[\p{L}\d/_-]{0,80}?[-_]?)(${ID_NUMBER})([a-z]?)$`, 'u');
const NUMBER_AFTER_PREFIX = new RegExp(`([-_]?)(${ID_NUMBER})(?!\\d)([a-z]{0,2})`, 'y');
const NUMBERED = /^\d+(?:\.\d+)?$/;
const NUMBER = String.raw`\d{1,4}(?:\.\d{1,4})?`;
const NUMBER_LIST = new RegExp(
  String.raw`(?:\bRequirements?|\bReq\.?|需求)[\s:：*_]{1,4}(${NUMBER}(?:(?:\s?(?:${LIST_SIGN}|，)\s?|${RANGE_SIGN})${NUMBER}){0,100})`,
  'giu',
);
const IN_RANGE = new RegExp(RANGE_SIGN, 'iuy');
const TITLED = /\b(?:Scenario|Requirement)[:：] ?([^\n]{1,300})/gi;
const LONGER_SLUG = /[-_~]?[A-Za-z\d]/y;
const WHOLE_ID = /[A-Za-z\d]{1,100}(?:[-~][A-Za-z\d]{1,100}){2,40}/y;
const NOBODY: Namesakes = new Map();

const prefixedKey = (prefix: string, number: string): string => `${lettersOf(prefix)} ${withoutPadding(number)}`;
const slugKey = (slug: string): string => `#${lettersOf(slug)}`;

function keyOfId(id: string): string {
  const [, prefix, number = '', letter = ''] = PREFIXED.exec(id) ?? [];
  return prefix ? prefixedKey(prefix, number + letter) : NUMBERED.test(id) ? id : slugKey(id);
}

/** `test_renews_a_loan`, `testRenewsALoan` and "Renews a loan" are one title. */
function titleKey(title: string): string {
  return `"${title
    .replace(/^test_?/i, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase()}`;
}

/** What IDs of one form share: `TC-*` for TC-AUTH-0001, `REQ-UI-` for REQ-UI-dark-mode, `req~` for req~login~1. */
function familyOf(id: string): string | undefined {
  const first = /^([A-Z]+)(?:-[A-Z][A-Z\d]*)+-\d+$/.exec(id)?.[1];
  return first ? `${first}-*` : /^(?:(?:[A-Z]+-)+(?=[a-z]{2})|[a-z]+~)/.exec(id)?.[0];
}

/**
 * How code names items: by ID in any spelling that code allows, by a requirement's number, or by title.
 * A key is what all the spellings of one name share.
 */
export class ItemNames {
  private readonly items = new Map<string, Map<Graph, Item>>();
  /** Keys of items that cannot be named, and are no unknown IDs either. */
  private readonly others = new Set<string>();
  private readonly retired = new Set<string>();
  private readonly unknown = new Map<string, UnknownId>();
  private readonly stems = new Spellings<Stem>();
  private readonly families = new Map<string, Map<Graph, Item>>();
  private readonly openings = new Set<string>();
  private readonly opening: RegExp;
  /** The ways of naming that some item needs. The others are not searched for. */
  private readonly forms = new Set<'number' | 'title'>();

  constructor(graphs: readonly Graph[], canBeNamed: (graph: Graph) => readonly Item[]) {
    for (const graph of graphs) {
      const nameable = new Set(canBeNamed(graph));
      const named = [...nameable].flatMap((item) => this.learn(graph, item).map((key) => ({ key, item })));
      for (const [key, [first, other]] of groupBy(named, ({ key }) => key)) {
        // A name that several items of one workspace share, as each task's own AC1, names none of them.
        if (first && !other) cached(this.items, key, () => new Map()).set(graph, first.item);
        else this.others.add(key);
      }
      for (const { id, retired } of graph.items.filter((item) => !nameable.has(item))) {
        if (retired) this.retired.add(keyOfId(id));
        else if (!NUMBERED.test(id)) this.others.add(keyOfId(id));
      }
    }
    this.opening = new RegExp([...this.openings].map(escaped).join('|') || '(?!)', 'gi');
  }

  /** Notes how an item's ID is written, and gives its keys. */
  private learn(graph: Graph, item: Item): string[] {
    const { id, key, title } = item;
    const join = (family: string): unknown => cached(this.families, family, () => new Map()).set(graph, item);
    if (NUMBERED.test(id)) {
      this.forms.add('number');
      if (id.includes('.')) join('.');
      return [id];
    }
    const [, prefix, number = '', letter = ''] = PREFIXED.exec(id) ?? [];
    if (!prefix && (/\s/.test(id) || (title === id && !familyOf(id)))) {
      this.forms.add('title');
      return [titleKey(id)];
    }
    const stemOf = (name: string): Stem => {
      this.openings.add(/^.[^-_/~.:]?/.exec(name)?.[0].toLowerCase() ?? name);
      return this.stems.valueFor(name, () => ({}));
    };
    const family = familyOf(id);
    if (family) join(family);
    if (prefix) {
      const stem = stemOf(prefix);
      stem.series ??= { prefix, alike: new Map() };
      stem.series.alike.set(graph, item);
      return [prefixedKey(prefix, number + letter)];
    }
    // A key may leave out a part of the ID, such as a revision.
    const slugs = /^\S+[-_~]\S+$/.test(key) && id.toLowerCase().startsWith(key.toLowerCase()) ? [id, key] : [id];
    for (const slug of slugs) {
      const stem = stemOf(slug);
      stem.slugs ??= new Set();
      stem.slugs.add(id.slice(0, slug.length));
    }
    return [...new Set(slugs.map(slugKey))];
  }

  find(key: string): Namesakes {
    return this.items.get(key) ?? NOBODY;
  }

  kindOf(key: string): string | undefined {
    const [item] = (this.unknown.get(key)?.alike ?? this.find(key)).values();
    return item?.kind;
  }

  unknownId(key: string): UnknownId | undefined {
    return this.unknown.get(key);
  }

  /** The key where an item has it, or where it is surely an ID that no item has. */
  private kept(key: string, id: string, alike: Namesakes | undefined): string[] {
    if (this.items.has(key)) return [key];
    if (!alike || this.others.has(key)) return [];
    const isClause = this.items.has(key.replace(/(?<= \d[\d.]*)(?:[a-z]|\.\d+)$/, ''));
    cached(this.unknown, key, () => ({ id, alike, isRetired: this.retired.has(key), isClause }));
    return [key];
  }

  private numberedAt(text: string, start: number, end: number, series: Stem['series']): FoundName | undefined {
    const match = series && matchAt(NUMBER_AFTER_PREFIX, text, end);
    if (!match) return undefined;
    const [[whole, separator = '', number = '', letters = ''], written] = [match, text.slice(start, end)];
    const [key, id] = [prefixedKey(written, number + letters), series.prefix + number + letters];
    const isCapitals = written === written.toUpperCase();
    const [item] = this.find(key).values();
    // `ac1` and `g2` are variables.
    const isId =
      separator === '-' ||
      number.length >= 3 ||
      (written.length > 1 && isCapitals) ||
      /[\d-]/.test(written) ||
      item?.id === written + whole;
    if (!isId || letters.length > 1 || (separator === '' && /\d$/.test(written))) return undefined;
    const isSure = (written + separator === series.prefix && series.prefix.length > 1) || number.startsWith('0');
    const more = numbersAfter(text, written + separator, number, end + whole.length);
    return {
      keys: [
        ...this.kept(key, id, isSure ? series.alike : undefined),
        ...more.flatMap((each) => this.kept(prefixedKey(written, each), id, undefined)),
      ],
      end: end + whole.length,
    };
  }

  /** A test's name may spell a slug as code must, and go on after it. Elsewhere `userLogin` is no `user-login`. */
  private slugAt(
    text: string,
    start: number,
    end: number,
    slugs: Stem['slugs'],
    isName: boolean,
  ): FoundName | undefined {
    if (!slugs) return undefined;
    const written = text.slice(start, end);
    const isExact = slugs.has(written) && !matchAt(LONGER_SLUG, text, end) && text[start - 1] !== '-';
    const isInCode = isName && /^[^-~]+(?:_|[a-z][A-Z])[^-~]+$/.test(written) && !/[a-z\d]/.test(text.charAt(end));
    return isExact || isInCode ? { keys: this.kept(slugKey(written), written, undefined), end } : undefined;
  }

  private idAt(text: string, start: number, isName: boolean): FoundName | undefined {
    for (const { value, end } of this.stems.at(text, start)) {
      const found =
        this.numberedAt(text, start, end, value.series) ?? this.slugAt(text, start, end, value.slugs, isName);
      if (found) return found;
    }
    const id = text[start - 1] === '-' ? undefined : matchAt(WHOLE_ID, text, start)?.[0];
    const alike = id && this.families.get(familyOf(id) ?? '');
    if (!alike) return undefined;
    const key = keyOfId(id);
    return { keys: this.items.has(key) ? [] : this.kept(key, id, alike), end: start + id.length };
  }

  /** Each place where a text names items, or unknown IDs. A name's own key comes before those of its list or range. */
  namesIn(text: string, isName = false): WrittenName[] {
    const names: WrittenName[] = [];
    for (let at = 0, match = matchAt(this.opening, text, 0); match; match = matchAt(this.opening, text, at)) {
      const { index } = match;
      const before = text.charAt(index - 1);
      const startsWord = !/[A-Za-z\d]/.test(before) || (/[a-z\d]/.test(before) && /[A-Z]/.test(text.charAt(index)));
      const found = startsWord ? this.idAt(text, index, isName) : undefined;
      if (found) names.push({ keys: found.keys, start: index, end: found.end });
      at = found?.end ?? index + 1;
    }
    for (const { 0: whole, 1: list = '', index: at } of this.forms.has('number') ? text.matchAll(NUMBER_LIST) : [])
      for (const { 0: number, index } of list.matchAll(/\d+(?:\.\d+)?/g)) {
        const end = index + number.length;
        const more = matchAt(IN_RANGE, list, end) ? numbersAfter(list, '', number, end) : [];
        const own = this.kept(number, number, number.includes('.') ? this.families.get('.') : undefined);
        const start = at + whole.length - list.length + index;
        names.push({ keys: [...own, ...more.filter((key) => this.items.has(key))], start, end: start + number.length });
      }
    for (const { 0: whole, 1: title = '', index } of this.forms.has('title') ? text.matchAll(TITLED) : []) {
      const end = index + whole.length;
      names.push({ keys: this.kept(titleKey(title), title, undefined), start: end - title.length, end });
    }
    return names;
  }

  /** The keys of the items that a text names, and of the unknown IDs in it. */
  keysIn(text: string, isName = false): string[] {
    return this.namesIn(text, isName).flatMap(({ keys }) => keys);
  }

  /** As `keysIn`, and a test whose whole name is an item's title names it. */
  keysOfName(name: string): string[] {
    const byTitle = this.forms.has('title') ? this.kept(titleKey(name), name, undefined) : [];
    return [...this.keysIn(name, true), ...byTitle];
  }
}
