import type { CustomCoverage, CustomDialectSpec, CustomKind, FieldValues } from '../model/custom-dialect.js';
import type { Dialect } from '../model/dialect.js';
import { parentOf } from '../model/paths.js';
import { GRADES, PROOFS } from '../model/workspace.js';
import type { KeyPath } from '../yaml/parse.js';
import type { ConfigFile } from './config-file.js';
import { IS_REQUIRED, invalidPattern, takenName } from './config-words.js';
import { fileSet, isExclusion, namesFiles, tidyGlob, workspaceFiles } from './custom-files.js';
import { readTemplate } from './custom-templates.js';
import { compileIdPattern } from './id-pattern.js';
import { entryPath, listOf, type OneOrMore } from './one-or-more.js';
import { withReadyScheme } from './ready-schemes.js';
import type { WrittenDialect, WrittenKind, WrittenValues } from './written-dialect.js';

/** With the keys that a ready scheme may have given. */
type WholeDialect = WrittenDialect & Required<Pick<WrittenDialect, 'name' | 'kinds'>> & { hasReadyKinds: boolean };

export const ARROW = /\s*(?:->|→)\s*/;

const valuesOf = (written: WrittenValues = {}): FieldValues =>
  Object.fromEntries(Object.entries(written).map(([label, values]) => [label, listOf(values).map(String)]));

function readGlobs(file: ConfigFile, path: KeyPath, written: OneOrMore | undefined): string[] {
  const patterns = listOf(written);
  patterns.forEach((pattern, index) => {
    if (/^!?(?:\/|[a-z]:\/|$)|(?:^!?|\/)\.\.(?:\/|$)/i.test(tidyGlob(pattern)))
      file.refuse(entryPath(path, written, index), {
        en: `"${pattern}" must be a path that leads downwards`,
        zh: `"${pattern}" 必须是向下的相对路径`,
      });
  });
  return patterns;
}

/** How a kind's items are found, where that is not by a written ID alone. */
function readForm(
  file: ConfigFile,
  path: KeyPath,
  kind: WrittenKind,
  earlier: readonly string[],
): Pick<CustomKind, 'heading' | 'position' | 'under' | 'id' | 'outline' | 'inTextUnder' | 'citedAfter'> {
  const { pattern, heading, position, under, id, outline = false } = kind;
  const [form, another] = Object.entries({ heading, position, outline })
    .filter(([, value]) => value)
    .map(([key]) => key);
  if (another) file.refuse([...path, another], { en: `cannot stand beside ${form}`, zh: `不能与 ${form} 同时使用` });
  if (!form && pattern === undefined) file.refuse([...path, 'pattern'], IS_REQUIRED);
  if (position && under === undefined)
    file.refuse([...path, 'position'], {
      en: 'needs "under", the kind whose lists these are',
      zh: '需要 "under"，即这些列表所属的条目类型',
    });
  if (under !== undefined && !earlier.includes(under))
    file.refuseName([...path, 'under'], 'earlier kind', under, earlier);
  if (id !== undefined && (!(heading || position) || !id.includes('{n}') || id.includes('{parent}') !== !!position))
    file.refuse([...path, 'id'], {
      en: 'write one such as US{n} beside heading, or {parent}.{n} beside position',
      zh: '请在 heading 旁写 US{n} 这样的形式，或在 position 旁写 {parent}.{n}',
    });
  return {
    heading: listOf(heading),
    position: position ? listOf(position === true ? [] : position) : undefined,
    under,
    id,
    outline,
    inTextUnder: listOf(kind.inTextUnder),
    citedAfter: listOf(kind.citedAfter),
  };
}

function readKinds(file: ConfigFile, at: KeyPath, written: WholeDialect, files: readonly string[]): CustomKind[] {
  const names = Object.keys(written.kinds);
  const sources = new Map<string, string>();
  return Object.entries(written.kinds).map(([name, kind]) => {
    const path = [...at, 'kinds', name];
    const form = readForm(file, path, kind, names.slice(0, names.indexOf(name)));
    const pattern = kind.pattern === undefined ? undefined : compileIdPattern(kind.pattern);
    if (pattern && 'fault' in pattern) return file.refuse([...path, 'pattern'], invalidPattern(pattern.fault));
    // Bare numbers are told apart by their labels.
    const spelling = `${pattern?.strict ?? name} ${form.citedAfter}`;
    const twin = sources.get(spelling);
    if (twin)
      file.refuse([...path, 'pattern'], { en: `${twin} has the same pattern`, zh: `与 ${twin} 的正则表达式相同` });
    sources.set(spelling, name);
    const serves = listOf(kind.serves);
    const unknown = serves.find((served) => !names.includes(served));
    if (unknown !== undefined) file.refuseName([...path, 'serves'], 'kind', unknown, names);
    const own = readGlobs(file, [...path, 'in'], kind.in);
    const home = fileSet(own.every(isExclusion) ? [...files, ...own] : [...own, ...files.filter(isExclusion)]);
    if (home.patterns.length === 0)
      file.refuse([...path, 'in'], {
        en: `is required: the files that define ${name}`,
        zh: `必须填写：定义 ${name} 的文件`,
      });
    const { role = 'context', gapless = false, nonFunctional = false } = kind;
    const fields = Object.fromEntries(
      Object.entries(kind.fields ?? {}).map(([field, labels]) => [field, listOf(labels)]),
    );
    const marks = { form: kind.form, after: listOf(kind.after), leaveOut: valuesOf(kind.leaveOut) };
    return { name, pattern, home, role, gapless, nonFunctional, serves, fields, ...marks, ...form };
  });
}

