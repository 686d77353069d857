import { MarkupKind } from 'vscode-languageserver';
import { coveringItems } from '../graph/coverage.js';
import { groupBy } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { type Language, localize } from '../model/language.js';
import { markdownFence } from '../report/markdown-text.js';
import { labelOf } from '../views/label.js';
import { WORDS as VIEW_WORDS } from '../views/words.js';
import type { Meant } from './cursor.js';

const SHOWN = { lines: 20, characters: 2000, items: 20 };

const WORDS = {
  en: { covered: 'covered by', uncovered: 'not covered by any', linked: 'linked to' },
  zh: { covered: '已覆盖：', uncovered: '未覆盖，缺少', linked: '关联' },
} as const;

type Markup = Record<'text' | 'bold' | 'block', (text: string) => string>;

/** A spec's links, images and HTML must stay text. */
const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&~|!]/g, '\\$&');
const asItIs = (text: string): string => text;

const MARKUPS: Readonly<Record<MarkupKind, Markup>> = {
  [MarkupKind.Markdown]: {
    text: escaped,
    bold: (text) => `**${escaped(text)}**`,
    block: (text) => markdownFence(text, 'markdown'),
  },
  [MarkupKind.PlainText]: { text: asItIs, bold: asItIs, block: asItIs },
};

function cutShort(text: string): string {
  const lines = text.slice(0, SHOWN.characters).split(/\r\n?|\n/);
  const isCut = text.length > SHOWN.characters || lines.length > SHOWN.lines;
  return [...lines.slice(0, SHOWN.lines), ...(isCut ? ['…'] : [])].join('\n');
}

/** A row means little without its header, so it is shown as its fields. */
function textOf(graph: Graph, { block, fields }: Item): string {
  const text = graph.textAt(block).trim();
  const cells = [...fields].filter(([, field]) => field.text !== '');
  const isRow = /^[|｜]/.test(text) && cells.length > 0;
  return isRow ? cells.map(([name, field]) => `${name}: ${field.text}`).join('\n') : text;
}

function coverageOf(graph: Graph, item: Item, lang: Language): string[] {
  const words = WORDS[lang];
  const linked = groupBy(graph.neighbours(item), ({ kind }) => kind);
  const listed = (kind: string): string => localize(linked.get(kind)?.map(labelOf) ?? [], lang);
  const due = graph.coverage.filter(
    ({ expectation: { from, appliesTo } }) => from === item.kind && !item.retired && (appliesTo?.(item, graph) ?? true),
  );
  const judged = due.map(({ expectation, missing }) => {
    if (missing.includes(item)) return `✗ ${words.uncovered} ${expectation.to}`;
    const covers = coveringItems(graph, expectation, item).map(labelOf);
    return `✓ ${words.covered} ${localize(covers.length > 0 ? covers : expectation.to, lang)}`;
  });
  const others = [...linked.keys()].filter((kind) => !due.some(({ expectation }) => expectation.to === kind));
  return [...judged, ...others.map((kind) => `${words.linked} ${listed(kind)}`)];
}

function headingOf({ item: { id, title, retired, optional }, from }: Meant, lang: Language, markup: Markup): string {
  const parts = [
    markup.bold(id),
    title === id ? '' : markup.text(title),
    retired ? `(${VIEW_WORDS.retired[lang]})` : '',
    optional ? `(${VIEW_WORDS.optional[lang]})` : '',
    from ? `· ${markup.text(from)}` : '',
  ];
  return parts.filter(Boolean).join(' ');
}

/** One item's text and coverage, or the titles of several. */
export function hoverText(meant: readonly Meant[], lang: Language, format: MarkupKind): string {
  const markup = MARKUPS[format];
  const [only] = meant;
  if (!only || meant.length > 1) {
    const headings = meant.slice(0, SHOWN.items).map((each) => `- ${headingOf(each, lang, markup)}`);
    return [...headings, ...(meant.length > SHOWN.items ? ['- …'] : [])].join('\n');
  }
  const { graph, item } = only;
  const coverage = coverageOf(graph, item, lang).map((line) => `- ${markup.text(line)}`);
  const parts = [headingOf(only, lang, markup), markup.block(cutShort(textOf(graph, item))), coverage.join('\n')];
  return parts.filter(Boolean).join('\n\n');
}
