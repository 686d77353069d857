// Accounts for a workspace once its dialect has read it: whatever looks like a part of it is either read or named.

import { cached, groupBy } from '../../model/collections.js';
import type { Reader } from '../../model/dialect.js';
import type { Document } from '../../model/document.js';
import type { Item, Link } from '../../model/item.js';
import { spanIn } from '../../model/span.js';
import type { Workspace } from '../../model/workspace.js';
import { isShelved } from '../../roles/sources.js';
import type { IdGrammar } from '../reader/id-scanner.js';
import { NO_IDS } from '../reader/id-scanner.js';
import type { IdReader } from '../reader/index.js';
import type { Page } from '../reader/page.js';
import type { Passage } from '../reader/passages.js';
import { unreadBoxes } from './boxes.js';
import { hidesReadable, type Unread, unread } from './facts.js';
import { fencedItems } from './fenced.js';
import { unreadFiles } from './files.js';
import { Ledger } from './ledger.js';
import { NearIds } from './near-ids.js';
import { unnumberedItems, unnumberedTitles, unreadTitles } from './titles.js';

export interface Accounting {
  /** What read the documents, or else the documents that hold items. */
  from: IdReader | readonly Document[];
  /** The names under which the workspace's folder holds items. A file with a name like one of them is looked into. */
  names?: readonly string[];
  /** What only the dialect can know to be unread. */
  own?: readonly Unread[];
}

type Read = Pick<Workspace, 'root' | 'kinds' | 'items' | 'links' | 'facts'>;

function ledgersOf({ items, links, facts }: Read, from: Accounting['from']): Ledger[] {
  const itemsIn = groupBy(items, ({ span }) => span.file);
  let linksIn: Map<string, Link[]> | undefined;
  const ledger = (document: Document, page?: Page, restated?: (passage: Passage) => boolean): Ledger =>
    new Ledger(
      document,
      itemsIn.get(document.path) ?? [],
      () => {
        linksIn ??= groupBy(links, ({ span }) => span.file);
        return linksIn.get(document.path) ?? [];
      },
      page,
      restated,
    );
  if (!('documents' in from)) return from.map((document) => ledger(document));
  return from.documents.map(({ page, candidates }) => {
    let known: Set<Passage> | undefined;
    return ledger(page.document, page, (passage) => {
      known ??= new Set(
        [...candidates.values()]
          .flat()
          .flatMap((each) => (from.index.find(each.id) || facts.get(isShelved)?.(each.id) ? each.passage : [])),
      );
      return known.has(passage);
    });
  });
}

function hiddenIn({ path, text, markupFaults }: Document): Unread[] {
  return markupFaults.flatMap((each) =>
    (each.fault === 'openFence' || each.fault === 'openComment') && hidesReadable(text, each)
      ? { cause: each.fault, span: spanIn(path, each) }
      : [],
  );
}

function unreadInDocuments(workspace: Read, from: Accounting['from']): Unread[] {
  const roles = new Map(workspace.kinds.map(({ name, role }) => [name, role]));
  const isTask = ({ kind }: Item): boolean => roles.get(kind) === 'task';
  const isRequirement = ({ kind }: Item): boolean => ['goal', 'criterion'].includes(roles.get(kind) ?? '');
  const nearIds = new Map<IdGrammar, NearIds>();
  const ledgers = ledgersOf(workspace, from);
  const documents = ledgers.map(({ document }) => document);
  return ledgers.flatMap((ledger) => {
    const { page, document, items } = ledger;
    if (page?.role.isAside) return [];
    const grammar = page?.scanner.grammar ?? NO_IDS;
    // A task that is a whole file keeps its criteria as boxes.
    const listsTasks = !page?.role.owner && items.some(isTask);
    return [
      // A plan defines nothing, so what it hides is only doc/markup's.
      ...(page?.role.onlyMentions && items.length === 0 ? [] : hiddenIn(document)),
      ...(items.length > 0 ? fencedItems(ledger) : []),
      ...(listsTasks ? unreadBoxes(ledger, isTask) : []),
      ...(page && !page.role.owner && items.length > 0
        ? [...unreadTitles(ledger), ...unnumberedTitles(ledger, page)]
        : []),
      ...(page && items.some(isRequirement) ? unnumberedItems(ledger, isRequirement) : []),
      ...(page && grammar !== NO_IDS
        ? cached(nearIds, grammar, () => new NearIds(workspace.items, grammar, documents)).unreadIn(ledger, page)
        : []),
      ...new Map(
        page?.passedOver.filter(({ span }) => !ledger.isUsed(span)).map((each) => [each.span.start, each]),
      ).values(),
    ];
  });
}

/** Gives the workspace its `unread` fact. */
export function accounted<Whole extends Read>(
  workspace: Whole,
  reader: Reader,
  { from, names = [], own = [] }: Accounting,
): Whole {
  const documents = 'documents' in from ? from.documents.map(({ page }) => page.document) : from;
  const scanner = 'documents' in from ? from.documents[0]?.page.scanner : undefined;
  // A file that a finding points into must be opened before the graph is built.
  const files =
    names.length > 0
      ? unreadFiles(
          {
            folder: workspace.root,
            names,
            read: new Set(documents.map(({ path }) => path)),
            scanner,
            defined: workspace.items,
          },
          reader,
        )
      : [];
  workspace.facts.provide(unread, () => [...own, ...files, ...unreadInDocuments(workspace, from)]);
  return workspace;
}
