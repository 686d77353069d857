// What ROADMAP.md says of each phase, and what the table of REQUIREMENTS.md says of each requirement.

import { PHASE } from '../../lexicon/labels.js';
import { isPutOff } from '../../lexicon/put-off.js';
import { mayStayOpen, TICK } from '../../lexicon/states.js';
import { labelsOf } from '../../lexicon/words.js';
import { fieldAt, headersOf } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import { countWhile, groupBy } from '../../model/collections.js';
import type { Table } from '../../model/document.js';
import type { Field, Item } from '../../model/item.js';
import { contains, type Range, type Span, spanIn } from '../../model/span.js';
import { addFields } from '../reader/describe.js';
import type { Citation } from '../reader/id-scanner.js';
import type { ItemIndex } from '../reader/item-index.js';
import { ORNAMENT } from '../reader/opening.js';
import type { Page } from '../reader/page.js';
import { STATUS_LABELS } from '../reader/records.js';
import { OUTLINE_NUMBER } from '../reader/titles.js';
import { planKey } from './files.js';
import { PHASE_IDS, phaseId, phaseTitles } from './format.js';

const PHASE_LABELS = labelsOf(PHASE);
const BARE_PHASE = new RegExp(String.raw`^(${ORNAMENT})(${OUTLINE_NUMBER})(?![\w–-])`, 'iu');
const LISTED_PLAN = new RegExp(
  String.raw`^(${ORNAMENT}(?:plan )?)(\d[\d.]*[a-z]?-\d+[a-z]?)(-PLAN\.md)?(?![\w-])`,
  'iu',
);
const FOLDED = /<details>\s{0,9}<summary>([^\r\n]{0,300})<\/summary>.*?(?=<\/?details>|$)/gs;
const SHIPPED = new RegExp(TICK, 'u');

export interface ListedPlan {
  key: string;
  id: Field;
  box?: string;
  mayStayOpen: boolean;
  /** Where the line names the plan's file. */
  file?: Field;
}

export interface RoadmapPhase {
  item: Item;
  box?: { span: Span; mark: string };
  /** Its line is in a `<details>` list, where GSD folds away the milestones that have shipped. */
  isShipped?: boolean;
  fields: Map<string, Field>;
  listed: ListedPlan[];
  /** From its row of the progress table. */
  status?: Field;
  /** Where a count of its plans, such as `2/3`, may stand. */
  counts: Field[];
}

export interface TraceRow {
  requirements: Item[];
  phases: Citation[];
  status?: Field;
  /** Its cell for phases. */
  span: Span;
}

/** The rows of every table that has a column for phases. `cell` gives the first whose header passes. */
function* phaseRows(
  page: Page,
): Iterable<{ phase: Range; cells: Range[]; cell: (test: (header: string) => boolean) => Field | undefined }> {
  const { document } = page;
  for (const [table, passages] of groupBy(page.passages, ({ row, group }) => row && (group.block as Table))) {
    const headers = table ? headersOf(document, table) : [];
    const column = headers.findIndex((header) => PHASE_LABELS.some((label) => header.endsWith(label)));
    for (const { row } of column < 0 ? [] : passages) {
      const cells = row?.cells ?? [];
      const cell = (test: (header: string) => boolean): Field | undefined => {
        const range = cells[headers.findIndex(test)];
        return range && fieldAt(document, range);
      };
      if (cells[column]) yield { phase: cells[column], cells, cell };
    }
  }
}

const isStatus = (header: string): boolean => STATUS_LABELS.includes(header);

/** "Phase 2, Phase 3" or, where the place says that a phase is meant, "2. Name". */
export function phasesIn({ document, scanner }: Page, range: Range): Citation[] {
  const [, before = '', number] = BARE_PHASE.exec(visibleAt(document, range)) ?? [];
  const start = range.start + before.length;
  if (number) return [{ id: phaseId(number), start, end: start + number.length }];
  return scanner.with(PHASE_IDS).scan(document, range, true);
}

function listedPlans(page: Page): ListedPlan[] {
  return page.passages.flatMap((passage) => {
    const [, before = '', id, ending = ''] = (passage.item && LISTED_PLAN.exec(page.firstWords(passage))) || [];
    // "3-4 tools are listed" is a quantity.
    if (!id || (!ending && !/plan/i.test(before) && /^[1-9]\d*-\d \p{L}/u.test(page.firstWords(passage)))) return [];
    const start = passage.content.start + before.length;
    const upTo = (length: number): Field => fieldAt(page.document, { start, end: start + length });
    const file = ending ? upTo(id.length + ending.length) : undefined;
    return {
      key: planKey(id, ''),
      id: upTo(id.length),
      box: passage.box,
      mayStayOpen: mayStayOpen(page.firstWords(passage)) || isPutOff(visibleAt(page.document, passage.content)),
      file,
    };
  });
}

export function readRoadmap(page: Page, index: ItemIndex): Map<string, RoadmapPhase> {
  const listed = groupBy(listedPlans(page), ({ key }) => key.split('-')[0]);
  const phases = new Map<string, RoadmapPhase>(
    index
      .ofKind('phase')
      .map((item) => [item.key, { item, fields: new Map(), listed: listed.get(item.key) ?? [], counts: [] }]),
  );
  const folded = [...page.document.visible.matchAll(FOLDED)].flatMap(({ 0: whole, 1: summary = '', index: start }) =>
    SHIPPED.test(summary) ? { start, end: start + whole.length } : [],
  );
  for (const title of phaseTitles(page, [])) {
    const phase = phases.get(title.id.key);
    if (!phase) continue;
    const { box: mark } = title.passage;
    if (mark !== undefined) phase.box ??= { span: spanIn(page.document.path, title.span), mark };
    const around = folded[countWhile(folded, ({ start }) => start <= title.span.start) - 1];
    phase.isShipped ??= around !== undefined && contains(around, title.span);
    addFields(phase.fields, title, page);
  }
  for (const { phase: written, cell } of phaseRows(page)) {
    const [cited, other] = phasesIn(page, written);
    const phase = cited && !other ? phases.get(cited.id.key) : undefined;
    const [status, count] = [cell(isStatus), cell((header) => header.startsWith('plans'))];
    if (!phase || !status || phase.status) continue;
    phase.status = status;
    if (count) phase.counts.push(count);
  }
  for (const { fields, counts } of phases.values()) if (fields.has('plans')) counts.push(fields.get('plans') as Field);
  return phases;
}

export function readTraceTable(page: Page, index: ItemIndex): TraceRow[] {
  return [...phaseRows(page)].flatMap(({ phase, cells: [first], cell }) => {
    const cited = first && first !== phase ? page.scanner.scan(page.document, first, true) : [];
    const requirements = cited.flatMap(({ id }) => index.find(id) ?? []);
    const span = spanIn(page.document.path, phase);
    return requirements.length > 0 ? { requirements, phases: phasesIn(page, phase), status: cell(isStatus), span } : [];
  });
}
