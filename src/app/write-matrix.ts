import { agentTeams } from '../dialects/agent-teams/index.js';
import { applyEdits } from '../edit/changes.js';
import { figureEdits } from '../edit/matrix-figures.js';
import { lineEndOf, rowChanges } from '../edit/matrix-rows.js';
import { matrixTables } from '../edit/matrix-table.js';
import { overlayTree } from '../files/memory-tree.js';
import { rewriteFiles, writeOutput } from '../host/write.js';
import { sum } from '../model/collections.js';
import type { Document } from '../model/document.js';
import { cannotRead, UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import type { Graph } from '../model/graph.js';
import type { Language } from '../model/language.js';
import { joinPath, relativePath } from '../model/paths.js';
import { type Project, projectOf } from '../model/project.js';
import type { MarkupFault } from '../model/source.js';
import { printable } from '../report/printable.js';
import { writtenMatrix } from '../roles/matrix.js';
import { figureLines, goalTable } from '../views/matrix-markdown.js';
import { WORDS } from '../views/words.js';
import { rewritesOf, steadyTree, textIn } from './changed-tree.js';
import { loadOneGraph } from './load-graphs.js';

const FILE_NAME = 'traceability.md';

const keepsMatrix = ({ workspace }: Graph): boolean =>
  workspace.dialect === agentTeams.name && workspace.facts.get(writtenMatrix) !== undefined;
/** Filling a blank cell can change what its row is taken to be about, so the result is read again until it settles. */
const MOST_PASSES = 5;

interface Update {
  text: string;
  added: number;
  updated: number;
  /** As they were written, since they may have held notes. */
  removed: string[];
  figures: number;
}

const hidesText = ({ fault }: MarkupFault): boolean => fault === 'openFence' || fault === 'openComment';

function refuseUnfit(graph: Graph, cwd: string): void {
  const { dialect, root } = graph.workspace;
  const unread = [...graph.files.values()].find(({ problem }) => problem);
  if (unread) throw cannotRead(relativePath(cwd, unread.path));
  const hiding = [...graph.files.values()].find(({ markupFaults }) => markupFaults.some(hidesText));
  if (hiding)
    throw new UsageError({
      en: `${relativePath(cwd, hiding.path)} has broken markup: an open fence or comment hides text; "tracelint check" shows where`,
      zh: `${relativePath(cwd, hiding.path)} 的标记有误：未闭合的代码块或注释遮住了文字；位置见 "tracelint check"`,
    });
  if (!keepsMatrix(graph))
    throw new UsageError({
      en: `this ${dialect} workspace keeps no ${FILE_NAME}; use --output FILE in place of --write`,
      zh: `此 ${dialect} 工作区不使用 ${FILE_NAME}；请用 --output FILE 代替 --write`,
    });
  if (graph.withRole('goal').length === 0)
    throw new UsageError({
      en: `${relativePath(cwd, root)} defines no goal to trace`,
      zh: `${relativePath(cwd, root)} 没有定义可追踪的目标`,
    });
}

function newBlocks(graph: Graph, withFigures: boolean, lang: Language): string[] {
  const figures = withFigures ? figureLines([graph]) : [];
  return [...goalTable(graph), ...(figures.length > 0 ? ['', `## ${WORDS.coverage[lang]}`, '', ...figures] : []), ''];
}

function updateOf(graph: Graph, document: Document, raw: string, lang: Language): Update {
  const figures = graph.workspace.facts.get(writtenMatrix)?.figures.filter(({ file }) => file === document.path) ?? [];
  const tables = matrixTables(graph, document);
  const refusal = document.markupFaults[0]
    ? {
        en: 'has broken markup, which may hide rows; "tracelint check" shows where',
        zh: '的标记有误，可能遮住了某些行；位置见 "tracelint check"',
      }
    : tables.some(({ table }) => raw[table.start] === '<') && {
        en: 'has its matrix in HTML, and only a Markdown table can be updated',
        zh: '的矩阵是 HTML，而只有 Markdown 表格才能更新',
      };
  if (refusal) throw new UsageError({ en: `${FILE_NAME} ${refusal.en}`, zh: `${FILE_NAME} ${refusal.zh}` });
  const rows = rowChanges(graph, document, tables);
  const inRows = new Set(tables.flatMap(({ table }) => table.rows.map(({ start }) => document.lines.lineAt(start))));
  const apart = figures.filter(({ start }) => !inRows.has(document.lines.lineAt(start)));
  const renumbered = figureEdits(graph, document, apart);
  const text = applyEdits([...rows.edits, ...renumbered.flat()], () => raw).get(document.path) ?? raw;
  const removed = rows.removed.map(({ start, end }) => document.text.slice(start, end));
  const update = { text, added: rows.added, updated: rows.updated, removed, figures: renumbered.length };
  if (tables.some(({ kinds, lead }) => kinds[lead]?.some(({ role }) => role === 'goal'))) return update;
  const lineEnd = lineEndOf(raw);
  const opening = text.trim() === '' ? [`# ${WORDS.matrix[lang]}`, ''] : text.endsWith(lineEnd) ? [''] : ['', ''];
  const appended = [...opening, ...newBlocks(graph, figures.length === 0, lang)].join(lineEnd);
  return { ...update, text: text + appended, added: rows.added + graph.withRole('goal').length };
}

function describe(updates: readonly Update[], name: string, lang: Language): string[] {
  if (updates.length === 0) return [lang === 'zh' ? `${name} 已是最新` : `${name} is up to date`];
  const [added, updated, figures] = (['added', 'updated', 'figures'] as const).map((count) =>
    sum(updates, (update) => update[count]),
  );
  const removed = updates.flatMap((update) => update.removed);
  const summary =
    lang === 'zh'
      ? `已写入 ${name}：新增 ${added} 行，更新 ${updated} 行，删除 ${removed.length} 行；更新 ${figures} 个数字`
      : `Wrote ${name} (rows: ${added} added, ${updated} updated, ${removed.length} removed; figures: ${figures} updated)`;
  return [summary, ...removed.map((row) => `${lang === 'zh' ? '已删除：' : 'Removed: '}${row}`)];
}

/** Brings the workspace's traceability.md up to date, or makes it. Gives the lines that say what was done. */
export function writeMatrix(project: Project, target: string | undefined): string[] {
  const { cwd, parser } = project;
  const tree = steadyTree(project.tree);
  const load = (from: FileTree): Graph => loadOneGraph({ ...project, tree: from }, target, keepsMatrix);
  let graph = load(tree);
  refuseUnfit(graph, cwd);
  const { settings } = projectOf(project, graph.workspace);
  const existing = graph.workspace.facts.get(writtenMatrix)?.file?.file;
  const path = existing ?? joinPath(graph.workspace.root, FILE_NAME);
  const name = relativePath(cwd, path);
  if (!existing && (tree.kindOf(path) || settings.config.isIgnored(path)))
    throw new UsageError({
      en: `${name} is ignored or is no file, so it is left alone`,
      zh: `${name} 被忽略或不是文件，因此未作改动`,
    });
  const before = existing ? textIn(tree, path) : '';
  const updates: Update[] = [];
  let after = before;
  while (updates.length < MOST_PASSES) {
    const update = updateOf(graph, parser.parse(path, after), after, settings.lang);
    if (update.text === after) break;
    updates.push(update);
    after = update.text;
    graph = load(overlayTree(tree, new Map([[path, after]])));
    // Past a limit on size, the new text could not be read again.
    refuseUnfit(graph, cwd);
  }
  if (!existing) writeOutput(path, after);
  else if (after !== before) rewriteFiles(rewritesOf(tree, new Map([[path, after]])));
  return describe(updates, name, settings.lang).map(printable);
}
