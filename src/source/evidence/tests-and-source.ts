import type { Graph } from '../../model/graph.js';
import { ancestorsOf } from '../../model/paths.js';
import type { CodeFile } from '../code-files.js';
import type { SourceText } from '../syntax/grammars.js';

/** Rust keeps tests at the end of the file that they test. */
const RUST_TESTS = /#\[(?:cfg\(test\)\]\s*(?:pub )?mod \w+ \{|(?:\w+::)?test\])/;

/** Where a file's tests start, with the comments above them; past its end when it has none. */
function testsStart({ path, text, use }: CodeFile): number {
  if (use === 'test') return 0;
  const at = path.endsWith('.rs') ? text.search(RUST_TESTS) : -1;
  return at < 0 ? text.length : Math.max(0, text.lastIndexOf('}', at) + 1, text.lastIndexOf('\n\n', at));
}

/** Parts a project's files into its tests and the rest. A contract among a feature's documents is neither. */
export function testsAndSource(
  files: readonly CodeFile[],
  graphs: readonly Graph[],
): Record<'tests' | 'source', () => SourceText[]> {
  const features = new Set(
    graphs.flatMap(({ workspace: { root, projectRoot } }) => (root === projectRoot ? [] : root)),
  );
  const isSketch = ({ path }: CodeFile): boolean => ancestorsOf(path).some((folder) => features.has(folder));
  return {
    tests: () =>
      files
        .filter((file) => file.use === 'test' || (file.path.endsWith('.rs') && testsStart(file) < file.text.length))
        .map((file) => {
          const start = testsStart(file);
          return { path: file.path, text: file.text.slice(0, start).replace(/[^\r\n]/g, '') + file.text.slice(start) };
        }),
    source: () =>
      files
        .filter((file) => file.use !== 'test' && !(/\/contracts\/[^/]+$/.test(file.path) && isSketch(file)))
        .map((file) => ({ path: file.path, text: file.text.slice(0, testsStart(file)) })),
  };
}
