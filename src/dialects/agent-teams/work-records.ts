// Each task and spec that is said to be done, with the records that say otherwise.

import { isTicked, mayStayOpen, stateOf } from '../../lexicon/states.js';
import { headersOf } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import { append, groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Handoff } from '../../model/handoff.js';
import type { Field, Item, Link } from '../../model/item.js';
import type { Localized } from '../../model/language.js';
import { baseName, parentOf, relativePath } from '../../model/paths.js';
import { contains, type Span, spanIn } from '../../model/span.js';
import type { StatusRecord, Work } from '../../roles/status.js';
import type { IdReader } from '../reader/index.js';
import { soleOpeningOf } from '../reader/opening.js';
import { type Passage, passagesOf } from '../reader/passages.js';
import { tickOf } from '../reader/records.js';
import { sectionsTitled } from '../reader/sections.js';
import type { SpecHeader } from './facts.js';
import { mainDocuments, type TeamFiles } from './files.js';
import { CHECKLISTS, FINAL_CRITIC, REVIEW_SUMMARY, reportNamed, reportNameOf, TEST_REPORT } from './reports.js';
import { readResults, unmended } from './results.js';
import { CRITERIA_SECTION } from './tasks.js';
import { type ReportedFailure, reportedFailures } from './test-report.js';
import { type RecordedVerdict, standingFailures, verdictsOfHandoff, verdictsOfReview } from './verdicts.js';

export interface Records {
  root: string;
  files: TeamFiles;
  ids: IdReader;
  header: SpecHeader;
  links: readonly Link[];
  handoffs: readonly Handoff[];
}

