import { fieldOf, firstLineOf } from '../house/item-fields.js';
import { withoutMarkup } from '../house/item-text.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import { localize } from '../model/language.js';
import { type ChosenField, subjectsOf } from '../views/matrix-row.js';

function unknownField(name: string, graphs: readonly Graph[]): UsageError {
  const known = [...new Set(graphs.flatMap((graph) => subjectsOf(graph).flatMap(({ fields }) => [...fields.keys()])))];
  const choices = ['text', 'file', ...known];
  return new UsageError({
    en: `--fields: no requirement has a field "${name}"; use a label from the documents, or ${localize(choices, 'en')}`,
    zh: `--fields：没有任何需求带有字段「${name}」；请使用文档中的标签，或 ${localize(choices, 'zh')}`,
  });
}

/** A name that no row has is refused, since an empty column would pass for a finding about the documents. */
export function chosenFields(graphs: readonly Graph[], names: readonly string[] = []): ChosenField[] {
  return names.map((name) => {
    const textOf: ChosenField['textOf'] = (graph, item) => {
      const field = fieldOf(graph, item, [name]);
      return field ? withoutMarkup(firstLineOf(field).text) : '';
    };
    if (!graphs.some((graph) => subjectsOf(graph).some((item) => textOf(graph, item))))
      throw unknownField(name, graphs);
    return { name, textOf };
  });
}
