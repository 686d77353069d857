import type { CustomDialectSpec } from '../model/custom-dialect.js';
import type { ConfigFile } from './config-file.js';

/** Checks what the schema cannot about the entries under `dialects:`. */
export function readCustomDialects(
  file: ConfigFile,
  written: readonly CustomDialectSpec[],
  builtInNames: readonly string[],
): readonly CustomDialectSpec[] {
  const taken = new Set(builtInNames);
  written.forEach(({ name }, index) => {
    if (taken.has(name)) file.refuse(['dialects', index, 'name'], `the name "${name}" is taken`);
    taken.add(name);
  });
  return written;
}
