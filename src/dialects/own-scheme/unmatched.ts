// The parts of a scheme's entry in the configuration that match nothing. Such a scheme must not pass in silence.
import type { CustomDialectSpec } from '../../model/custom-dialect.js';
import type { Reader } from '../../model/dialect.js';
import { Facts } from '../../model/facts.js';
import { baseName, parentOf, relativePath } from '../../model/paths.js';
import type { SourceFile } from '../../model/source.js';
import type { Span } from '../../model/span.js';
import { emptyContents, emptyNotes, type Workspace } from '../../model/workspace.js';
import { type Unread, unread } from '../unread/facts.js';
import { homeOf } from './documents.js';
import { filesUnder } from './members.js';

function placeOfName({ path, text }: SourceFile, { name }: CustomDialectSpec): Span {
  const key = new RegExp(`name["']?: *["']?(?=${name.replace(/\W/g, '.')})`).exec(text);
  const start = key ? key.index + key[0].length : 0;
  return { file: path, start, end: key ? start + name.length : 0 };
}

/** A kind's only pattern is left out where its coverage is measured, since doc/missing says when that file is due. */
function idlePatterns(spec: CustomDialectSpec, files: readonly string[]): string[] {
  const paths = files.map((path) =>
    spec.rootOf(path) === path ? baseName(path) : relativePath(spec.rootOf(path) as string, path),
  );
  const isMeasured = (name: string): boolean => spec.coverage.some(({ from, to }) => from === name || to === name);
  const homes = spec.kinds
    .filter(({ name, home }) => home.patterns.length > 1 || !isMeasured(name))
    .map(({ home }) => home);
  return [...new Set([...homes, spec.matrix, spec.files].flatMap((set) => set.unmatchedBy(paths)))];
}

/** The configuration stands in as the workspace of what it describes and is not there. */
export function readUnmatched(spec: CustomDialectSpec, reader: Reader): Workspace | undefined {
  const folder = parentOf(spec.source);
  const files = filesUnder(folder, spec, reader).filter((path) => spec.rootOf(path));
  const idle = files.length > 0 ? idlePatterns(spec, files) : [];
  if (files.length > 0 && idle.length === 0) return undefined;
  const file = reader.plain(spec.source);
  const anchor = placeOfName(file, spec);
  const homes = [...new Set(spec.kinds.map(homeOf))].join(', ');
  const unmatched = homes === '*' ? spec.workspace : spec.workspace === '.' ? homes : `${spec.workspace}/{${homes}}`;
  const placed = idle.map((like): Unread => {
    const start = file.text.indexOf(like, anchor.start);
    return { cause: 'pattern', like, span: start < 0 ? anchor : { file: file.path, start, end: start + like.length } };
  });
  return {
    root: spec.source,
    projectRoot: folder,
    dialect: spec.name,
    anchor,
    ...emptyContents(),
    notes: {
      ...emptyNotes(),
      empty: files.length > 0 ? [] : [{ span: anchor, expected: spec.kinds.map(({ name }) => name), unmatched }],
    },
    facts: new Facts().provide(unread, () => placed),
  };
}
