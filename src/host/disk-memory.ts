import type { FileTree, ReadProblem } from '../model/file-tree.js';
import { diskTree, stampOf } from './disk.js';

/** For a process that checks many times: a file is read again only when the disk says that it has changed. */
export class DiskMemory {
  private readonly files = new Map<string, { stamp: string; content: string | ReadProblem }>();

  /** The disk as it is now. Take a new tree for each run. */
  tree(): FileTree {
    const disk = diskTree();
    const read = (path: string): string | ReadProblem => {
      const stamp = stampOf(path);
      const known = this.files.get(path);
      if (known && known.stamp === stamp) return known.content;
      const content = disk.read(path);
      if (stamp) this.files.set(path, { stamp, content });
      else this.files.delete(path);
      return content;
    };
    return { ...disk, read };
  }
}
