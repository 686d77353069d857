import { cached } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import { slipFor } from '../../model/slips.js';
import type { Unread } from './facts.js';

/** Most documents of a workspace have the same keys. */
const MEANT = new WeakMap<readonly string[], Map<string, string>>();

/** Keys of the front matter that are one slip from a known key which it lacks. Others, and dates, are the team's own. */
export function misspeltKeys({ path, text, frontMatter }: Document, known: readonly string[]): Unread[] {
  const keys = [
    ...text
      .slice(frontMatter?.start ?? 0, frontMatter?.end ?? 0)
      .matchAll(/^[\w-]{4,}(?: \w+)?(?= *[:：](?! *["']?\d{4}-\d\d))/gm),
  ];
  const meant = cached(MEANT, known, () => new Map<string, string>());
  const written = keys.map(([key]) => key.toLowerCase());
  return keys.flatMap(({ 0: key, index }) => {
    const like = cached(meant, key, () => slipFor(key.toLowerCase(), known) ?? '');
    const start = (frontMatter?.start ?? 0) + index;
    return like && !written.includes(like)
      ? { cause: 'key', span: { file: path, start, end: start + key.length }, like }
      : [];
  });
}
