import { rules } from '../../rules/index.generated.js';
import { defaultConfig, findConfig } from '../config/find.js';
import { dialectsOf } from '../dialects/index.js';
import { repositoryRootOf } from '../files/walk.js';
import { diskTree } from '../host/disk.js';
import { Parser } from '../markdown/parser.js';
import type { Dialect } from '../model/dialect.js';
import { UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import { LANGUAGES, type Language } from '../model/language.js';
import { absolutePath, ancestorsOf, isWithin } from '../model/paths.js';
import type { Project } from '../model/project.js';
import type { Config } from '../model/settings.js';
import { GRADES, type Grade } from '../model/workspace.js';

export interface ProjectOptions {
  cwd: string;
  /** As the user gave them. Configuration is looked for from the folder that holds them all. */
  paths?: readonly string[];
  config?: string;
  lang?: Language;
  grade?: Grade;
  phase?: number;
  dialect?: string;
  /** The disk by default. */
  tree?: FileTree;
  /** Stands for the disk, so that a watch sees every file that is read. */
  disk?: FileTree;
  /** Pass one to keep what it has parsed between runs. */
  parser?: Project['parser'];
}

export function expectOneOf<Value>(name: string, value: Value | undefined, valid: readonly Value[]): void {
  if (value !== undefined && !valid.includes(value)) {
    throw new UsageError(`unknown ${name} "${value}"; expected one of: ${valid.join(', ')}`);
  }
}

/** Absolute paths for those that the user gave; none means the working directory. */
export function targetsOf(cwd: string, paths: readonly string[] = []): string[] {
  return (paths.length > 0 ? paths : ['.']).map((path) => absolutePath(cwd, path));
}

function chooseDialects(config: Config, name: string | undefined): readonly Dialect[] {
  const dialects = dialectsOf(config);
  expectOneOf(
    'dialect',
    name,
    dialects.map((dialect) => dialect.name),
  );
  return name === undefined ? dialects : dialects.filter((dialect) => dialect.name === name);
}

export async function openProject(options: ProjectOptions): Promise<Project> {
  const { disk = diskTree(), tree = disk, parser = new Parser(), grade, phase } = options;
  expectOneOf('grade', grade, GRADES);
  expectOneOf('phase', phase, [1, 2, 3, 4, 5]);
  expectOneOf('language', options.lang, LANGUAGES);
  const cwd = absolutePath(options.cwd, '.');
  const targets = targetsOf(cwd, options.paths);
  const start = ancestorsOf(targets[0] ?? cwd).find((folder) => targets.every((path) => isWithin(folder, path))) ?? cwd;
  const configPath = options.config === undefined ? findConfig(tree, start) : absolutePath(cwd, options.config);
  const config = configPath
    ? (await import('../config/load.js')).loadConfig(tree, configPath, cwd, { rules, dialectsOf })
    : defaultConfig(cwd);
  return {
    tree,
    disk,
    cwd,
    // On the disk, because a tree read from git holds no .git.
    root: repositoryRootOf(disk, start) ?? config.folder,
    settings: { config, lang: options.lang ?? config.lang, grade, phase },
    dialects: chooseDialects(config, options.dialect),
    parser,
  };
}
