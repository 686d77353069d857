import type { Item } from '../../model/item.js';
import type { TestSuite } from '../../model/test-suite.js';
import type { Grade } from '../../model/workspace.js';

const SHORT_FORM_CRITERIA = 5;
const LONG_FORM_FIELDS = ['type', 'level', 'precondition', 'steps', 'negative'];

export function describeSuite(items: readonly Item[], grade: Grade, criteria: number): TestSuite {
  const isLongForm = items.some(
    ({ kind, fields }) => kind === 'TC' && LONG_FORM_FIELDS.some((name) => fields.has(name)),
  );
  return { short: grade === 'M' && criteria <= SHORT_FORM_CRITERIA && !isLongForm };
}
