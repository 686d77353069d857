import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import { fixesOf } from '../edit/fixes.js';
import { nextIds } from '../edit/next-id.js';
import { essenceOf, inCaseOf, splitNumber } from '../edit/spelling.js';
import { idSuggester } from '../graph/suggest.js';
import type { Graph } from '../model/graph.js';
import { relativePath } from '../model/paths.js';
import type { Finding } from '../model/result.js';
import type { Edit, Span } from '../model/span.js';
import type { Analysis } from './analysis.js';
import { diagnosticOf } from './diagnostics.js';
import { offsetOf, rangeOfPlace, type Uris } from './places.js';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.tracelint`;
/** A selection may hold thousands of findings, and a menu cannot. */
const MOST_FINDINGS = 20;

const WORDS = {
  en: { change: 'Change to', fix: 'Fix:', fixAll: 'Apply every safe tracelint fix in this file' },
  zh: { change: '改为', fix: '修复：', fixAll: '应用本文件中所有安全的 tracelint 修复' },
} as const;

/** A likely replacement for the ID that a finding marks. It needs a person's eye, so `--fix` never applies it. */
function guessFor(graph: Graph, { rule, id = '' }: Finding, span: Span): Edit | undefined {
  const written = graph.textAt(span);
  if (essenceOf(written) !== essenceOf(id)) return undefined;
  const isHere = (other: { span: Span }): boolean => other.span.file === span.file && other.span.start === span.start;
  const link = rule === 'id/undefined' ? graph.links.find(isHere) : undefined;
  const guess = link
    ? idSuggester(graph)(link.kind, link.id)
    : rule === 'id/duplicate' && nextIds(graph).get(splitNumber(id)?.stem ?? '');
  return guess ? { ...span, replacement: inCaseOf(written, guess) } : undefined;
}

/** Quick fixes for the findings on the lines of a range, and one action for all the safe fixes of the file. */
export function codeActionsAt(analysis: Analysis, path: string, range: Range, uris: Uris): CodeAction[] {
  const { project, graph } = analysis;
  const words = WORDS[project.settings.lang];
  const file = relativePath(project.cwd, path);
  const findings = analysis.findings.filter((finding) => finding.file === file);
  const near = findings.filter(({ line, endLine }) => line - 1 <= range.end.line && range.start.line <= endLine - 1);
  const quickFixes = near.slice(0, MOST_FINDINGS).flatMap((finding): CodeAction[] => {
    const { start, end } = rangeOfPlace(finding);
    const span = { file: path, start: offsetOf(graph, path, start), end: offsetOf(graph, path, end) };
    const [safe] = fixesOf([finding], [graph], project.cwd);
    const edits = safe ?? [guessFor(graph, finding, span) ?? []].flat();
    const [first] = edits;
    if (!first) return [];
    const isRespelling = first.start === span.start && first.end === span.end && first.replacement !== '';
    const action = {
      title: isRespelling ? `${words.change} ${first.replacement}` : `${words.fix} ${finding.help}`,
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(finding, project.cwd, uris)],
      isPreferred: safe !== undefined,
      edit: { changes: uris.editsOf(graph, edits) },
    };
    return [action];
  });
  const all = fixesOf(findings, [graph], project.cwd).flat();
  const fixAll = { title: words.fixAll, kind: FIX_ALL, edit: { changes: uris.editsOf(graph, all) } };
  return all.length > 0 ? [...quickFixes, fixAll] : quickFixes;
}
