import { steadyTree } from '../app/changed-tree.js';
import { openProject } from '../app/open-project.js';
import { overlayTree } from '../files/memory-tree.js';
import { DiskMemory } from '../host/disk-memory.js';
import { Parser } from '../markdown/parser.js';
import type { FileTree } from '../model/file-tree.js';
import { LIMITS } from '../model/limits.js';
import type { Project } from '../model/project.js';
import type { ServerOptions } from './options.js';
import { type Change, Reads } from './reads.js';

/** A project as it was at one moment, with what has been read of it since. */
export interface Opened {
  project: Project;
  options: ServerOptions;
  reads: Reads;
}

/** The editor's buffers in front of the disk, and what has been parsed of both. */
export class EditorFiles {
  private readonly texts = new Map<string, string>();
  readonly buffers: ReadonlyMap<string, string> = this.texts;
  private readonly disk = new DiskMemory();
  private readonly parser = new Parser();

  /** Without a text, the file was closed. */
  setBuffer(path: string, text?: string): Change {
    const before = this.texts.get(path);
    // A space in place of a byte order mark keeps the editor's columns.
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text.replace(/^\ufeff/, ' '));
    if (text !== undefined && before !== undefined) return 'typed';
    return this.disk.tree().read(path) === (text ?? before) ? 'shown' : 'cameOrWent';
  }

  areSaved(): boolean {
    const disk = this.disk.tree();
    return [...this.texts].every(([path, text]) => disk.read(path) === text);
  }

  async open(options: ServerOptions, path: string): Promise<Opened> {
    const [reads, disk] = [new Reads(), this.disk.tree()];
    const buffered = overlayTree(disk, new Map(this.texts));
    const read: FileTree['read'] = (file) => {
      const content = buffered.read(file);
      const isTooLong = typeof content === 'string' && content.length > LIMITS.fileBytes;
      return isTooLong ? { cause: 'limit', limit: 'fileBytes' } : content;
    };
    const trees = { tree: reads.noting(steadyTree({ ...buffered, read })), disk: reads.noting(disk) };
    return { project: await openProject({ ...options, ...trees, paths: [path], parser: this.parser }), options, reads };
  }
}
