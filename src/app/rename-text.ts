import type { RenamePlan } from '../edit/rename.js';
import { placeOf } from '../graph/places.js';
import type { Graph } from '../model/graph.js';
import { LIMITS } from '../model/limits.js';
import { relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { compareSpans, type Span } from '../model/span.js';
import { printable } from '../report/printable.js';
import { counted } from '../report/words.js';

const WORDS = {
  en: {
    moved: 'moves to',
    leftAlone: 'left as it is: not read as a reference',
    more: (count: number) => `… and ${count} more`,
    summary: (ids: string, places: number, files: string, dryRun: boolean) =>
      `${dryRun ? 'Would rename' : 'Renamed'} ${ids}: ${places} ${places === 1 ? 'place' : 'places'} in ${files}`,
  },
  zh: {
    moved: '改名为',
    leftAlone: '未改动：此处不算引用',
    more: (count: number) => `……另有 ${count} 处`,
    summary: (ids: string, places: number, files: string, dryRun: boolean) =>
      `${dryRun ? '将' : '已'}重命名 ${ids}：${files}，共 ${places} 处`,
  },
} as const;

/** One line for each edit, each move and each place left alone, then the totals. */
export function describeRename({ cwd, settings }: Project, graph: Graph, rename: RenamePlan, dryRun: boolean): string {
  const { item, newId, edits, moves, leftAlone, after } = rename;
  const words = WORDS[settings.lang];
  const at = (within: Graph, span: Span): string => {
    const { file, line, column } = placeOf(within, span, cwd);
    return `${file}:${line}:${column}`;
  };
  const lines = [
    ...edits.toSorted(compareSpans).map((edit) => `${at(graph, edit)}  ${graph.textAt(edit)} → ${edit.replacement}`),
    ...[...moves].map(([from, to]) => `${relativePath(cwd, from)}  ${words.moved} ${relativePath(cwd, to)}`),
    ...leftAlone.map((span) => `${at(after, span)}  ${after.textAt(span)} ${words.leftAlone}`),
  ];
  const hidden = lines.splice(LIMITS.findingsPrinted).length;
  if (hidden > 0) lines.push(words.more(hidden));
  const files = counted(new Set([...edits.map(({ file }) => file), ...moves.keys()]).size, 'file', settings.lang);
  lines.push(words.summary(`${item.id} → ${newId}`, edits.length + moves.size, files, dryRun));
  return lines.map((line) => `${printable(line)}\n`).join('');
}
