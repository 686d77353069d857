// The line above an item, such as "2 tests passed · 1 task open", and the places that it leads to.
import type { CodeLens } from 'vscode-languageserver';
import { showPlace } from '../graph/code-places.js';
import { isFinished, tasksFor } from '../graph/progress.js';
import { proofOf } from '../graph/proof.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Language, Localized } from '../model/language.js';
import { printable } from '../report/printable.js';
import { STATUS_WORDS } from '../report/test-lines.js';
import type { CodePlace } from '../source/evidence/facts.js';
import { gapsOf } from '../views/breaks.js';
import { WORDS } from '../views/words.js';
import type { Analysis } from './analysis.js';
import { rangeOf, type Uris } from './places.js';
import { SHOW_TARGETS, type Target } from './protocol.js';
import { nameOf } from './symbols.js';

type State = Target['state'];

/** In the order shown. `#` is the count, and `~` the plural's ending. */
const COUNTS: Readonly<Record<State, Localized>> = {
  failed: { en: '# test~ failed', zh: '# 个测试失败' },
  passed: { en: '# test~ passed', zh: '# 个测试通过' },
  skipped: { en: '# test~ skipped', zh: '# 个测试跳过' },
  written: { en: '# test~ written', zh: '# 个测试已编写' },
  open: { en: '# task~ open', zh: '# 个任务未完成' },
  done: { en: '# task~ done', zh: '# 个任务已完成' },
  code: { en: '# place~ in code', zh: '# 处代码' },
};
const STATES = Object.keys(COUNTS) as State[];
const STATE_WORDS: Readonly<Record<State, Localized>> = { ...STATUS_WORDS, ...WORDS };

type LensEntry = { state: State } & ({ task: Item } | { place: CodePlace & { name?: string } });

function workOf(graph: Graph, item: Item): LensEntry[] {
  const { tests, code } = proofOf(graph, item);
  return [
    ...tests.map((test) => ({ state: test.status, place: test })),
    ...tasksFor(graph, item).map((task): LensEntry => ({ state: isFinished(graph, task) ? 'done' : 'open', task })),
    ...code.map((place): LensEntry => ({ state: 'code', place })),
  ];
}

function countsOf(work: readonly LensEntry[], lang: Language): string[] {
  return STATES.flatMap((state) => {
    const count = work.filter((each) => each.state === state).length;
    return count > 0 ? COUNTS[state][lang].replace('#', String(count)).replace('~', count === 1 ? '' : 's') : [];
  });
}

/** An item with no test, task, code or gap gets none. */
export function lensesIn({ graph, project }: Analysis, path: string, uris: Uris): CodeLens[] {
  const { lang } = project.settings;
  const gaps = gapsOf(graph);
  return graph.items.flatMap((item) => {
    if (item.span.file !== path || item.retired) return [];
    const work = workOf(graph, item);
    const title = [...countsOf(work, lang), ...(gaps.get(item) ?? []).map((gap) => gap[lang])].join(' · ');
    const leads = { command: SHOW_TARGETS, arguments: [uris.of(path), item.kind, item.key] };
    return title
      ? { range: rangeOf(graph, item.span), command: { title, ...(work[0] ? leads : { command: '' }) } }
      : [];
  });
}

export function targetsOf({ graph, project }: Analysis, item: Item, uris: Uris): Target[] {
  const work = workOf(graph, item).sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
  const placeOf = (task: Item): CodePlace & { name: string } => ({
    name: nameOf(task),
    file: task.span.file,
    line: rangeOf(graph, task.span).start.line + 1,
  });
  return work.map((each) => {
    const place = 'task' in each ? placeOf(each.task) : each.place;
    const [where, word] = [printable(showPlace(place, project.cwd)), STATE_WORDS[each.state][project.settings.lang]];
    return {
      ...(place.name ? { label: printable(place.name), detail: `${word} · ${where}` } : { label: where, detail: word }),
      state: each.state,
      uri: uris.of(place.file),
      line: (place.line ?? 1) - 1,
    };
  });
}
