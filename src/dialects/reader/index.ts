// The one reader of ID documents. docs/architecture.md gives its steps and its words.

import { cached } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import { spanIn } from '../../model/span.js';
import type { Role } from '../../model/workspace.js';
import { Chooser } from './choose.js';
import { describe, type ItemDescription } from './describe.js';
import type { DocumentRole } from './description.js';
import type { Candidate, Finder, Format, Reference } from './format.js';
import { IdScanner, type ReadingMemory } from './id-scanner.js';
import { ItemIndex } from './item-index.js';
import { Linker } from './links.js';
import { Page } from './page.js';
import { Nesting, type Passage } from './passages.js';
import { referencesByPlace } from './places.js';
import { scopeCandidates } from './scopes.js';
import { readSentences } from './sentences.js';
import { Vocabulary } from './vocabulary.js';
import { writtenIds } from './written.js';

const WRITTEN = writtenIds();
const VOCABULARIES = new WeakMap<Format['kinds'], Vocabulary>();

/** What one document gives, whatever the others hold. */
interface DocumentReading {
  page: Page;
  candidates: Map<Finder, Candidate[]>;
  /** These two are held only where the reading is remembered. */
  descriptions?: Map<Candidate, ItemDescription>;
  references?: Reference[];
}

export type DocumentMemory = ReadingMemory<DocumentReading>;

/** A definition or a duplicate, with what it was read from. */
export interface Definition {
  passage: Passage;
  item: Item;
  page: Page;
}

const byBlock = (a: Candidate, b: Candidate): number => a.block.start - b.block.start || b.block.end - a.block.end;

/** Add the documents in order of authority, then call `link` once. */
export class IdReader {
  readonly index = new ItemIndex();
  readonly scanner: IdScanner;
  readonly vocabulary: Vocabulary;
  private readonly chooser: Chooser;
  /** In the order added, each with the item of each of its definitions and duplicates. */
  readonly documents: (DocumentReading & { owner?: Item; defined: Map<Candidate, Item> })[] = [];

  /** `memory` is only for records, where a file's path settles both the format and its role. */
  constructor(
    private readonly format: Format,
    private readonly memory?: DocumentMemory,
  ) {
    this.scanner = new IdScanner(format.ids);
    this.vocabulary = cached(VOCABULARIES, format.kinds, () => new Vocabulary(format));
    this.chooser = new Chooser(format);
  }

  /** For an item that is defined some other way, as by a file's name. */
  addItem(item: Item): void {
    this.index.add(item);
    this.chooser.reserve(item);
  }

  addDocument(document: Document, role: DocumentRole): Page {
    let defined: Map<Candidate, Item> | undefined;
    const read = (isKept: boolean): DocumentReading => {
      const page = new Page(document, role, this.vocabulary, this.scanner);
      const reading: DocumentReading = { page, candidates: new Map(), descriptions: isKept ? new Map() : undefined };
      defined = this.define(reading, role);
      if (isKept) reading.references = this.referencesOf(reading, [...defined.keys()]);
      return reading;
    };
    const reading = this.memory ? this.scanner.recall(this.memory, document, read) : read(false);
    this.documents.push({ ...reading, owner: role.owner, defined: defined ?? this.define(reading, role) });
    return reading.page;
  }

  /** The definitions and duplicates of a document, in reading order. */
  definitionsIn(document: Document | undefined): Definition[] {
    const own = this.documents.find(({ page }) => page.document === document);
    return own ? [...own.defined].map(([{ passage }, item]) => ({ passage, item, page: own.page })) : [];
  }

  /** Duplicates and retired items included. */
  withRole(role: Role): Item[] {
    const kinds = new Set(this.index.kinds.filter((kind) => this.vocabulary.kind(kind).role === role));
    return kinds.size > 0 ? this.index.items.filter(({ kind }) => kinds.has(kind)) : [];
  }

