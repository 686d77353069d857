import type { Finding, Place } from '../model/result.js';
import { excerptOf } from './excerpt.js';
import { printable } from './printable.js';
import type { Report } from './report.js';
import { type Style, severityStyle } from './style.js';

const RELATED_SHOWN = 2;

/** One finding: its message, its source line underlined, related places and help. */
export function formatFinding(finding: Finding, report: Report, style: Style): string {
  const tint = severityStyle(style, finding.severity);
  const startsLine = (place: Place, index: number): boolean => {
    const before = finding.related[index - 1] ?? finding;
    return place.line !== before.line || place.file !== before.file;
  };
  const related = finding.related.filter(startsLine).slice(0, RELATED_SHOWN);
  const digits = Math.max(2, ...[finding, ...related].map(({ line }) => String(line).length));
  const margin = ' '.repeat(digits);
  const frame = (corner: string, place: Place, mark: (length: number) => string, label: string = ''): string[] => {
    const heading = `${margin}${style.dim(corner)} ${printable(place.file)}:${place.line}:${place.column}`;
    const source = report.sourceLine(place.file, place.line);
    if (!source?.trim()) return [heading + label];
    const { text, indent, underline } = excerptOf(source, place, Math.max(40, report.columns - digits - 2));
    return [
      heading,
      `${style.dim(`${String(place.line).padStart(digits)}│`)} ${text}`,
      `${margin}${style.dim('│')} ${' '.repeat(indent)}${mark(underline)}${label}`,
    ];
  };
  const aside = (text: string): string => `${margin}${style.dim('=')} ${text}`;
  const more = finding.related.length - related.length;
  const zh = report.lang === 'zh';
  return [
    `${tint(`${finding.severity}[${finding.rule}]`)} ${style.bold(printable(finding.message))}`,
    ...frame('┌─', finding, (length) => tint('^'.repeat(length))),
    ...related.flatMap((place) =>
      frame('├─', place, (length) => style.blue('-'.repeat(length)), ` ${style.blue(printable(place.message))}`),
    ),
    ...(more > 0 ? [aside(zh ? `另有 ${more} 处` : `and ${more} more ${more === 1 ? 'place' : 'places'}`)] : []),
    aside(`${style.bold(zh ? '建议:' : 'help:')} ${printable(finding.help)}`),
    '',
  ].join('\n');
}
