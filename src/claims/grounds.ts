// What a claim is held against, and the ways in which an absent file may be harmless.
import type { Graph } from '../model/graph.js';
import { Lines } from '../model/lines.js';
import { baseName, folderOf, isWithin, joinPath, relativePath } from '../model/paths.js';
import type { FileClaim, HistoryGap } from './facts.js';
import type { NameIndex } from './name-index.js';
import type { ProjectFiles } from './project-files.js';

/** What history holds, as far as it goes. */
export interface Past {
  /** The files that are gone. */
  names: NameIndex;
  gap?: HistoryGap;
  /** A file's text in the first commit. */
  firstText(path: string): string | undefined;
}

export interface Grounds {
  files: ProjectFiles;
  /** The same folder on the disk, where a file may be that is not staged. */
  disk: ProjectFiles;
  sourceRoots: readonly string[];
  /** The source roots that lie outside the project. */
  outside: readonly ProjectFiles[];
  /** Runs git the first time. */
  past(): Past;
}

/** Tools name the files in these folders, so a plan cannot. */
const TOOL_NAMED = /(?:^|\/)(?:migrations?|migrate|drizzle|versions|generated|\.changeset)\//i;

const RECORDS_CHANGES = /(?:deviations?|implementation[-_]notes|as[-_]built)\.md$/i;

/** Answers questions about the paths that one workspace names. */
export class PathFinder {
  /** The folders that a written path may start from. */
  private readonly starts: string[];
  private notes?: ReadonlySet<string>;

  constructor(
    private readonly graph: Graph,
    private readonly grounds: Grounds,
  ) {
    const { projectRoot, root } = graph.workspace;
    const { top } = grounds.files;
    const starts = new Set([projectRoot, top, root, ...grounds.sourceRoots]);
    this.starts = [...starts].filter((folder) => isWithin(top, folder));
  }

  /** At its path, or under its name anywhere. */
  isPresent(claim: FileClaim): boolean {
    if (this.placeOf(claim)) return true;
    return [this.grounds.files, ...this.grounds.outside].some(
      (files) => files.names().named(baseName(claim.path)).length > 0,
    );
  }

  onceExisted({ path }: FileClaim): boolean {
    return this.grounds.past().names.named(baseName(path)).length > 0;
  }

  /** How many lines the one file that fits has. */
  linesOf(claim: FileClaim): number | undefined {
    const { files } = this.grounds;
    const exact = claim.path.includes('/') ? this.placeOf(claim) : undefined;
    const fitting = exact
      ? [exact]
      : files
          .names()
          .endingWith(claim.path)
          .map((path) => joinPath(files.top, path));
    const text = fitting.length === 1 ? files.read(fitting[0] as string) : undefined;
    return text === undefined ? undefined : new Lines(text.replace(/\r?\n$/, '')).count;
  }

  /** Whether an absent file may be another project's, have a near name, or be one that git does not hold. */
  isExplained({ path }: FileClaim, asksHistory: boolean): boolean {
    const { files, disk, outside, past } = this.grounds;
    const indexes = [files, ...outside].map((each) => each.names()).concat(asksHistory ? past().names : []);
    if (TOOL_NAMED.test(path) || !this.isRooted(path, indexes)) return true;
    if (indexes.some((index) => index.hasNear(path))) return true;
    const [below] = files.names().foldersEndingWith(folderOf(path));
    const places = [joinPath(this.starts[0] ?? files.top, path)];
    if (below) places.push(joinPath(files.top, `${below}/${baseName(path)}`));
    return places.some((place) => disk.presenceOf(place) !== 'absent' || files.mayBeUntracked(place, 'file'));
  }

  /** Whether something shows that the work went elsewhere: a file with nearly its words, or the feature's own notes. */
  isLikelyElsewhere({ path }: FileClaim): boolean {
    const { files } = this.grounds;
    const names = files.names();
    this.notes ??= new Set(
      names
        .inFolder(relativePath(files.top, this.graph.workspace.root))
        .flatMap((each) => (RECORDS_CHANGES.test(each) && files.read(joinPath(files.top, each))) || [])
        .flatMap((text) => text.match(/[\w-]+/g) ?? []),
    );
    return names.hasShorter(path) || names.hasSameWords(path) || this.notes.has(baseName(path).replace(/\..*/, ''));
  }

  /** Whether the claim stood as it does in the first commit, before which nothing is known. */
  isOlderThanHistory({ span }: FileClaim): boolean {
    const source = this.graph.files.get(span.file);
    const first = this.grounds.past().firstText(span.file);
    if (!source || first === undefined) return false;
    const line = source.lines.textOf(source.lines.lineAt(span.start)).trim();
    // A line with no box does not say whether its task is done, so then the whole file must be as it was.
    return /\[[xX]\]/.test(line) ? first.includes(line) : first.replace(/\r/g, '') === source.text.replace(/\r/g, '');
  }

  private placeOf({ path }: FileClaim): string | undefined {
    const places = this.starts.map((folder) => joinPath(folder, path));
    return places.find((place) => this.grounds.files.presenceOf(place) !== 'absent');
  }

  /** Whether the path starts in a folder that this project has had, and holds no placeholder. */
  private isRooted(path: string, indexes: readonly NameIndex[]): boolean {
    const folders = path.split('/').slice(0, -1);
    const [first] = folders;
    if (first === undefined) return true;
    const like = (tail: string): string[] => indexes.flatMap((index) => index.foldersEndingWith(tail));
    if (folders.some((name) => name.startsWith('[') && like(name).length === 0)) return false;
    const isAt = (start: string, folder: string): boolean =>
      like(folder).includes(relativePath(this.grounds.files.top, joinPath(start, folder)));
    const { projectRoot } = this.graph.workspace;
    if ([projectRoot, ...this.grounds.sourceRoots].some((start) => isAt(start, first))) return true;
    // Any repository has a src/, so from another start it takes more than the first folder.
    return folders.length > 1 ? like(folderOf(path)).length > 0 : this.starts.some((start) => isAt(start, first));
  }
}