function readCoverage(file: ConfigFile, at: KeyPath, written: WholeDialect): CustomCoverage[] {
  const names = Object.keys(written.kinds);
  return Object.entries(written.coverage ?? {}).map(([link, value]) => {
    const path = [...at, 'coverage', link];
    const [from, to, more] = link.trim().split(ARROW);
    if (!from || !to || more !== undefined)
      return file.refuse(path, {
        en: 'write two kinds and an arrow, as in FR->TC',
        zh: '请写两个条目类型和一个箭头，例如 FR->TC',
      });
    if (!names.includes(from)) file.refuseName(path, 'kind', from, names);
    if (![...names, ...PROOFS].includes(to)) file.refuseName(path, 'kind', to, [...names, ...PROOFS]);
    const { threshold, phase = 1, where } = typeof value === 'number' ? { threshold: value } : (value ?? {});
    return { from, to, threshold, phase, where: where && valuesOf(where) };
  });
}

function readDialect(file: ConfigFile, source: string, at: KeyPath, written: WholeDialect): CustomDialectSpec {
  const workspace = tidyGlob(
    readGlobs(file, [...at, 'workspace'], written.workspace?.replace(/^\.[/\\]$/, '.'))[0] ?? '.',
  );
  const listed = readGlobs(file, [...at, 'files'], written.files);
  const files = namesFiles(workspace) && listed.every(isExclusion) ? ['*', ...listed] : listed;
  const kinds = readKinds(file, at, written, files);
  const matrixFiles = readGlobs(file, [...at, 'matrix', 'files'], written.matrix?.files);
  const matrix = fileSet([...matrixFiles, ...files.filter(isExclusion)]);
  return {
    name: written.name,
    source,
    workspace,
    ...workspaceFiles(parentOf(source), workspace, [...kinds.map(({ home }) => home), matrix, fileSet(files)]),
    kinds,
    hasReadyKinds: written.hasReadyKinds,
    coverage: readCoverage(file, at, written),
    files: fileSet(files),
    matrix,
    matrixDeclares: written.matrix?.declares ?? false,
    linkLabels: listOf(written.linkLabels),
    mentions: written.mentions ?? true,
    forwarding: written.forwarding ?? false,
    skipBetween: written.skipBetween,
    otherFeatures: written.otherFeatures ?? false,
    dependsInText: written.dependsInText ?? false,
    templates: Object.entries(written.templates ?? {}).map(([name, template]) =>
      readTemplate(file, [...at, 'templates', name], template),
    ),
  };
}

/** Checks what the schema cannot about the entries under `dialects:`. `source` is the configuration's path. */
export function readCustomDialects(
  file: ConfigFile,
  source: string,
  written: readonly WrittenDialect[],
  builtIn: readonly Dialect[],
): readonly CustomDialectSpec[] {
  // Grades share `thresholds` with dialects.
  const dialectNames = new Set<string>([...GRADES, ...builtIn.map(({ name }) => name)]);
  const templateNames = new Set(builtIn.flatMap(({ templates = [] }) => templates.map(({ name }) => name)));
  const claim = (taken: Set<string>, name: string, path: KeyPath): void => {
    if (taken.has(name)) file.refuse(path, takenName(name));
    taken.add(name);
  };
  return written.map(withReadyScheme).map(({ name, kinds, ...keys }, index) => {
    const at = ['dialects', index];
    if (!name || !kinds) return file.refuse([...at, name ? 'kinds' : 'name'], IS_REQUIRED);
    const dialect = { name, kinds, ...keys, hasReadyKinds: !written[index]?.kinds };
    claim(dialectNames, dialect.name, [...at, 'name']);
    for (const name of Object.keys(dialect.templates ?? {})) claim(templateNames, name, [...at, 'templates', name]);
    return readDialect(file, source, at, dialect);
  });
}
