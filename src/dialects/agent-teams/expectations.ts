import { isNone } from '../../lexicon/placeholders.js';
import { cached } from '../../model/collections.js';
import type { Item } from '../../model/item.js';
import type { Expectation, Kind, Neighbourhood } from '../../model/workspace.js';
import { hasIdSystem } from './grade.js';
import { isLiteForm, type Stage } from './stage.js';

export const MEASURES = ['G->AC', 'NFR->AC', 'R->mitigation', 'AC->TC', 'API->TASK', 'TC->TASK'];

const MITIGATION_IN_LINE = /(?:缓解(?:措施|方案)?|mitigation) ?[:：] ?(.+)/i;

function mitigation(stage: Stage): Expectation {
  const { main } = stage.files;
  const isLite = isLiteForm(stage);
  const isCovered = (risk: Item, graph: Neighbourhood): boolean => {
    const ownCell = isLite
      ? (risk.fields.get('mitigation')?.text ?? MITIGATION_IN_LINE.exec(risk.title)?.[1])
      : undefined;
    if (ownCell && !isNone(ownCell)) return true;
    const isCitedInDesign = graph
      .linksTo(risk)
      .some(({ span, from }) => span.file === main['design.md']?.path && !from?.retired);
    return isCitedInDesign || (isLite && graph.neighbours(risk).some(({ kind }) => kind === 'DEC'));
  };
  const remedy = isLite
    ? { en: 'fill in its mitigation cell', zh: '填写它的缓解措施' }
    : { en: 'cite it in design.md, where it is mitigated', zh: '在 design.md 中缓解它的地方引用它' };
  return {
    from: 'R',
    to: 'mitigation',
    noun: { en: 'mitigation', zh: '缓解措施' },
    threshold: 100,
    uncovered: 'warning',
    isCovered,
    remedy,
  };
}

/** A test case that no task names is left to the tasks of its criteria. */
function tasksOfCases(): Expectation['coversOf'] {
  const known = new Map<Item, Item[]>();
  return function* (testCase, graph) {
    const tasksOf = (item: Item): Item[] => graph.neighbours(item).filter(({ kind }) => kind === 'TASK');
    const own = tasksOf(testCase);
    yield* own;
    for (const item of own.length > 0 ? [] : graph.neighbours(testCase))
      if (item.kind === 'AC') yield* cached(known, item, () => tasksOf(item));
  };
}

/** The links that must hold at this stage. One whose other end cannot be known is left out. */
export function expectationsAt(stage: Stage, kinds: readonly Kind[]): Expectation[] {
  const { files, grade, phase, gated, present } = stage;
  if (!hasIdSystem(grade)) return [];
  const isKnown = (name: string): boolean => kinds.some((kind) => kind.name === name && !kind.unknown);
  const design = files.main['design.md'];
  const expectations: Expectation[] = [];
  if (isKnown('AC')) {
    const threshold = grade === 'L' ? 100 : 70;
    for (const from of ['G', 'NFR']) expectations.push({ from, to: 'AC', threshold, uncovered: 'warning' });
  }
  if (phase >= 2 && (design ? !design.problem : isLiteForm(stage))) expectations.push(mitigation(stage));
  if (phase >= 3 && isKnown('AC') && (gated || present.has('TC'))) {
    expectations.push({
      from: 'AC',
      to: 'TC',
      threshold: grade === 'L' ? 80 : 70,
      uncovered: present.has('TC') ? 'warning' : 'figure',
    });
  }
  if (phase >= 3 && present.has('TASK') && !files.tasks.some(({ problem }) => problem)) {
    expectations.push(
      {
        from: 'API',
        to: 'TASK',
        uncovered: 'warning',
        remedy: { en: "name it in a task's api_ref", zh: '在某个任务的 api_ref 中引用它' },
      },
      {
        from: 'TC',
        to: 'TASK',
        uncovered: 'warning',
        coversOf: tasksOfCases(),
        remedy: {
          en: "name it in a task's test_ref, or its criterion in a task's checklist",
          zh: '在某个任务的 test_ref 中引用它，或在任务的验收标准中引用它的 AC',
        },
      },
    );
  }
  return expectations;
}
