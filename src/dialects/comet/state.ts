import type { CometState } from '../../model/comet.js';
import type { FileTree } from '../../model/file-tree.js';
import type { SourceFile } from '../../model/source.js';
import { spanIn } from '../../model/span.js';
import { isMapping, parseYaml } from '../../yaml/parse.js';
import { anchorOf } from '../shared/anchor.js';

const STATE_FILES = ['.comet.yaml', 'comet-state.yaml'];
/** Comet Native is another workflow, with a state file of the same name. */
const NATIVE = /^["']?schema["']?:[ \t]*["']?comet\.native\./m;

/** A change's Comet Classic state files. */
export function statePaths(tree: FileTree, change: string): string[] {
  const names = tree.entries(change).filter(({ name, kind }) => kind === 'file' && STATE_FILES.includes(name));
  return names
    .map(({ name }) => `${change}/${name}`)
    .filter((path) => {
      const text = tree.read(path);
      return typeof text !== 'string' || !NATIVE.test(text);
    });
}

function valuesOf(value: unknown): Map<string, unknown> {
  return new Map(Object.entries(isMapping(value) ? value : {}).filter(([, each]) => each !== null && each !== ''));
}

/** A change's settings, for a caller that reports nothing about them. */
export function peekState(tree: FileTree, change: string): ReadonlyMap<string, unknown> {
  const [path] = statePaths(tree, change);
  const text = path && tree.read(path);
  return valuesOf(typeof text === 'string' ? parseYaml(text).value : undefined);
}

export function readState(file: SourceFile, rival: SourceFile | undefined): CometState {
  const { value, error, valueRange } = parseYaml(file.text);
  const anchor = anchorOf(file);
  return {
    anchor,
    syntax: error && { span: spanIn(file.path, error), detail: error.message },
    rival: rival && anchorOf(rival),
    values: error || file.problem ? undefined : valuesOf(value),
    spanOf: (key) => (isMapping(value) && key in value ? spanIn(file.path, valueRange([key])) : anchor),
  };
}
