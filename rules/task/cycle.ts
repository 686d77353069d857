import { circlesOf, knotsOf, waitsOf } from '../../src/graph/dependencies.js';
import { groupBy } from '../../src/model/collections.js';
import type { Item } from '../../src/model/item.js';
import { defineRule } from '../../src/model/rule.js';
import type { Span } from '../../src/model/span.js';

export default defineRule({
  name: 'task/cycle',
  summary: { en: 'Tasks depend on each other', zh: '任务之间循环依赖' },
  severity: 'error',
  fromPhase: 3,
  messages: {
    circle: {
      en: [
        'tasks wait for each other in a circle: {circle}',
        'none of them can start; remove one of these dependencies',
      ],
      zh: ['任务循环依赖：{circle}', '这些任务都无法开始，请去掉其中一条依赖'],
    },
    itself: {
      en: ['{id} waits for itself: {circle}', 'remove it from its own dependencies'],
      zh: ['{id} 依赖自身：{circle}', '请把它从自己的依赖中去掉'],
    },
  },
  *check(graph) {
    const placeOfWait = (task: Item, next: Item): Span =>
      graph.linksFrom(task).find((link) => link.dependency && graph.target(link) === next)?.span ?? task.span;
    const waits = waitsOf(graph);
    const circles = circlesOf(waits);
    if (circles.length === 0) return;
    const knotOf = knotsOf(waits);
    const knots = groupBy(waits.keys(), (task) => knotOf.get(task));
    const twice = new Set(
      graph.workspace.items.flatMap((item) => {
        const first = graph.find(item.kind, item.key);
        return first === item ? [] : first;
      }),
    );
    for (const circle of circles) {
      const first = circle[0] as Item;
      const knot = knots.get(knotOf.get(first)) ?? circle;
      const printed = new Set(circle);
      const others = knot
        .filter((task) => !printed.has(task))
        .map(({ id, span }) => ({ span, label: { en: `${id} is in the same knot`, zh: `${id} 也在这个循环中` } }));
      const [own, ...related] = circle.map((task, index) => {
        const next = circle[index + 1] ?? first;
        const label = { en: `${task.id} waits for ${next.id}`, zh: `${task.id} 依赖 ${next.id}` };
        return { span: placeOfWait(task, next), label };
      });
      yield {
        message: circle.length === 1 ? 'itself' : 'circle',
        span: own?.span ?? first.span,
        // Two tasks with one ID may only seem to close a circle.
        severity: circle.some((task) => twice.has(task)) ? 'warning' : undefined,
        id: first.id,
        data: { circle: [...circle, first].map(({ id }) => id).join(' → ') },
        size: knot.length,
        related: [...related, ...others],
      };
    }
  },
});
