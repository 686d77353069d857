import { escaped } from '../lexicon/words.js';
import type { HandoffTemplate, PartSpec } from '../model/handoff.js';
import type { KeyPath } from '../yaml/parse.js';
import type { ConfigFile } from './config-file.js';
import type { WrittenTemplate } from './written-dialect.js';

/** A field that has `values` is required, unless it is listed as optional. */
export function readTemplate(file: ConfigFile, path: KeyPath, written: WrittenTemplate): HandoffTemplate {
  const { title, required = [], optional = [] } = written;
  const values = new Map(Object.entries(written.values ?? {}));
  const both = optional.findIndex((label) => required.includes(label));
  if (both >= 0)
    file.refuse([...path, 'optional', both], {
      en: `${optional[both]} is required too`,
      zh: `${optional[both]} 同时也是必填项`,
    });
  const parts = [...new Set([...values.keys(), ...required, ...optional])].map(
    (label): PartSpec => ({
      key: `own ${label}`,
      label: { en: label, zh: label },
      required: optional.includes(label) ? false : undefined,
      values: values.get(label),
      acceptsNone: () => !values.has(label),
    }),
  );
  if (parts.length === 0)
    file.refuse(path, { en: 'has no field; list them under required', zh: '没有字段；请在 required 下列出' });
  // A heading is matched from its first letter or digit, with its punctuation in ASCII.
  const words = title.normalize('NFKC').replace(/^[^\p{L}\p{N}]+/u, '');
  if (!words) file.refuse([...path, 'title'], { en: 'needs a word', zh: '至少需要一个词' });
  const heading = new RegExp(`^${escaped(words).replace(/[ -]+/g, '[ -]')}`, 'i');
  return { name: String(path.at(-1)), title, heading, parts };
}
