import { posix } from 'node:path';
import { mayBeInSample } from '../../markdown/open-fences.js';
import { cached, groupBy } from '../../model/collections.js';
import type { Document } from '../../model/document.js';
import type { Graph } from '../../model/graph.js';
import { absolutePath, baseName, isWithin, joinPath, parentOf, relativePath } from '../../model/paths.js';
import type { Project } from '../../model/project.js';
import { citedFiles, spentDocuments } from '../../roles/sources.js';
import type { DeadLink, DeadTarget } from '../facts.js';
import type { ProjectFiles } from '../project-files.js';
import { pathOf, pathsIn } from '../written-paths.js';
import { Anchors } from './anchors.js';
import { linksIn, type WrittenLink } from './written-links.js';

/** `cause` is equal for links that lead to the same absent thing. */
type LinkFault = DeadLink & Pick<DeadTarget, 'lacks'> & { cause: string };

const MARKDOWN = /\.(?:md|markdown)$/i;
const ON_A_DISK = /^\/(?:home|Users|root|mnt|workspaces?)\//;
/** A plan, and the report of what was done, quote the links of the documents that are to be written. */
const DICTATES = /\/\.planning\/.*(?:PLAN|VERIFICATION|SUMMARY)\.md$/;
const OPEN_QUOTATION = / ["“]\w[^"”\n]*$/;
const STILL_TO_COME = /^\) ?[-–—(（] ?(?:待|TBD|TODO|to be |coming soon|planned|not yet|pending|future)/i;
const AGENT_MEMORY = /^\/memories\//;
/** Any folder may have a file of such a name. */
const COMMON_NAME = /^(?:readme|index|main|mod|__init__|page|route|types|package)\./i;

function encoded(path: string): string {
  return path.replace(/[\s()<>#?%"']/g, (mark) =>
    mark < '\x80' ? `%${mark.charCodeAt(0).toString(16).toUpperCase()}` : mark,
  );
}

/** It is text for another document to hold, or says itself that its file is still to come. */
function isDictated({ path, pathSpan: { file, start, end } }: WrittenLink, { files }: Graph): boolean {
  const source = files.get(file);
  const text = source?.text ?? '';
  const isInSample = source !== undefined && mayBeInSample(source, start);
  const isQuoted = OPEN_QUOTATION.test(text.slice(Math.max(0, start - 120), start));
  return (
    (DICTATES.test(file) && !path.startsWith('.')) ||
    isQuoted ||
    isInSample ||
    STILL_TO_COME.test(text.slice(end, end + 40))
  );
}

/** Follows the links of one project's documents. */
export class LinkChecker {
  private readonly anchors = new Map<string, { anchors?: Anchors }>();
  private readonly homes = new Map<string, string[]>();
  private readonly planned = new Map<Graph, Set<string>>();
  private readonly ownNames = new Map<Graph, Set<string>>();

  constructor(
    private readonly files: ProjectFiles,
    private readonly project: Project,
  ) {}

  deadTargetsOf(graph: Graph, documents: readonly Document[]): DeadTarget[] {
    const faults = documents.flatMap((document) =>
      linksIn(document).flatMap((link) => this.faultOf(link, graph) ?? []),
    );
    for (const { text, isSpent, ...span } of graph.workspace.facts.get(citedFiles) ?? [])
      if (this.isNowhere(text, graph))
        faults.push({ lacks: 'file', cause: baseName(text), target: text, span, isHarmless: isSpent });
    return [...groupBy(faults, ({ cause }) => cause).values()].map((links) => ({
      lacks: (links[0] as LinkFault).lacks,
      links,
    }));
  }

  private isNowhere(path: string, { workspace }: Graph): boolean {
    const { files } = this;
    const target = absolutePath(workspace.projectRoot, path);
    if (files.presenceOf(target) !== 'absent' || files.mayBeUntracked(target, 'file')) return false;
    const name = baseName(path);
    // A long document is often split into a folder of its name.
    const isSplit = files.names().foldersEndingWith(name.replace(MARKDOWN, '')).length > 0;
    return !isSplit && files.names().namedInAnyCase(name).length === 0;
  }

  private faultOf(link: WrittenLink, graph: Graph): LinkFault | undefined {
    const { path, pathSpan, anchor, anchorSpan } = link;
    const folder = parentOf(pathSpan.file);
    const target =
      path === '' ? pathSpan.file : absolutePath(path.startsWith('/') ? this.files.top : folder, `./${path}`);
    if (this.files.presenceOf(target) !== 'absent') {
      const anchors = anchor && MARKDOWN.test(target) ? this.anchorsOf(target) : undefined;
      if (!anchors || anchors.has(anchor)) return undefined;
      const cause = `${target}#${anchor}`;
      return {
        lacks: 'anchor',
        cause,
        target: `${path}#${anchor}`,
        span: anchorSpan,
        replacement: anchors.meantBy(anchor),
      };
    }
    if (this.isExcused(path, target, graph) || this.isFoundByAgent(link, graph)) return undefined;
    const meant = this.fileMeant(link, target, graph);
    const relative = meant && posix.relative(folder, meant);
    const replacement =
      relative && encoded(path.startsWith('./') && !relative.startsWith('../') ? `./${relative}` : relative);
    // Links from the top of one disk are one habit, and one fix mends them all.
    const cause = meant && ON_A_DISK.test(path) ? 'disk' : (meant ?? target);
    const isHistory = !MARKDOWN.test(path) && graph.workspace.facts.get(spentDocuments)?.has(pathSpan.file);
    const isHarmless =
      (!graph.gated && isDictated(link, graph)) ||
      (!meant && (isHistory || AGENT_MEMORY.test(path) || this.isPlanned(path, graph)));
    const isMisplaced = meant !== undefined && baseName(meant) === baseName(path);
    return { lacks: 'file', cause, target: path, span: pathSpan, replacement, isHarmless, isMisplaced };
  }

  /** Whether an open task names the file, other than in a link. */
  private isPlanned(path: string, graph: Graph): boolean {
    const planned = cached(this.planned, graph, () => {
      const open = graph.withRole('task').filter(({ done }) => done === false);
      const texts = open.map(({ block }) => graph.textAt(block).replace(/\]\([^()\n]*\)/g, ''));
      return new Set(texts.flatMap((text) => pathsIn(text).map((each) => each.path)));
    });
    const tail = path.replace(/^(?:\.{0,2}\/)+/, '');
    return tail.includes('/') && !MARKDOWN.test(tail) && planned.has(tail);
  }

  private anchorsOf(path: string): Anchors | undefined {
    return cached(this.anchors, path, () => {
      const text = this.files.read(path);
      const document = text === undefined ? undefined : this.project.parser.parse(path, text);
      return { anchors: document && !document.problem ? new Anchors(document) : undefined };
    }).anchors;
  }

  /** A prompt is read by an agent that stands at the top of the project. One from a kit names that kit's folders. */
  private isFoundByAgent({ path, pathSpan }: WrittenLink, { workspace }: Graph): boolean {
    const isPrompt = pathSpan.file.includes('/.claude/agents/');
    const isThere = (each: string): boolean =>
      this.files.presenceOf(absolutePath(workspace.projectRoot, `./${each}`)) !== 'absent';
    const kit = /^(?:\.\/)?(\.\w[\w-]*)\//.exec(path)?.[1];
    return isPrompt && (isThere(path) || (kit !== undefined && !isThere(kit)));
  }

  private isExcused(path: string, target: string, { workspace }: Graph): boolean {
    const { root, notes } = workspace;
    // doc/missing reports these, and the tasks are written last.
    if (target === joinPath(root, 'tasks.md')) return true;
    if (notes.missing.some(({ name }) => typeof name === 'string' && joinPath(root, name) === target)) return true;
    // From the top, what is no source file or document is a page or an image of the product.
    if (path.startsWith('/') && !pathOf(baseName(path))) return true;
    // Sites made from Markdown name a page without its ending, or as HTML.
    if (this.files.presenceOf(`${target.replace(/\.html$/, '')}.md`) === 'file') return true;
    // A workspace that git ignores is still whole on this machine.
    if (isWithin(root, target) && this.files.mayBeUntracked(root, 'folder')) return false;
    return this.files.mayBeUntracked(target, /\.\w+$/.test(baseName(target)) ? 'file' : 'folder');
  }

  /** The roots of the workspaces that a file belongs to. */
  private homesOf(file: string): string[] {
    const { dialects, tree } = this.project;
    return cached(this.homes, file, () => dialects.flatMap((dialect) => dialect.rootOf(file, tree) ?? []));
  }

  /** The one file that a dead link must have meant. */
  private fileMeant({ path, pathSpan }: WrittenLink, target: string, graph: Graph): string | undefined {
    const { files } = this;
    const { root, projectRoot } = graph.workspace;
    const tail = posix.normalize(path.replaceAll('\\', '/')).replace(/^(?:\.{0,2}\/)+|\/$/g, '');
    const endsIn = (long: string, short: string): boolean =>
      `/${long}`.toLowerCase().endsWith(`/${short.toLowerCase()}`);
    // Every feature has a plan.md, so another workspace's file fits only a link that names that workspace.
    const isOthers = (file: string): boolean =>
      this.homesOf(file).some((home) => !isWithin(home, root) && !tail.split('/').includes(baseName(home)));
    const named = files
      .names()
      .namedInAnyCase(baseName(tail))
      .map((each) => joinPath(files.top, each))
      .filter((each) => !isOthers(each));
    const ending = named.filter((each) => endsIn(each, tail));
    const ownNames = cached(this.ownNames, graph, () => new Set([...graph.files.keys()].map(baseName)));
    const readings = [
      named.filter((each) => each.toLowerCase() === target.toLowerCase()),
      // It starts from the wrong folder.
      ending.filter((each) => isWithin(root, each)),
      tail.includes('/') ? [joinPath(projectRoot, tail)].filter((each) => files.presenceOf(each) !== 'absent') : [],
      ending,
      // It starts from the top of somebody's disk.
      named.filter((each) => parentOf(each) !== files.top && endsIn(tail, relativePath(files.top, each))),
      // The file has moved.
      ownNames.has(baseName(tail)) || COMMON_NAME.test(baseName(tail)) ? [] : named,
    ];
    const [meant, rival] = readings.find(({ length }) => length > 0) ?? [];
    return meant && !rival && meant !== pathSpan.file && files.presenceOf(meant) !== 'beyond' ? meant : undefined;
  }
}