const LAST_WORDS = [REVIEW_SUMMARY, FINAL_CRITIC];
/** The framework's own gates that hold only for some projects, as `[含UI]`. */
const CONDITIONAL = /^\[[^\]]{1,20}\](?!\()/;

const against = (span: Span, says: Localized, mayBeOutdated: boolean = false): StatusRecord => ({
  span,
  isDone: false,
  says,
  mayBeOutdated,
});

function claimOf(status: Field): StatusRecord {
  return { span: status, isDone: true, says: { en: `its status is ${status.text}`, zh: `状态是 ${status.text}` } };
}

function readVerdicts({ files, ids, handoffs }: Records): RecordedVerdict[] {
  const byFile = groupBy(handoffs, ({ block }) => block.file);
  const isReview = (document: Document): boolean =>
    reportNameOf(document).startsWith('reviews/') || reportNameOf(document) === TEST_REPORT;
  return [...mainDocuments(files), ...files.tasks, ...files.others].flatMap((document) => {
    const own = byFile.get(document.path);
    if (own) return own.flatMap((handoff) => verdictsOfHandoff(handoff, document, ids.scanner));
    return isReview(document) ? verdictsOfReview(document, ids.scanner) : [];
  });
}

function verdictRecord({ series, word, span }: RecordedVerdict, root: string, mayBeOutdated: boolean): StatusRecord {
  const file = relativePath(root, span.file);
  const says =
    series === 'handoff'
      ? { en: `its last handoff says ${word}`, zh: `最后一次交接的状态是 ${word}` }
      : series === 'qa'
        ? { en: `its last QA verdict is ${word}`, zh: `最后一次 QA 结论是 ${word}` }
        : { en: `${file} concludes ${word}`, zh: `${file} 的结论是 ${word}` };
  return against(span, says, mayBeOutdated);
}

function isLeftOpen(document: Document, { box, content }: Passage): boolean {
  return box !== undefined && !isTicked(box) && !mayStayOpen(visibleAt(document, content));
}

function unticked(span: Span, id: string | undefined): StatusRecord {
  return against(span, {
    en: `${id ?? 'one of its criteria'} is not ticked`,
    zh: `${id ? `${id} ` : '有验收标准'}未勾选`,
  });
}

function untickedInTask(document: Document, { scanner, index }: IdReader): StatusRecord[] {
  const sections = sectionsTitled(document, (title, depth) => depth > 1 && CRITERIA_SECTION.test(title));
  return passagesOf(document)
    .filter((passage) => isLeftOpen(document, passage))
    .flatMap(({ content }) => {
      const opening = soleOpeningOf(scanner, document.visible, content);
      const criterion = opening?.id.kind === 'AC' ? opening.id : undefined;
      if (
        criterion
          ? opening?.retired || index.find(criterion)?.retired
          : !sections.some((each) => contains(each, content))
      )
        return [];
      return unticked(spanIn(document.path, content), criterion?.id);
    });
}

function untickedInSpec({ files, ids }: Records): StatusRecord[] {
  return mainDocuments(files).flatMap((document) =>
    ids
      .definitionsIn(document)
      .filter(({ item, passage }) => item.kind === 'AC' && !item.retired && isLeftOpen(document, passage))
      .map(({ item }) => unticked(item.span, item.id)),
  );
}

/** The rows of status.md that call a task open, by its key. */
function openOnBoard({ root, files, ids }: Records): Map<string, StatusRecord[]> {
  const open = new Map<string, StatusRecord[]>();
  const board = files.others.find(({ path }) => parentOf(path) === root && /^status\.md$/i.test(baseName(path)));
  for (const table of board?.blocks ?? []) {
    if (!board || table.type !== 'table') continue;
    const column = headersOf(board, table).findIndex((header) => /^(?:状态|status)$/.test(header));
    for (const { cells } of table.rows) {
      const task = cells[0] && soleOpeningOf(ids.scanner, board.visible, cells[0])?.id;
      const cell = cells[column];
      if (task?.kind !== 'TASK' || !cell || stateOf(visibleAt(board, cell)) !== 'open') continue;
      const says = { en: 'status.md has it as open', zh: 'status.md 中它尚未完成' };
      append(open, task.key, against(spanIn(board.path, cell), says, true));
    }
  }
  return open;
}

/** The failed rows and open boxes of the last reviews and the matrix, whatever they conclude. */
function unmetChecks({ root, files, ids }: Records): StatusRecord[] {
  return [...CHECKLISTS.map((name) => reportNamed(files, name)), files.main['traceability.md']].flatMap((document) => {
    if (!document) return [];
    const rows = unmended(readResults(document, ids.scanner)).filter(({ outcome }) => outcome === 'failed');
    const boxes = (reportNameOf(document) === REVIEW_SUMMARY ? passagesOf(document) : []).filter(
      (passage) => isLeftOpen(document, passage) && !CONDITIONAL.test(visibleAt(document, passage.content)),
    );
    const file = relativePath(root, document.path);
    const says = { en: `${file} has a check that is not met`, zh: `${file} 中有未满足的检查项` };
    return [...rows.map(({ span }) => span), ...boxes.map(({ content }) => spanIn(document.path, content))].map(
      (span) => against(span, says, true),
    );
  });
}

/** The failures that lie wholly among the cases that each task names. */
function failuresByTask(links: readonly Link[], failures: readonly ReportedFailure[]): Map<Item, StatusRecord[]> {
  const declared = links.filter(
    ({ kind, strength, from }) => kind === 'TC' && strength === 'declared' && from?.kind === 'TASK',
  );
  const tasksOf = new Map(
    [...groupBy(declared, ({ key }) => key)].map(([key, same]) => [key, new Set(same.map(({ from }) => from as Item))]),
  );
  const byTask = new Map<Item, StatusRecord[]>();
  for (const failure of failures)
    for (const task of tasksOf.get(failure.cases[0] ?? '') ?? [])
      if (failure.cases.every((key) => tasksOf.get(key)?.has(task))) append(byTask, task, failure);
  return byTask;
}

export function readWork(records: Records): Work[] {
  const { root, files, ids, header, links, handoffs } = records;
  const finished = ids
    .withRole('task')
    .filter(({ done, retired, fields }) => done && !retired && stateOf(fields.get('status')?.text) !== 'dropped');
  const specStatus = stateOf(header.status?.text) === 'done' ? header.status : undefined;
  if (finished.length === 0 && !specStatus) return [];

  const verdicts = groupBy(readVerdicts(records), ({ task }) => task);
  const ofFeature = verdicts.get(undefined) ?? [];
  const report = reportNamed(files, TEST_REPORT);
  const failures = report ? reportedFailures(report, ids) : [];
  const [failed, onBoard] = [failuresByTask(links, failures), openOnBoard(records)];
  const taskFiles = new Map(files.tasks.map((document) => [document.path, document]));
  const escalated = new Set(
    handoffs.flatMap(({ template, task }) => (template.name === 'escalation' && task?.key) || []),
  );
  const passes = ({ outcome }: RecordedVerdict): boolean => outcome === 'passed';
  const isAllPassedByQa = ofFeature.some((each) => each.series === 'qa' && passes(each));

  const work = finished.map((task): Work => {
    const own = verdicts.get(task.key) ?? [];
    const status = task.fields.get('status');
    const document = taskFiles.get(task.block.file);
    // A review of another name may be the one that saw the fix, and after an escalation the leader may accept the work.
    const isOverruled = ({ series }: RecordedVerdict): boolean =>
      series !== 'handoff' &&
      (isAllPassedByQa ||
        escalated.has(task.key) ||
        own.some((each) => passes(each) && each.series !== series && each.series !== 'handoff'));
    return {
      id: task.id,
      item: task,
      records: [
        status ? claimOf(status) : tickOf(task),
        ...standingFailures(own).map((verdict) => verdictRecord(verdict, root, isOverruled(verdict))),
        ...(document ? untickedInTask(document, ids) : []),
        ...(failed.get(task) ?? []),
        ...(onBoard.get(task.key) ?? []),
      ],
    };
  });
  if (!specStatus) return work;

  // What an earlier review found may have been mended before the last ones passed the whole.
  const isPassedAtLast = ofFeature.some((each) => LAST_WORDS.includes(each.series) && passes(each));
  const isEarlier = ({ series }: RecordedVerdict): boolean => ![...LAST_WORDS, TEST_REPORT].includes(series);
  const spec = [
    claimOf(specStatus),
    ...standingFailures(ofFeature).map((verdict) => verdictRecord(verdict, root, isPassedAtLast && isEarlier(verdict))),
    ...untickedInSpec(records),
    ...failures,
    ...unmetChecks(records),
  ];
  return [...work, { id: baseName(specStatus.file), records: spec }];
}
