import { fieldAt } from '../../markdown/fields.js';
import { visibleAt } from '../../markdown/walk.js';
import type { Document } from '../../model/document.js';
import type { Facts } from '../../model/facts.js';
import { gateRecordsDue } from '../../model/handoff.js';
import type { Field, Item } from '../../model/item.js';
import { selfReviews } from '../../roles/decision.js';
import { writtenMatrix } from '../../roles/matrix.js';
import { lackingFields } from '../../roles/required.js';
import { statedTotals, workRecords } from '../../roles/status.js';
import { type TaskDetails, taskDetails } from '../../roles/task.js';
import { caseTables, testSuite } from '../../roles/test-case.js';
import type { ReadingMemory } from '../reader/id-scanner.js';
import { readMatrix } from '../reader/matrix.js';
import { openSteps } from '../reader/open-steps.js';
import { readLacks } from '../reader/required-fields.js';
import { roleFacts } from '../reader/role-facts.js';
import { sectionBlocks } from '../reader/sections.js';
import { detailsOf } from '../reader/task-details.js';
import { type Nouns, readTotals } from '../reader/totals.js';
import { decisionsWithoutAlternative } from './alternatives.js';
import { gradeClaims, specHeader, type TaskFileFacts, taskFiles } from './facts.js';
import { hasIdSystem, writtenGrades } from './grade.js';
import { reportNamed, TEST_REPORT } from './reports.js';
import { isLiteForm, type Stage } from './stage.js';
import { inlinedCopies } from './task-copies.js';
import { SCOPE_SECTION, type TaskFile } from './tasks.js';
import { reportedTotals } from './test-report.js';
import { type Records, readWork } from './work-records.js';

const SHORT_FORM_CRITERIA = 5;
const LONG_FORM_FIELDS = ['type', 'level', 'precondition', 'steps', 'negative'];
const CRITERIA: Nouns = {
  criterion: {
    of: { en: 'criteria', zh: '验收标准' },
    words: { en: 'ac(s), criteria, acceptance criteria', zh: '验收标准' },
  },
};

interface TeamReading extends Omit<Records, 'files'> {
  tasks: readonly TaskFile[];
}

function quotedPaths(document: Document): Field[] {
  return sectionBlocks(document, SCOPE_SECTION).flatMap((block) =>
    [...visibleAt(document, block).matchAll(/`([^`\s]+)`/g)]
      .filter(([, path = '']) => /[/\\]|\.\w{1,10}$|file$/.test(path) && !/^\/|\(\)$|:\/\//.test(path))
      .map(({ 0: code, index }) =>
        fieldAt(document, { start: block.start + index + 1, end: block.start + index + code.length - 1 }),
      ),
  );
}

const memory: ReadingMemory<TaskFileFacts & TaskDetails> = new WeakMap();

function readTaskFiles({ tasks, ids }: TeamReading): Map<Item, TaskFileFacts & TaskDetails> {
  const read = (task: TaskFile): TaskFileFacts & TaskDetails => {
    const { faults } = task;
    const unreadFields = faults.some(({ key }) => key === undefined) ? 'all' : faults.flatMap(({ key }) => key ?? []);
    const details = detailsOf(task.item, task.document, quotedPaths(task.document));
    return { ...details, unreadFields, frontMatterFaults: faults, copies: inlinedCopies(task.document, ids) };
  };
  // A restatement elsewhere may add to what the file says.
  return new Map(
    tasks.map((task) => [
      task.item,
      task.item.restatements ? read(task) : ids.scanner.recall(memory, task.document, () => read(task)),
    ]),
  );
}

/** What the Agent Teams rules need beside the graph. A rule whose fact is undefined does not run. */
export function factsAt(stage: Stage, reading: TeamReading): Facts {
  const { files, grade, phase, gated, present } = stage;
  const { header, tasks, links, ids } = reading;
  const inFiles = readTaskFiles(reading);
  const facts = roleFacts(ids, links)
    .provide(workRecords, () => [...openSteps(ids), ...readWork({ ...reading, files })])
    .provide(statedTotals, () => {
      const report = reportNamed(files, TEST_REPORT);
      return [...readTotals(ids, CRITERIA), ...(report ? reportedTotals(report, ids) : [])];
    })
    .provide(lackingFields, () => [
      ...readLacks(ids),
      ...(grade === 'L' && phase >= 2 ? decisionsWithoutAlternative(ids) : []),
    ])
    .provide(specHeader, () => header)
    .provide(gradeClaims, () => writtenGrades(files, header, tasks))
    .provide(taskFiles, () => inFiles)
    .provide(
      taskDetails,
      () => new Map(ids.withRole('task').map((task) => [task, inFiles.get(task) ?? detailsOf(task)])),
    );
  if (!hasIdSystem(grade)) {
    for (const fact of [selfReviews, writtenMatrix, testSuite, caseTables])
      facts.provide<unknown>(fact, () => undefined);
    return facts;
  }
  const isShort = (): boolean =>
    grade === 'M' &&
    ids.withRole('criterion').filter(({ retired }) => !retired).length <= SHORT_FORM_CRITERIA &&
    !ids.withRole('test').some(({ fields }) => LONG_FORM_FIELDS.some((name) => fields.has(name)));
  // spec-lite.md merges phases 1 and 2, so no gate stands between them.
  const recordedGates = isLiteForm(stage) ? [2, 4] : [1, 2, 4];
  return facts
    .provide(writtenMatrix, () => readMatrix(ids, links, 'ownFile'))
    .provide(gateRecordsDue, () => (gated ? recordedGates.filter((from) => from < phase) : undefined))
    .provide(testSuite, () => (present.has('TC') ? { short: isShort() } : undefined));
}
