// Finds a team's scheme in its Markdown. The result is an ordinary entry for `dialects:`. docs/inference.md has the steps.
import type { WrittenDialect } from '../config/written-dialect.js';
import { walk } from '../files/walk.js';
import { cached } from '../model/collections.js';
import { SCHEME_FILE } from '../model/custom-dialect.js';
import type { FileTree } from '../model/file-tree.js';
import { baseName, relativePath } from '../model/paths.js';
import { type Lead, leadsOf } from './leads.js';
import { DOORSTOP_SETTINGS, entryForDoorstop, entryForTool, type OtherTool, signsIn } from './other-tools.js';
import { entryFromIds } from './own-ids.js';
import { ASIDE } from './words.js';

export type OnProgress = (done: number, total: number, unit?: 'file') => void;

export interface Search {
  tree: FileTree;
  /** The entry's paths start from here. */
  folder: string;
  isIgnored(path: string): boolean;
  onProgress?: OnProgress;
}

/** The path as far as its first part that is a sample, a copy or history. */
function asideOf(path: string): string | undefined {
  const parts = path.split('/');
  const at = parts.findIndex((part) => ASIDE.test(part.toLowerCase()));
  return at < 0 ? undefined : parts.slice(0, at + 1).join('/');
}

/** `paths` are those of the files that were searched. */
export function inferEntry(search: Search): { entry: WrittenDialect; paths: string[] } | undefined {
  const { tree, folder, isIgnored, onProgress } = search;
  const wanted = (path: string): boolean => SCHEME_FILE.test(path) || baseName(path) === DOORSTOP_SETTINGS;
  const files = walk(tree, folder, { gitignore: true, wanted, skip: isIgnored });
  const leads = new Map<string, Lead[]>();
  const aside = new Set<string>();
  const settings = new Map<string, string>();
  const signs = new Map<OtherTool, Map<string, string[]>>();
  files.forEach((file, index) => {
    onProgress?.(index, files.length, 'file');
    const path = relativePath(folder, file);
    const passedOver = asideOf(path);
    if (passedOver) aside.add(passedOver);
    const text = passedOver ? undefined : tree.read(file);
    if (typeof text !== 'string') return;
    if (!SCHEME_FILE.test(path)) settings.set(path, text);
    else leads.set(path, leadsOf(path, text));
    for (const [tool, own] of signsIn(text)) cached(signs, tool, () => new Map()).set(path, own);
  });
  const [ready] = [...signs].flatMap(([tool, own]) => entryForTool(tool, own, [...leads.keys(), ...aside]) ?? []);
  const entry = entryForDoorstop(settings) ?? ready ?? entryFromIds({ leads, aside: [...aside] });
  return entry && { entry, paths: files };
}
