import { countWhile } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import { type Range, type Span, spanIn } from '../../model/span.js';
import type { Page } from '../reader/page.js';
import { type Passage, passagesOf } from '../reader/passages.js';

const firstFrom = <Placed extends { span: Range }>(
  sorted: readonly Placed[],
  { start, end }: Range,
): Placed | undefined => {
  const next = sorted[countWhile(sorted, ({ span }) => span.start < start)];
  return next && next.span.start < end ? next : undefined;
};
const inOrder = <Placed extends { span: Range }>(placed: readonly Placed[]): Placed[] =>
  placed.toSorted((a, b) => a.span.start - b.span.start);

/** What was read from one document, by place. */
export class Ledger {
  readonly items: readonly Item[];
  private links?: readonly Link[];
  private own?: readonly Passage[];

  /** `page` and `restated` are known where the ID reader read it. */
  constructor(
    readonly document: Document,
    items: readonly Item[],
    private readonly allLinks: () => readonly Link[],
    readonly page?: Page,
    readonly restated: (passage: Passage) => boolean = () => false,
  ) {
    this.items = inOrder(items);
  }

  get passages(): readonly Passage[] {
    this.own ??= this.page?.passages ?? passagesOf(this.document);
    return this.own;
  }

  /** The item whose ID stands in a passage's own words or row. */
  definedAt({ block, content, row }: Passage): Item | undefined {
    const lineEnd = this.document.visible.indexOf('\n', content.end);
    return this.itemIn({
      start: block.start,
      end: (row?.end ?? (lineEnd < 0 ? this.document.visible.length : lineEnd)) + 1,
    });
  }

  itemIn(range: Range): Item | undefined {
    return firstFrom(this.items, range);
  }

  /** The first link that starts in a range. */
  linkIn(range: Range): Link | undefined {
    this.links ??= inOrder(this.allLinks());
    return firstFrom(this.links, range);
  }

  isUsed(range: Range): boolean {
    return (this.itemIn(range) ?? this.linkIn(range)) !== undefined;
  }

  passageAt(offset: number): Passage | undefined {
    return this.passages[countWhile(this.passages, ({ block }) => block.start <= offset) - 1];
  }

  /** A matrix, a log or a list of statuses only goes over what is defined elsewhere. */
  isInReport(passage: Passage): boolean {
    return this.page !== undefined && (this.page.reportOf(passage) !== undefined || this.page.isInRecap(passage));
  }

  openingOf(passage: Passage): Span {
    const { start } = passage.content;
    return spanIn(this.document.path, { start, end: start + this.firstWords(passage).trimEnd().length });
  }

  firstWords({ content }: Passage): string {
    return (
      this.document.visible.slice(content.start, Math.min(content.end, content.start + 80)).split('\n', 1)[0] ?? ''
    );
  }
}
