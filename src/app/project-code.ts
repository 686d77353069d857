import { diskTree } from '../host/disk.js';
import { sourceFileOf } from '../markdown/parser.js';
import { UsageError } from '../model/errors.js';
import type { Graph } from '../model/graph.js';
import type { FileTree } from '../model/file-tree.js';
import { isWithin, joinPath, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { CodeFiles } from '../source/code-files.js';

/** The code of one run, shared by all its workspaces and by both routes and evidence. */
export class ProjectCode {
  readonly files: CodeFiles;
  /** Holds what git's index does not: other repositories, and test results. */
  readonly disk: FileTree;

  constructor(readonly project: Project) {
    const { tree, root, cwd, settings } = project;
    const [disk, repository] = [diskTree(), joinPath(root, '.git')];
    // A tree read from git holds no .git. Any other is the disk already, and may be watched.
    this.disk = tree.kindOf(repository) === disk.kindOf(repository) ? tree : disk;
    const absent = settings.config.sourceRoots.find(
      (each) => ![tree, this.disk].some((any) => any.kindOf(each) === 'folder'),
    );
    if (absent) throw new UsageError(`sourceRoots names ${relativePath(cwd, absent)}, which is not a folder`);
    const isOwn = (folder: string): boolean => isWithin(root, folder) && tree.kindOf(folder) === 'folder';
    this.files = new CodeFiles((folder) => (isOwn(folder) ? tree : this.disk), settings.config.isIgnored);
  }

  rootsOf({ workspace }: Graph): readonly string[] {
    const { root, settings } = this.project;
    if (settings.config.sourceRoots.length > 0) return settings.config.sourceRoots;
    const own = [workspace.projectRoot];
    // A folder of documents, such as docs/loans/, is about the project around it.
    const isDocuments = workspace.projectRoot === workspace.root && this.files.under(own).length === 0;
    return isDocuments && isWithin(root, workspace.root) ? [root] : own;
  }

  readonly showPlace = ({ file, line }: { file: string; line?: number }): string =>
    relativePath(this.project.cwd, file) + (line === undefined ? '' : `:${line}`);

  readonly hideSecrets = (text: string): string => sourceFileOf('', text).text;
}
