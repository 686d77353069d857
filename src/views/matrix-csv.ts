import { printable } from '../report/printable.js';
import type { Matrix } from './matrix.js';
import type { OriginFact } from './origin.js';

/** Excel reads a file as UTF-8 only when it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';
/** Where the list separator is a semicolon, a spreadsheet starts a new cell after one, quotes or not. */
const FORMULA_START = /(^|;)(?=[\s"]{0,300}[=+\-@＝＋－＠])/g;
/** As a number or a date, the ID `1.10` would turn into `1.1`. */
const NUMBER_LIKE = /^(?:\d+[./:-][\d./:-]+|0\d+)$/;

function cell(text: string): string {
  const inert = NUMBER_LIKE.test(text) ? `'${text}` : printable(text).replace(FORMULA_START, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}

/** The origin is in the last columns of every row, so that the file stays one table and a copied row keeps it. */
export function matrixCsv({ header, rows }: Matrix, origin: readonly OriginFact[]): string {
  const lines = [
    [...header, ...origin.map(([label]) => label)],
    ...rows.map((cells) => [...cells, ...origin.map(([, text]) => text)]),
  ];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.map(cell).join(',')}\r\n`).join('');
}