  private define(reading: DocumentReading, role: DocumentRole): Map<Candidate, Item> {
    const { page, candidates, descriptions } = reading;
    const { kinds, itemsAre, written = WRITTEN } = this.format;
    // A record may be restated in any document.
    const finders = [
      ...(itemsAre === 'records' ? [written] : []),
      ...kinds.flatMap(({ name, definedBy = [] }) => (role.defines(name) ? definedBy : [])),
    ];
    const chosen: Candidate[] = [];
    for (const finder of new Set(finders)) {
      const found = cached(candidates, finder, () => {
        const fresh = finder(page, chosen);
        scopeCandidates(fresh, chosen, page);
        return fresh;
      });
      for (const candidate of this.chooser.choose(found, page)) chosen.push(candidate);
    }
    const defined = new Map<Candidate, Item>();
    for (const candidate of chosen.sort((a, b) => a.span.start - b.span.start)) {
      const described = descriptions?.get(candidate) ?? describe(candidate, page, this.format);
      descriptions?.set(candidate, described);
      const { title, fields, done } = described;
      const { kind, id, key, sequence, respelling } = candidate.id;
      const { retired, optional } = candidate;
      const [span, block] = [spanIn(page.document.path, candidate.span), spanIn(page.document.path, candidate.block)];
      const item: Item = {
        kind,
        id,
        key,
        span,
        block,
        title,
        fields,
        sequence,
        retired,
        done,
        optional,
        respelling,
        parent: undefined,
      };
      defined.set(candidate, item);
      this.index.add(item);
    }
    for (const [{ parent }, item] of defined) {
      if (parent) item.parent = defined.get(parent) ?? this.index.find(parent.id);
      else if (parent === undefined && itemsAre === 'statements') {
        const whole = this.index.wholeOf(item);
        // T2.1 is no part of T002: a list that pads its numbers does so for their parts too.
        const isOtherSeries = whole?.kind === item.kind && /^\D*0/.test(whole.id) && /^\D*[1-9]/.test(item.id);
        if (!isOtherSeries) item.parent = whole;
      }
    }
    return defined;
  }

  private referencesOf({ page, candidates }: DocumentReading, chosen: readonly Candidate[]): Reference[] {
    const { format } = this;
    const { document, scanner } = page;
    const written =
      format.itemsAre === 'records' ? [...candidates.values()].flat().filter(({ strength }) => strength) : [];
    const found =
      format.itemsAre === 'records'
        ? referencesByPlace(page, written, format.matrixDeclares ?? false)
        : scanner
            .scan(document, { start: 0, end: document.visible.length }, false)
            .map((citation): Reference => ({ citation, strength: 'mention', dependency: false }));
    const holders = written
      .concat(written.length > 0 ? chosen.filter(({ strength }) => !strength) : chosen)
      .sort(byBlock);
    const place = (references: Reference[]): Reference[] => {
      const nesting = new Nesting(holders);
      const outers = new Map(holders.map((holder) => [holder, nesting.enter(holder)]));
      const around = new Nesting(holders);
      for (const reference of references)
        reference.within = reference.opens ? outers.get(reference.opens) : around.at(reference.citation.start);
      return references;
    };
    const starts = new Set(format.itemsAre === 'statements' ? chosen.map(({ span }) => span.start) : []);
    const cited = place(
      starts.size > 0 ? found.filter(({ citation }) => !starts.has((citation.run ?? citation).start)) : found,
    );
    readSentences(page, cited, format);
    const more = format.moreReferences?.(page, this.index);
    return more?.length
      ? cited.concat(
          place(more.sort((a, b) => (a.citation.run ?? a.citation).start - (b.citation.run ?? b.citation).start)),
        )
      : cited;
  }

  /** Restatements add their fields to their items here. */
  link(): Link[] {
    const linker = new Linker(this.format, this.index);
    const cited = this.format.citedIds?.(this.index);
    for (const reading of this.documents) {
      const { page, owner, defined } = reading;
      if (cited) page.scanner = this.scanner.with(cited);
      linker.add(page, owner, reading.references ?? this.referencesOf(reading, [...defined.keys()]), defined);
      // Files that are one item each come by the thousand, and nothing later looks into them.
      if (owner) page.release();
      if (owner && !reading.references) reading.candidates.clear();
    }
    return linker.finish();
  }
}
