import picomatch from 'picomatch';
import { ancestorsOf, isWithin, relativePath } from '../model/paths.js';

/** Tests absolute paths against patterns that start from `folder`. */
export function globMatcher(folder: string, patterns: readonly string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const tidied = patterns.map((pattern) => pattern.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '') || '**');
  const matches = picomatch(tidied, { dot: true });
  return (path) => path !== folder && isWithin(folder, path) && matches(relativePath(folder, path));
}

/** As `globMatcher`, and a pattern that names a folder takes all that is in it. */
export function subtreeMatcher(folder: string, patterns: readonly string[]): (path: string) => boolean {
  const matches = globMatcher(folder, patterns);
  return patterns.length === 0 ? matches : (path) => ancestorsOf(path).some(matches);
}
