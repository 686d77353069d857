// What the rules for each role need beside the graph. Any format that the reader reads has these.

import { Facts } from '../../model/facts.js';
import type { Link } from '../../model/item.js';
import type { Severities } from '../../model/result.js';
import { spanIn } from '../../model/span.js';
import { selfReviews } from '../../roles/decision.js';
import { writtenMatrix } from '../../roles/matrix.js';
import { lackingFields } from '../../roles/required.js';
import { statedTotals, workRecords } from '../../roles/status.js';
import { taskDetails } from '../../roles/task.js';
import { type CaseTable, caseTables, testSuite } from '../../roles/test-case.js';
import type { IdReader } from './index.js';
import { readMatrix } from './matrix.js';
import { openSteps } from './open-steps.js';
import { readLacks } from './required-fields.js';
import { readSelfReviews } from './self-review.js';
import { detailsOf } from './task-details.js';
import { readTotals } from './totals.js';

/** For formats whose own conventions do not ask for these. Configuration switches each on. */
export const ROLE_RULES_OFF: Severities = {
  'coverage/tests-per-goal': 'off',
  'decision/self-review': 'off',
  'matrix/incomplete': 'off',
  'matrix/stale': 'off',
  'task/order': 'off',
  'testcase/automation-share': 'off',
  'testcase/field': 'off',
  'testcase/negative-share': 'off',
  'testcase/priority-mix': 'off',
  'testcase/steps': 'off',
};

function readCaseTables(reader: IdReader): CaseTable[] {
  const tables = new Map<object, CaseTable & { rows: CaseTable['rows'][number][] }>();
  for (const { page, defined } of reader.documents) {
    for (const [{ passage }, item] of defined) {
      const table = passage.group.block;
      if (table.type !== 'table' || reader.vocabulary.kind(item.kind).role !== 'test') continue;
      if (!tables.has(table)) {
        const columns = page.fieldNamesOf(table, item.kind);
        tables.set(table, { header: spanIn(page.document.path, table.header), columns, rows: [] });
      }
      tables.get(table)?.rows.push({ item, cells: passage.row?.cells.length ?? 0 });
    }
  }
  return [...tables.values()];
}

export function roleFacts(reader: IdReader, links: readonly Link[]): Facts {
  const hasTests = (): boolean => reader.withRole('test').length > 0;
  return new Facts()
    .provide(workRecords, () => openSteps(reader))
    .provide(statedTotals, () => readTotals(reader))
    .provide(lackingFields, () => readLacks(reader))
    .provide(selfReviews, () => readSelfReviews(reader))
    .provide(writtenMatrix, () => readMatrix(reader, links))
    .provide(taskDetails, () => new Map(reader.withRole('task').map((task) => [task, detailsOf(task)])))
    .provide(testSuite, () => (hasTests() ? { short: false } : undefined))
    .provide(caseTables, () => (hasTests() ? readCaseTables(reader) : undefined));
}
