import { isNone } from '../../lexicon/placeholders.js';
import { labelsOf } from '../../lexicon/words.js';
import { visibleAt } from '../../markdown/walk.js';
import { cached } from '../../model/collections.js';
import type { Table } from '../../model/document.js';
import type { Lack } from '../../roles/required.js';
import type { IdReader } from './index.js';

/** The rows that leave a required column empty. A table with no such column is another way to write the items. */
export function readLacks({ documents, vocabulary }: IdReader): Lack[] {
  const columns = new Map<string, number[]>();
  return documents.flatMap(({ page, defined }) =>
    [...defined].flatMap(([{ passage }, item]) => {
      const { requires } = vocabulary.kind(item.kind);
      const { row, group } = passage;
      if (!requires || !row || item.retired) return [];
      const own = cached(columns, `${item.span.file} ${group.block.start} ${item.kind}`, () => {
        const names = page.fieldNamesOf(group.block as Table, item.kind);
        return requires.map((required) => names.findIndex((name) => labelsOf(required.headers).includes(name)));
      });
      return requires.flatMap((required, index) => {
        const column = own[index] ?? -1;
        const cell = column < 0 ? undefined : row.cells[column];
        const text = cell ? visibleAt(page.document, cell).trim() : '';
        const isLacking = column >= 0 && (text === '' || (isNone(text) && !required.mayBeNone));
        return isLacking ? { item, field: required.name } : [];
      });
    }),
  );
}
