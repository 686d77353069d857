// Two fences that were each left open look like one closed block. What gives them away is an item inside that is nowhere else.
import { allBlocks } from '../../markdown/walk.js';
import { spanIn } from '../../model/span.js';
import type { Unread } from './facts.js';
import type { Ledger } from './ledger.js';

const NO_LANGUAGE = /^(?:`{3,}|~{3,})[ \t]*\r?\n/;
const TASK_OR_DEFINITION = /^[ \t]*[-*+] (?:\[[ xX]\]\*? \*{0,2}(T-?\d+|\d+(?:\.\d+)*)\b|\*\*([A-Z]{1,8}-\d+)\*\*)/gm;

const seriesOf = (id: string): string => id.replace(/[\d.]+$/, '');
const numberOf = (id: string): number => Number.parseInt(id.slice(seriesOf(id).length), 10);

/** A block with no language that holds the next ID of a series which the document defines. A sample repeats IDs, or makes some up. */
export function fencedItems({ document, items }: Ledger): Unread[] {
  const { path, text, blocks, markupFaults } = document;
  if (markupFaults.some(({ fault }) => fault === 'openFence')) return [];
  let known: Set<string> | undefined;
  const isNext = (id: string): boolean => {
    known ??= new Set(items.flatMap((item) => [item.id, `after ${seriesOf(item.id)}${numberOf(item.id)}`]));
    return !known.has(id) && [0, 1].some((step) => known?.has(`after ${seriesOf(id)}${numberOf(id) - step}`));
  };
  return allBlocks(blocks).flatMap(({ type, start, end }): Unread[] => {
    const written = type === 'fence' ? text.slice(start, end) : '';
    if (!NO_LANGUAGE.test(written)) return [];
    const hides = [...written.matchAll(TASK_OR_DEFINITION)].some(([, task, defined]) => isNext(task ?? defined ?? ''));
    return hides ? [{ cause: 'fenced', span: spanIn(path, { start, end: start + 3 }) }] : [];
  });
}
