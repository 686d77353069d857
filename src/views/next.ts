import { isFinished, readyTasks } from '../graph/progress.js';
import { unreadFilesOf } from '../graph/unread-files.js';
import { groupBy, sum } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import { fill, type Language } from '../model/language.js';
import { relativePath } from '../model/paths.js';
import { printable } from '../report/printable.js';
import { styleFor } from '../report/style.js';
import { type ItemData, itemData, placeText } from './item-data.js';
import { labelOf } from './label.js';
import { shorten } from './shorten.js';
import { drawTrees } from './tree.js';
import { WORDS } from './words.js';

const TITLE_LENGTH = 70;
const SENTENCES = {
  totals: { en: 'ready: {ready}, waiting: {waiting}', zh: '{ready} 个任务可以开始，{waiting} 个在等待' },
  none: { en: 'No task is open.', zh: '没有未完成的任务。' },
  stuck: {
    en: '{root}: no open task can start; "tracelint plan {root}" says why',
    zh: '{root}：未完成的任务都无法开始；运行「tracelint plan {root}」查看原因',
  },
} as const;

export interface NextTasks {
  version: 1;
  tasks: (ItemData & { workspace: string })[];
  /** How many other tasks are open. */
  waiting: number;
  /** The workspaces that have work left, none of which can start. */
  stuck: string[];
  /** The files that could not be read, and so may hold tasks that are not listed. Absent when there are none. */
  unread?: string[];
}

export function nextTasks(graphs: readonly Graph[], cwd: string): NextTasks {
  const states = graphs.map((graph) => ({
    graph,
    workspace: relativePath(cwd, graph.workspace.root),
    ready: readyTasks(graph),
    open: graph.withRole('task').filter((task) => !isFinished(graph, task)),
  }));
  const unread = graphs.flatMap((graph) => unreadFilesOf(graph, ['task'])).map((path) => relativePath(cwd, path));
  return {
    version: 1,
    tasks: states.flatMap(({ graph, workspace, ready }) =>
      ready.map((task) => ({ ...itemData(graph, task, cwd), workspace })),
    ),
    waiting: sum(states, ({ open, ready }) => open.length - ready.length),
    stuck: states
      .filter(({ open, ready }) => open.some(({ optional }) => !optional) && ready.every(({ optional }) => optional))
      .map(({ workspace }) => workspace),
    ...(unread.length > 0 && { unread }),
  };
}

export function nextText({ tasks, waiting, stuck, unread = [] }: NextTasks, lang: Language, colour: boolean): string {
  if (tasks.length + waiting + unread.length === 0) return `${SENTENCES.none[lang]}\n`;
  const style = styleFor(colour);
  const trees = [...groupBy(tasks, ({ workspace }) => workspace)].map(([workspace, own]) => ({
    text: style.bold(printable(workspace)),
    branches: own.map((task) => ({
      text: [
        style.bold(printable(labelOf(task))),
        ...(task.title === task.id ? [] : [printable(shorten(task.title, TITLE_LENGTH))]),
        ...[task.status, task.optional && WORDS.optional[lang]].flatMap((word) =>
          word ? style.dim(`(${printable(word)})`) : [],
        ),
      ].join(' '),
      aside: style.cyan(printable(placeText(task))),
    })),
  }));
  const closing = [
    ...unread.map((file) => style.yellow(printable(fill(WORDS.unread[lang], { file }, lang)))),
    ...stuck.map((root) => style.yellow(printable(fill(SENTENCES.stuck[lang], { root }, lang)))),
    fill(SENTENCES.totals[lang], { ready: tasks.length, waiting }, lang),
  ];
  return drawTrees([...trees, ...closing.map((text) => ({ text }))], style);
}
