import { fieldOf, firstLineOf } from '../house/item-fields.js';
import { withoutMarkup } from '../house/item-text.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { localize } from '../model/language.js';
import { type ChosenField, subjectsOf } from '../views/matrix-row.js';

const LINE_END = String.raw`\r?\n[ \t]*`;
const AFTER_FULL_LINE = String.raw`(?<=.{60})${LINE_END}(?=[^\s*+|#>-])`;
const BEFORE_SMALL_LETTER = String.raw`${LINE_END}(?=\p{Ll})`;
const LABEL = String.raw`[\p{L} -]{1,30}[:：]`;
/** Where a value goes on in the next line. Other lines under a label, such as a statement, are no part of it. */
const WRAP = new RegExp(`(?:${AFTER_FULL_LINE}|${BEFORE_SMALL_LETTER})(?!${LABEL})`, 'gu');

function valueUnder(graph: Graph, item: Item, name: string): string {
  const field = fieldOf(graph, item, [name]);
  // A Kiro requirement says all in its title.
  if (name.toLowerCase() === 'text') return withoutMarkup(field?.text.replace(/<!--[^<>]*-->/g, '') ?? item.title);
  return field ? withoutMarkup(firstLineOf({ ...field, text: field.text.replace(WRAP, ' ') }).text) : '';
}

function unknownField(name: string, graphs: readonly Graph[]): UsageError {
  const known = graphs.flatMap((graph) => subjectsOf(graph).flatMap(({ fields }) => [...fields.keys()]));
  const choices = [...new Set(['text', 'file', ...known])].filter((each) => each !== name);
  return new UsageError({
    en: `--fields: no requirement has a field "${name}"; use a label from the documents, or ${localize(choices, 'en')}`,
    zh: `--fields：没有任何需求带有字段「${name}」；请使用文档中的标签，或 ${localize(choices, 'zh')}`,
  });
}

/** A name that no row has is refused, since an empty column would pass for a finding about the documents. */
export function chosenFields(graphs: readonly Graph[], names: readonly string[] = []): ChosenField[] {
  return names.map((name) => {
    const textOf: ChosenField['textOf'] = (graph, item) => valueUnder(graph, item, name);
    if (!graphs.some((graph) => subjectsOf(graph).some((item) => textOf(graph, item))))
      throw unknownField(name, graphs);
    return { name, textOf };
  });
}
