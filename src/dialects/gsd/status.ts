// GSD keeps each status twice or more. A phase's records are held against each other together, so that a table which
// nobody keeps up is one finding for each phase.
import { isTicked, stageStateOf } from '../../lexicon/states.js';
import { groupBy } from '../../model/collections.js';
import type { Reader } from '../../model/dialect.js';
import type { Item } from '../../model/item.js';
import type { StatusRecord, Work } from '../../roles/status.js';
import { record, statusOf, statusRecord } from '../reader/records.js';
import type { Planning } from './milestone.js';
import type { Plan } from './plans.js';
import type { RoadmapPhase, TraceRow } from './roadmap.js';
import type { Shelf } from './shelf.js';

const TABLE = { en: 'the table', zh: '表格' };
const UNFINISHED = /^status: ?["']?(?:partial|incomplete|blocked|failed)\b["']?|(?<=^## )Self-Check: FAILED/m;

function boxRecord({ id, span }: Pick<Item, 'id' | 'span'>, mark: string): StatusRecord {
  return isTicked(mark)
    ? record(span, true, `${id} is ticked`, `${id} 已勾选`)
    : record(span, false, `${id} is not ticked`, `${id} 未勾选`);
}

function ownRecords({ box, status }: RoadmapPhase): StatusRecord[] {
  const ticked = box && isTicked(box.mark);
  return [
    ...(box
      ? [record(box.span, !!ticked, ticked ? 'it is ticked' : 'it is not ticked', ticked ? '它已勾选' : '它未勾选')]
      : []),
    ...statusRecord(status, { en: 'the progress table', zh: '进度表' }),
  ];
}

const noSummary = ({ item: { id, span } }: Plan): StatusRecord =>
  record(span, false, `plan ${id} has no summary`, `计划 ${id} 没有总结`);

/** A summary that says its plan was not finished. Others are not opened, since there are hundreds. */
function admittedIn({ id, summary }: Plan, reader: Reader): StatusRecord[] {
  const text = summary && reader.tree.read(summary);
  if (!summary || typeof text !== 'string' || !UNFINISHED.test(text)) return [];
  const { 0: words = '', index: start = 0 } = UNFINISHED.exec(reader.markdown(summary).text) ?? {};
  const span = { file: summary, start, end: start + words.length };
  return [record(span, false, `the summary of plan ${id} says "${words}"`, `计划 ${id} 的总结写的是「${words}」`)];
}

/** The box and the row of each requirement that has both, where they differ. */
function requirementWorks({ rows, phases }: Planning, boxes: ReadonlyMap<Item, string>): Work[] {
  // With a row for each of several phases, a requirement is done only when all of them are.
  const byItem = groupBy(
    rows.flatMap((row) => row.requirements.map((item) => ({ item, row }))),
    ({ item }) => item,
  );
  const differing = [...byItem].flatMap(([item, own]) => {
    const mark = boxes.get(item);
    const said = own.flatMap(({ row }) => statusRecord(row.status, TABLE, item.id));
    const inTable = said.find(({ isDone }) => !isDone) ?? (said.length === own.length ? said[0] : undefined);
    if (mark === undefined || !inTable || inTable.isDone === isTicked(mark)) return [];
    const phase = phases.get(own[0]?.row.phases[0]?.id.key ?? '')?.item;
    return { item, phase, box: boxRecord(item, mark), inTable };
  });
  return [...groupBy(differing, ({ phase, box }) => `${phase?.key} ${box.isDone}`).values()].map((same) => {
    const [{ item, phase }] = same as [(typeof same)[number]];
    const subject = phase ?? item;
    return { id: subject.id, item: subject, records: same.flatMap(({ box, inTable }) => [box, inTable]) };
  });
}

/** The open requirements of each phase, where every phase that has them is finished and no row says more. */
function leftOpen(
  { ids, links, rows, phases, deferred }: Planning,
  boxes: ReadonlyMap<Item, string>,
): Map<string, StatusRecord[]> {
  const rowOf = new Map<Item, TraceRow>(rows.flatMap((row) => row.requirements.map((item) => [item, row] as const)));
  const claims = groupBy(
    links.filter(({ from, kind }) => from?.kind === 'phase' && kind === 'requirement'),
    (link) => ids.index.find(link),
  );
  const finished = new Set(
    [...phases].filter(([, phase]) => ownRecords(phase).some(({ isDone }) => isDone)).map(([key]) => key),
  );
  const open = [...boxes].flatMap(([item, mark]) => {
    const row = rowOf.get(item);
    const owners = [
      ...(claims.get(item) ?? []).map(({ from }) => from?.key ?? ''),
      ...(row?.phases ?? []).map(({ id }) => id.key),
    ];
    const isOpen =
      mark === ' ' &&
      !item.optional &&
      !item.retired &&
      !deferred.has(item.key) &&
      (!row?.status || stageStateOf(row.status.text) === 'open');
    return isOpen && owners[0] && owners.every((key) => finished.has(key))
      ? { phase: owners[0], said: boxRecord(item, mark) }
      : [];
  });
  return new Map([...groupBy(open, ({ phase }) => phase)].map(([phase, own]) => [phase, own.map(({ said }) => said)]));
}

export function worksOf(planning: Planning, shelf: Shelf, reader: Reader): Work[] {
  const { ids, milestone, phases, plans, requirements } = planning;
  const boxes = new Map(
    ids
      .definitionsIn(requirements?.document)
      .flatMap(({ item, passage: { box } }) => (box === undefined ? [] : [[item, box] as const])),
  );
  const open = leftOpen(planning, boxes);
  const plansOf = groupBy(plans, ({ folder }) => folder.key);
  const verifications = new Map(milestone.folders.map(({ key, verification }) => [key, verification]));
  const written = new Set(milestone.folders.flatMap((folder) => folder.plans.map(({ key }) => key)));
  const ofPhases = [...phases].flatMap(([key, phase]): Work[] => {
    if (shelf.isPast(key)) return [];
    const { item, listed } = phase;
    const own = plansOf.get(key) ?? [];
    const lines = new Map(listed.map((line) => [line.key, line]));
    const isTickedPlan = (plan: Plan): boolean => isTicked(lines.get(plan.key)?.box);
    const unfinished = own.filter(
      (plan) => !plan.summary && !plan.item.retired && !(plan.isCheckpoint && isTickedPlan(plan)),
    );
    const verification = verifications.get(key);
    const records = [
      ...ownRecords(phase),
      ...statusRecord(verification ? statusOf(reader.markdown(verification)) : undefined),
    ];
    const isClaimed = records.some(({ isDone }) => isDone);
    const lineRecord = (plan: Plan): StatusRecord[] => {
      const line = lines.get(plan.key);
      return line?.box === undefined ? [] : [boxRecord({ id: plan.id, span: line.id }, line.box)];
    };
    const unticked = own.filter((plan) => plan.summary && !isTickedPlan(plan) && lineRecord(plan).length > 0);
    const summarised = ({ id }: Plan, { span }: StatusRecord): StatusRecord =>
      record(span, true, `plan ${id} has its summary`, `计划 ${id} 已有总结`);
    const unwritten = listed
      .filter((line) => line.box === ' ' && !line.mayStayOpen && own.length > 0 && !written.has(line.key))
      .map(({ id }) => boxRecord({ id: id.text, span: id }, ' '));
    const work = (said: StatusRecord[]): Work => ({ id: item.id, item, records: said });
    const admitted = own.flatMap((plan) => admittedIn(plan, reader));
    const lagging = unticked.flatMap((plan) => lineRecord(plan).flatMap((line) => [summarised(plan, line), line]));
    return [
      work([
        ...records,
        ...unfinished.map((plan) => ({ ...noSummary(plan), isExplained: lines.get(plan.key)?.mayStayOpen })),
        ...unwritten,
        ...admitted,
        ...(open.get(key) ?? []),
      ]),
      work(isClaimed ? [] : unfinished.filter(isTickedPlan).flatMap((plan) => [...lineRecord(plan), noSummary(plan)])),
      // GSD goes by the summary, and often leaves the box as it was.
      { ...work(lagging), isTolerated: true },
    ];
  });
  return [...requirementWorks(planning, boxes), ...ofPhases];
}

/** A phase that has no plan, and that the roadmap does not call done. */
export function hasUnplannedPhase({ milestone, phases }: Planning, shelf: Shelf): boolean {
  const planned = new Set(milestone.folders.flatMap(({ key, plans }) => (plans.length > 0 ? key : [])));
  return [...phases].some(
    ([key, phase]) =>
      !planned.has(key) && !shelf.isPast(key) && !phase.item.retired && !ownRecords(phase).some(({ isDone }) => isDone),
  );
}
