import type { Report } from './report.js';

// JSON.stringify leaves these as they are, and terminals and CI runners act on them.
const ACTIVE = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g;

export function toJson(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}

export function formatJson({ result }: Report): string {
  return toJson(result);
}
