import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY } from './project.js';

export const SHARED = join(REPOSITORY, '../shared');
export const CORPUS = join(SHARED, 'corpus');

/** The project roots of one corpus family, as `family/name`. */
export function corpusFolders(family) {
  return readdirSync(join(CORPUS, family), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${family}/${name}`);
}

/** The rows of LABELS.tsv for one corpus family. */
export function labelsOf(family) {
  const rows = readFileSync(join(CORPUS, 'LABELS.tsv'), 'utf8').trim().split('\n').slice(1);
  return rows
    .map((row) => row.split('\t'))
    .map(([verdict, folder, file, line, id, kind]) => ({ verdict, folder, file, line: Number(line), id, kind }))
    .filter(({ folder }) => folder.startsWith(`${family}/`));
}
