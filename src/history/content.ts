// What an item says, apart from its ID, its layout, its progress and the items inside it.

import { roleOf } from '../graph/chain.js';
import { isNone } from '../lexicon/placeholders.js';
import { BOX, TICK } from '../lexicon/states.js';
import { cached, countWhile, groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item, Link } from '../model/item.js';
import { contains, type Range, type Span } from '../model/span.js';
import { quotable, wordingOf } from './wording.js';

/** A field or, with no name, the prose around the fields. */
export interface ContentPart {
  name: string;
  /** Without the IDs that it cites. */
  wording: string;
  quote(): string;
}

export interface Content {
  /** The whole as it is written, IDs and labels included. */
  wording: string;
  parts: readonly ContentPart[];
  /** The parts in no order and with no names, so that a row equals the section that it was turned into. */
  gist: string;
  links: readonly Link[];
}

/** Fields that repeat other words of the item, or hold words that are not its own. */
const DERIVED = ['text', 'optional', 'operation'];
const PROGRESS = /^(?:status|progress|testresult|状态|进度|执行结果|测试结果|实际结果)$/;
const PROGRESS_LINE = /^[ \t>*+_-]{0,20}(?:status|状态)[*_]{0,2}[:：](?![*_ ]{0,4}\d).*/gim;
// Beside a stable ID, as Comet gives its tasks, the number only says where the task stands.
const TASK_NUMBER = /^(\s{0,40}[-*+] \[.\] )\d{1,9}(?:\.\d{1,9}){1,8}(?= )/;
const TICKS = new RegExp(TICK, 'gu');
const TICKED_OFF = new RegExp(`^[-*+] ${BOX}`, 'u');
const LABEL =
  /(?:\*\*[^*\n(]{1,60}|(?<=^|[\r\n])[\p{L}_ \t*+-]{1,44})(\([^()\n]{0,40}\))?(?:\*\*[:：]?|[:：](?:\*\*)?)\s*$/u;
const LABEL_REACH = 120;

const byStart = (a: Range, b: Range): number => a.start - b.start || b.end - a.end;

/** Sorted, and without those that start inside an earlier one. */
function outermost<Each extends Range>(ranges: Each[]): Each[] {
  let end = 0;
  return ranges.sort(byStart).filter((range) => {
    if (range.start < end) return false;
    end = range.end;
    return true;
  });
}

/** What is left of a range between holes, which are sorted and apart. */
function gapsIn(range: Range, holes: readonly Range[]): Range[] {
  const gaps: Range[] = [];
  let start = range.start;
  for (let at = countWhile(holes, ({ end }) => end <= range.start); at < holes.length; at++) {
    const hole = holes[at] as Range;
    if (hole.start >= range.end) break;
    gaps.push({ start, end: Math.max(start, hole.start) });
    start = Math.min(hole.end, range.end);
  }
  return [...gaps, { start, end: range.end }];
}

function withoutLabel(text: string): string {
  const reach = Math.max(0, text.length - LABEL_REACH);
  return text.slice(0, reach) + text.slice(reach).replace(LABEL, '$1');
}

/** Reads the items of one graph, each at most once. */
export class Contents {
  private readonly known = new Map<Item, Content>();
  private readonly blocksByFile: Map<string, Span[]>;
  private readonly linksByItem: Map<Item | undefined, Link[]>;

  constructor(readonly graph: Graph) {
    const { items, links } = graph.workspace;
    this.blocksByFile = groupBy(items.map(({ block }) => block).sort(byStart), ({ file }) => file);
    this.linksByItem = groupBy(links, ({ from }) => from);
  }

  of(item: Item): Content {
    return cached(this.known, item, () => this.read(item));
  }

  /** Equal only for items that are written alike, which spares reading them. */
  written(item: Item): string {
    const fields = [...item.fields.values()].map(({ text }) => text);
    return [...this.placesOf(item).map((place) => this.graph.textAt(place)), ...fields].join('\0');
  }

  /** Another file's notes on an item, and a checklist that ticks it off, are not the item. */
  private placesOf({ block, restatements = [] }: Item): Span[] {
    const adds = (span: Span): boolean => span.file === block.file && !TICKED_OFF.test(this.graph.textAt(span));
    return [block, ...restatements.filter(adds)];
  }

  private nestedIn(place: Span): Span[] {
    const blocks = this.blocksByFile.get(place.file) ?? [];
    const nested: Span[] = [];
    let at = countWhile(blocks, (block) => byStart(block, place) <= 0);
    for (let block = blocks[at]; block && block.start < place.end; block = blocks[at]) {
      const { end } = block;
      nested.push(block);
      at = Math.max(
        at + 1,
        countWhile(blocks, ({ start }) => start < end),
      );
    }
    return nested;
  }

  private read(item: Item): Content {
    const { file } = item.block;
    const source = this.graph.files.get(file)?.text ?? '';
    // A contract's status is that of its response, and a decision's says whether it holds.
    const hasProgress = !['contract', 'decision'].includes(roleOf(this.graph, item));
    const places = outermost(this.placesOf(item));
    const fields = outermost(
      [...item.fields].flatMap(([name, field]) =>
        field.file === file && !DERIVED.includes(name) ? { ...field, name } : [],
      ),
    );
    const isProgress = ({ name }: { name: string }): boolean => hasProgress && PROGRESS.test(name);
    const isOwn = ({ span }: Link): boolean =>
      span.file === file && contains(places[countWhile(places, ({ end }) => end < span.end)] ?? item.block, span);
    const links = (this.linksByItem.get(item) ?? []).filter(isOwn);
    // Where no ID is written, the span only marks where the item starts.
    const id = item.span.end - item.span.start <= item.id.length + 'User Story '.length ? [item.span] : [];
    const foreign = outermost([
      ...id,
      ...places.flatMap((place) => this.nestedIn(place)),
      ...fields.filter(isProgress),
    ]);
    const citations = outermost([...foreign, ...links.map(({ run, span }) => run ?? span)]);

    const textOf = (range: Range, holes: readonly Range[]): string =>
      gapsIn(range, holes)
        .map(({ start, end }) => source.slice(start, end))
        .join(' ');
    const proseOf = (holes: readonly Range[]): string =>
      places
        .map((place) =>
          gapsIn(place, fields).map((gap) =>
            gap.end < place.end ? withoutLabel(textOf(gap, holes)) : textOf(gap, holes),
          ),
        )
        .map((gaps) => `\n${gaps.join(' ')}`)
        .join('');
    const said = (text: string): string =>
      wordingOf(hasProgress ? text.replace(TASK_NUMBER, '$1').replace(PROGRESS_LINE, '').replace(TICKS, '') : text);
    const parts: ContentPart[] = [
      { name: '', wording: said(proseOf(citations)), quote: () => quotable(proseOf(foreign)) },
      ...fields.map((field) => {
        // A list under its label starts with a mark, and a cell that says "> 5" does not.
        const opening = /^[-*+] /.test(source.slice(field.start, field.start + 2)) ? '\n' : ' ';
        const wording = isNone(field.text) ? '' : said(opening + textOf(field, citations));
        return { name: field.name, wording, quote: () => quotable(opening + textOf(field, foreign)) };
      }),
    ].filter(({ wording }) => wording !== '');
    const outside = fields.filter((field) => !contains(item.block, field));
    return {
      wording: said([...places, ...outside].map((place) => `\n${textOf(place, foreign)}`).join('')),
      parts,
      gist: parts
        .map(({ wording }) => wording)
        .sort()
        .join('\n'),
      links,
    };
  }
}
