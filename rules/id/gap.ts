import { mayBeInUnread } from '../../src/dialects/unread/facts.js';
import { spoken } from '../../src/graph/names.js';
import { paddedLike } from '../../src/lexicon/numbers.js';
import { cached, groupBy } from '../../src/model/collections.js';
import type { Item } from '../../src/model/item.js';
import { defineRule } from '../../src/model/rule.js';

/** An item's ID with another number. */
function renumbered({ id }: Item, number: number): string {
  return id.replace(/(\d+)[a-z]?$/, (_, digits: string) => paddedLike(digits, number));
}

const gap = {
  en: [
    'numbering skips {skipped} before {next}',
    'restore what was removed and mark it [deprecated], or number {next} as {id} if it is new',
  ],
  zh: ['{next} 之前缺少 {skipped}', '恢复被删除的条目并标记 [废弃]；若 {next} 是新增的，请改为 {id}'],
} as const;

export default defineRule({
  name: 'id/gap',
  summary: { en: 'A number is skipped', zh: '编号不连续' },
  severity: 'error',
  messages: { gap, softGap: { ...gap, severity: 'warning' } },
  *check(graph) {
    const words = new Map<string, Set<string>>();
    /** The document speaks of the skipped ID, as in "T060 was dropped". If that is a citation, id/undefined says so. */
    const isExplained = (id: string, { span: { file } }: Item): boolean =>
      cached(words, file, () => new Set(graph.files.get(file)?.text.match(/[A-Z][A-Z\d-]{0,40}\d/g))).has(id);
    for (const { name, role, numbering, unknown } of graph.workspace.kinds) {
      if (!numbering || unknown) continue;
      const numbered = graph.ofKind(name).flatMap((item) => (item.sequence ? [{ item, ...item.sequence }] : []));
      for (const series of groupBy(numbered, (each) => each.series).values()) {
        let previous = numbering.fromOne ? 0 : undefined;
        let before: Item | undefined;
        for (const { item, number } of series.sort((a, b) => a.number - b.number)) {
          if (previous !== undefined && number > previous + 1 && !numbering.startsBlock?.(number)) {
            // The item before the gap shows the padding: T090 follows T089, whatever comes after.
            const id = renumbered(before ?? item, previous + 1);
            const skipped = number === previous + 2 ? id : `${id}~${renumbered(before ?? item, number - 1)}`;
            // Tasks are dropped and merged as work goes on. Whatever still cites one is id/undefined's to report.
            const isDropped = role === 'task' && !numbering.isAskedFor;
            const isHarmless = numbering.soft && (isDropped || isExplained(id, item) || mayBeInUnread(graph));
            yield {
              message: numbering.soft ? 'softGap' : 'gap',
              span: item.span,
              severity: isHarmless ? 'note' : undefined,
              id,
              habit: numbering.soft ? name : undefined,
              size: number - previous - 1,
              data: { skipped, next: spoken(graph, item) },
            };
          }
          previous = number;
          before = item;
        }
      }
    }
  },
});
