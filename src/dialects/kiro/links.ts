// Turns citations into links, knowing how this feature numbers its requirements.
import { groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item, Link, LinkStrength } from '../../model/item.js';
import type { Localized } from '../../model/language.js';
import { LIMITS } from '../../model/limits.js';
import { type Range, type Span, spanIn } from '../../model/span.js';
import { itemFinder, withoutPadding } from '../shared/entry-item.js';
import { type Citation, type Cited, findCitations } from './citations.js';
import { prefixName, writtenAs } from './heads.js';
import { parentKey, type Requirements } from './requirements.js';

/** Said before a plain number, these add nothing. */
const PLAIN_PREFIXES = ['', 'R', 'REQ', 'AC'];

type Target = Pick<Link, 'kind' | 'id' | 'key' | 'cause' | 'hint'>;

const runOf = (items: readonly Item[], to: string): string =>
  items.length > 1 ? `${items[0]?.id}${to}${items.at(-1)?.id}` : `${items[0]?.id}`;

export class Linker {
  readonly wideRanges: Span[] = [];
  private readonly byKey: Map<string, Item>;
  private readonly children: Map<Item | undefined, Item[]>;
  private readonly places: Map<string, number>;
  private readonly criteria: Item[];
  private implied = 0;

  constructor(private readonly requirements: Requirements) {
    this.byKey = new Map(requirements.items.toReversed().map((item) => [item.key, item]));
    this.children = groupBy(requirements.items, ({ parent }) => parent);
    this.criteria = requirements.items.filter(({ kind }) => kind === 'criterion');
    this.places = new Map(this.criteria.map(({ key }, place) => [key, place]));
  }

  /** The links that a document makes. `speakers` are its own items, in reading order. */
  linksIn(document: Document, speakers: readonly Item[]): Link[] {
    const speakerAt = itemFinder(speakers);
    return findCitations(document).flatMap((citation) =>
      this.linksOf(document.path, citation, speakerAt(citation.first.start)),
    );
  }

  private keyOf({ prefix, number }: Cited): string | undefined {
    const name = prefixName(prefix);
    // AC-5 is no name for requirement 5.
    if (name === 'AC' && !number.includes('.')) return undefined;
    const start = this.requirements.prefixes.get(name) ?? (PLAIN_PREFIXES.includes(name) ? '' : undefined);
    return start === undefined ? undefined : start + withoutPadding(number);
  }

  private linksOf(file: string, { first, last, strength }: Citation, from: Item | undefined): Link[] {
    const firstKey = this.keyOf(first);
    if (firstKey === undefined) return [];
    const link = (key: string, id: string, range: Range, more?: Partial<Link>): Link => ({
      from,
      ...this.targetOf(key, id),
      span: spanIn(file, range),
      strength: this.strengthOf(key, id, strength),
      ...more,
    });
    const idOf = ({ prefix, number }: Cited): string => prefix + number;
    // `1.3-7` ends at 1.7.
    const isShort = last !== undefined && firstKey.includes('.') && !last.number.includes('.');
    const lastKey =
      last &&
      (isShort
        ? `${parentKey(firstKey)}.${withoutPadding(last.number)}`
        : this.keyOf({ ...last, prefix: last.prefix || first.prefix }));
    if (!last || lastKey === undefined) return [link(firstKey, idOf(first), first)];
    const run = spanIn(file, { start: first.start, end: last.end });
    return [
      link(firstKey, idOf(first), first, { run, written: 'full' }),
      ...this.between(firstKey, lastKey, run).map(({ key, id }) => link(key, id, run, { run, written: 'implied' })),
      link(lastKey, isShort ? lastKey : idOf(last), last, { run, written: isShort ? 'short' : 'full' }),
    ];
  }

  /** What a range takes in besides its ends. It may run from one requirement into another. */
  private between(first: string, last: string, run: Span): Item[] {
    const [from, to] = [this.places.get(first), this.places.get(last)];
    const [, series = '', low] = /^(.*\D)?(\d+)$/.exec(first) ?? [];
    const high = last.startsWith(series) ? Number(last.slice(series.length)) : Number.NaN;
    const byPlace = from !== undefined && to !== undefined;
    const width = (byPlace ? to - from : high - Number(low)) - 1;
    if (!(width > 0)) return [];
    if (width >= LIMITS.rangeWidth - 1 || this.implied + width > LIMITS.idsFromRanges) {
      this.wideRanges.push(run);
      return [];
    }
    this.implied += width;
    if (byPlace) return this.criteria.slice(from + 1, to);
    return Array.from({ length: width }, (_, index) => this.byKey.get(series + (Number(low) + index + 1)) ?? []).flat();
  }

  private strengthOf(key: string, id: string, strength: LinkStrength): LinkStrength {
    if (this.byKey.has(key)) return strength;
    const { guessed, arguable, written } = this.requirements;
    const digit = id.search(/\d/);
    if (written.has(writtenAs(id.slice(0, digit), id.slice(digit)))) return 'tentative';
    const isArguable = guessed || arguable.has(key) || arguable.has(`${key.split('.')[0]}.*`);
    return strength === 'declared' && isArguable ? 'mention' : strength;
  }

  private targetOf(key: string, id: string): Target {
    // `2.3a` and `2.3.1` are clauses of criterion 2.3.
    const whole = [key.replace(/[a-z]$/, ''), parentKey(key)].map((each) => this.byKey.get(each));
    const item = this.byKey.get(key) ?? whole.find((each) => each?.kind === 'criterion');
    if (item) return { kind: item.kind, id: item.id, key: item.key };
    const kind = key.includes('.') ? 'criterion' : 'requirement';
    return { kind, id, key, ...this.explain(key) };
  }

  private explain(key: string): { cause: string; hint: Localized } {
    const isCriterion = key.includes('.');
    if (isCriterion && this.criteria.length === 0) {
      const hint = {
        en: 'no requirement has numbered criteria; cite the requirements by their IDs, or number their criteria',
        zh: '没有任何需求带编号的验收标准；请直接引用需求的 ID，或给验收标准编号',
      };
      return { cause: 'no criteria', hint };
    }
    const number = key.split('.')[0] as string;
    const requirement = this.byKey.get(parentKey(key)) ?? this.byKey.get(number);
    if (!requirement) {
      const all = this.children.get(undefined) ?? [];
      const hint = {
        en: `there is no requirement ${number} (they run ${runOf(all, ' to ')}); correct the number, or add the requirement`,
        zh: `没有需求 ${number}（现有 ${runOf(all, ' 至 ')}）；请改正编号，或补上该需求`,
      };
      return { cause: number, hint };
    }
    const own = this.children.get(requirement) ?? [];
    const has =
      own.length > 0
        ? { en: `criteria ${runOf(own, ' to ')}`, zh: `的验收标准为 ${runOf(own, ' 至 ')}` }
        : { en: 'no numbered criteria', zh: '没有带编号的验收标准' };
    const hint = {
      en: `requirement ${requirement.id} has ${has.en}; correct the number, or add the criterion`,
      zh: `需求 ${requirement.id} ${has.zh}；请改正编号，或补上该验收标准`,
    };
    return { cause: key, hint };
  }
}
