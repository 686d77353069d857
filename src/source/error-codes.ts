import { STATUS_CODES } from 'node:http';
import { wordKey } from './words.js';

/** The ways that code spells an error code: 404 is also `NOT_FOUND`, `StatusNotFound` and `NotFoundException`. */
export function spellingsOf(code: string): string[] {
  const name = STATUS_CODES[code]?.replace(/\W/g, '');
  const named = name
    ? [name, `Status${name}`, `SC${name}`, `${name}Exception`, `${name}Error`, `HttpResponse${name}`]
    : [];
  return [code, `Err${code}`, ...named, ...(name ? [`Http${code}`, `getobjector${code}`] : [])].map(wordKey);
}
