/** UTF-16 offsets into a text; `end` is one past the last unit. */
export interface Range {
  start: number;
  end: number;
}

/** A range in a file. Inside the core every path is absolute, with forward slashes. */
export interface Span extends Range {
  file: string;
}

export interface Edit extends Span {
  replacement: string;
}

export function spanIn(file: string, { start, end }: Range): Span {
  return { file, start, end };
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function isInside(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && contains(outer, inner);
}

/** Orders by code unit, so that output does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function compareSpans(a: Span, b: Span): number {
  return compareText(a.file, b.file) || a.start - b.start;
}

/** The part of `range` that is left when white space is cut from both ends. */
export function trimRange(text: string, start: number, end: number): Range {
  let from = start;
  let to = end;
  while (from < to && text.charCodeAt(from) <= 32) from++;
  while (to > from && text.charCodeAt(to - 1) <= 32) to--;
  return { start: from, end: to };
}
