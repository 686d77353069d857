import { expectedOneOf, joined, unknownName } from '../config/config-words.js';
import { CONFIG_NAMES } from '../config/find.js';
import { dialectsOf } from '../dialects/index.js';
import { gitFoldersOf, isSparse, repositoryRootOf } from '../files/repository.js';
import { walk } from '../files/walk.js';
import { diskTree } from '../host/disk.js';
import { Parser } from '../markdown/parser.js';
import { INFERRED } from '../model/custom-dialect.js';
import { UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import { LANGUAGES, type Language } from '../model/language.js';
import { absolutePath, ancestorsOf, baseName, isWithin, parentOf } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { GRADES, type Grade, PHASES } from '../model/workspace.js';
import { scopeFinder } from './scopes.js';

export interface ProjectOptions {
  cwd: string;
  /** As the user gave them. */
  paths?: readonly string[];
  config?: string;
  lang?: Language;
  grade?: Grade;
  phase?: number;
  dialect?: string;
  allowPlugins?: boolean;
  /** The disk by default. */
  tree?: FileTree;
  /** Stands for the disk, so that a watch sees every file that is read. */
  disk?: FileTree;
  /** Pass one to keep what it has parsed between runs. */
  parser?: Project['parser'];
}

export function expectOneOf<Value>(name: string, value: Value | undefined, valid: readonly Value[]): void {
  if (value !== undefined && !valid.includes(value)) {
    throw new UsageError(joined(unknownName(name, `${value}`), expectedOneOf(valid)));
  }
}

/** Absolute paths for those that the user gave; none means the working directory. */
export function targetsOf(cwd: string, paths: readonly string[] = []): string[] {
  return (paths.length > 0 ? paths : ['.']).map((path) => absolutePath(cwd, path));
}

function noting(tree: FileTree, filesRead: Set<string>): FileTree {
  const read: FileTree['read'] = (path) => {
    filesRead.add(path);
    return tree.read(path);
  };
  return { ...tree, read };
}

/** Gives a function that adds to a tree the files that a sparse checkout leaves out. */
async function sparseFiller(disk: FileTree, repository?: string): Promise<(tree: FileTree) => FileTree> {
  const folders = repository === undefined ? undefined : gitFoldersOf(disk, repository);
  if (!repository || !folders || !isSparse(disk, folders)) return (tree) => tree;
  const { withLeftOutFiles } = await import('../host/sparse-checkout.js');
  return (tree) => withLeftOutFiles(tree, repository, folders.own);
}

/** `--dialect` may name a scheme that only a configuration further down describes. */
function expectKnownDialect({ tree, scopeOf, dialects, settings }: Project, name: string, targets: string[]): void {
  if (dialects.length > 0 || name === INFERRED) return;
  const wanted = (file: string): boolean => CONFIG_NAMES.includes(baseName(file));
  const skip = (path: string): boolean => scopeOf(parentOf(path)).config.isIgnored(path);
  const folders = targets.flatMap((top) => [top, ...walk(tree, top, { gitignore: true, wanted, skip }).map(parentOf)]);
  if (folders.some((folder) => scopeOf(folder).dialects.length > 0)) return;
  const configs = new Set([settings.config, ...folders.map((folder) => scopeOf(folder).config)]);
  expectOneOf('dialect', name, [...new Set([...configs].flatMap(dialectsOf).map((dialect) => dialect.name))]);
}

export async function openProject(options: ProjectOptions): Promise<Project> {
  const { parser = new Parser(), grade, phase } = options;
  expectOneOf('grade', grade, GRADES);
  expectOneOf('phase', phase, PHASES);
  expectOneOf('language', options.lang, LANGUAGES);
  const cwd = absolutePath(options.cwd, '.');
  const targets = targetsOf(cwd, options.paths);
  const start = ancestorsOf(targets[0] ?? cwd).find((folder) => targets.every((path) => isWithin(folder, path))) ?? cwd;
  const checkout = options.disk ?? diskTree();
  // On the disk, because a tree read from git holds no .git.
  const repository = repositoryRootOf(checkout, start);
  const whole = await sparseFiller(checkout, repository);
  const filesRead = new Set<string>();
  const disk = noting(whole(checkout), filesRead);
  const tree = options.tree ? noting(whole(options.tree), filesRead) : disk;
  const configPath = options.config === undefined ? undefined : absolutePath(cwd, options.config);
  const scopeOf = scopeFinder({ ...options, tree, disk, cwd, start, repository, configPath });
  const { config, lang, dialects } = scopeOf(start);
  const settings = { config, lang, grade, phase, dialect: options.dialect, allowPlugins: options.allowPlugins };
  const project = {
    tree,
    disk,
    cwd,
    root: repository ?? config.folder,
    settings,
    dialects,
    scopeOf,
    filesRead,
    parser,
  };
  if (options.dialect !== undefined) expectKnownDialect(project, options.dialect, targets);
  return project;
}
