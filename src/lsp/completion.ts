import { CompletionItemKind, type CompletionList } from 'vscode-languageserver';
import { nextIds } from '../edit/next-id.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import type { Language } from '../model/language.js';
import { rangeOf } from './places.js';

const MOST_OFFERED = 200;
const LONGEST_TYPED = 100;
const WORD_START = /(?<![A-Za-z0-9]|[A-Za-z0-9][-.])[\p{L}\d]/gu;
const NEXT_FREE = { en: 'the next unused ID', zh: '下一个未使用的 ID' } as const;

interface Offer {
  id: string;
  detail: string;
  kind: CompletionItemKind;
}

function offersIn(graph: Graph, path: string, offset: number, lang: Language): Offer[] {
  const citedKinds = new Set([
    ...graph.links.map(({ kind }) => kind),
    ...graph.workspace.expectations.map(({ from }) => from),
  ]);
  // Nobody cites the number of a Kiro task or the name of a scenario.
  const isCited = ({ id, kind, sequence, parent }: Item): boolean =>
    citedKinds.has(kind) ? !id.includes('#') : /\p{L}/u.test(id) && (sequence !== undefined || !parent);
  // An ID that is being typed at the start of a row defines itself, and is no help.
  const isBeingTyped = ({ span }: Item): boolean => span.file === path && span.end === offset;
  const citable = graph.items.filter((item) => !item.retired && isCited(item) && !isBeingTyped(item));
  return [
    ...citable.map(({ id, title }) => ({ id, detail: title, kind: CompletionItemKind.Reference })),
    ...[...nextIds(graph).values()].map((id) => ({ id, detail: NEXT_FREE[lang], kind: CompletionItemKind.Value })),
  ];
}

/** The IDs that start with what stands before the offset. With nothing typed, all of them, but only when `asked`. */
export function completionsAt(
  graph: Graph,
  path: string,
  offset: number,
  asked: boolean,
  lang: Language,
): CompletionList {
  const recent = graph.textAt({ file: path, start: Math.max(0, offset - LONGEST_TYPED), end: offset });
  const line = recent.split(/[\r\n]/).at(-1) as string;
  // Longest first, because an ID that is a title has several words.
  const starts = [...line.matchAll(WORD_START)].map(({ index }) => line.slice(index));
  if (asked && !/[A-Za-z0-9][-.]?$/.test(line)) starts.push('');
  const offers = offersIn(graph, path, offset, lang).map((offer) => ({ ...offer, lower: offer.id.toLowerCase() }));
  for (const typed of starts) {
    const prefix = typed.toLowerCase();
    const fitting = offers.filter(({ lower }) => lower.startsWith(prefix));
    if (fitting.length === 0) continue;
    const rest = /^[A-Za-z0-9]*/.exec(graph.textAt({ file: path, start: offset, end: offset + LONGEST_TYPED }));
    const range = rangeOf(graph, { file: path, start: offset - typed.length, end: offset + (rest?.[0].length ?? 0) });
    const items = fitting.slice(0, MOST_OFFERED).map(({ id, detail, kind }, index) => ({
      label: id,
      detail,
      kind,
      sortText: String(index).padStart(3, '0'),
      textEdit: { range, newText: id },
    }));
    return { isIncomplete: fitting.length > items.length, items };
  }
  return { isIncomplete: false, items: [] };
}
