import { Facts } from '../../model/facts.js';
import { gradeClaims } from '../../model/grade-claims.js';
import { gateRecordsDue } from '../../model/handoff.js';
import type { Item, Link } from '../../model/item.js';
import { writtenMatrix } from '../../model/matrix.js';
import { selfReviews } from '../../model/self-review.js';
import { type SpecHeader, specHeader } from '../../model/spec-header.js';
import { taskDetails } from '../../model/task.js';
import { caseTables } from '../../model/test-case.js';
import { testSuite } from '../../model/test-suite.js';
import type { Scheme } from '../shared/scheme.js';
import { mainDocuments } from './files.js';
import { hasIdSystem, writtenGrades } from './grade.js';
import { readMatrix } from './matrix.js';
import { readSelfReviews } from './self-review.js';
import type { Stage } from './stage.js';
import { describeTasks } from './task-details.js';
import type { TaskFile } from './tasks.js';
import { describeSuite, readCaseTables } from './test-suite.js';

const PHASES_WITH_A_GATE_RECORD = [1, 2, 4];

interface Reading {
  header: SpecHeader;
  tasks: readonly TaskFile[];
  items: readonly Item[];
  links: readonly Link[];
  scheme: Scheme;
}

/** What the Agent Teams rules need beside the graph. A fact that is left unset rests its rules. */
export function factsAt(stage: Stage, { header, tasks, items, links, scheme }: Reading): Facts {
  const { files, grade, phase, gated, present } = stage;
  const facts = new Facts()
    .set(specHeader, header)
    .set(gradeClaims, writtenGrades(files, header, tasks))
    .set(taskDetails, describeTasks(items, tasks, scheme));
  if (!hasIdSystem(grade)) return facts;
  const documents = mainDocuments(files);
  facts.set(selfReviews, readSelfReviews(items, documents)).set(writtenMatrix, readMatrix(files, links, scheme));
  if (gated)
    facts.set(
      gateRecordsDue,
      PHASES_WITH_A_GATE_RECORD.filter((from) => from < phase),
    );
  if (present.has('TC'))
    facts.set(testSuite, describeSuite(items, grade)).set(caseTables, readCaseTables(items, documents, scheme));
  return facts;
}
