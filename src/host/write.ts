import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../model/errors.js';
import type { Language } from '../model/language.js';
import { parentOf } from '../model/paths.js';
import { decode } from './disk.js';
import { holdInterruptions } from './interruptions.js';

const BOM = Buffer.from('\ufeff');

function causeOf(error: unknown, language: Language): string {
  if (error instanceof UsageError) return error.messageIn(language);
  return (error as NodeJS.ErrnoException).code ?? (error as Error).message;
}

/** A file's next content, written in full beside it, so that one rename puts it in place. */
class Draft {
  private readonly target: string;
  private readonly path: string;

  constructor(file: string, content: string | Uint8Array) {
    holdInterruptions();
    const stats = statSync(file, { throwIfNoEntry: false });
    // A symbolic link stays one.
    this.target = stats ? realpathSync(file) : file;
    this.path = join(dirname(this.target), `.tracelint-${randomUUID()}.tmp`);
    try {
      writeFileSync(this.path, content, { mode: stats?.mode, flush: true });
      // Only root can give a file away, and under root, as in a container, it must go back to its owner.
      if (stats && process.getuid?.() === 0) chownSync(this.path, stats.uid, stats.gid);
      if (stats) chmodSync(this.path, stats.mode);
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  commit(): void {
    try {
      renameSync(this.path, this.target);
    } finally {
      this.discard();
    }
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }
}

/** Writes a whole file or nothing, and makes its folder. */
export function writeOutput(path: string, text: string): void {
  try {
    mkdirSync(parentOf(path), { recursive: true });
    // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else new Draft(path, text).commit();
  } catch (error) {
    throw new UsageError({
      en: `cannot write ${path} (${causeOf(error, 'en')})`,
      zh: `无法写入 ${path}（${causeOf(error, 'zh')}）`,
    });
  }
}

/** Both texts are as a `FileTree` gives them, without a byte order mark. */
export interface Rewrite {
  before: string;
  after: string;
}

function draftOf(path: string, { before, after }: Rewrite): { draft: Draft; bytes: Buffer } {
  accessSync(path, constants.W_OK);
  const bytes = readFileSync(path);
  if (decode(bytes) !== before)
    throw new UsageError({ en: 'it has changed since it was read', zh: '它在读取之后被改动过' });
  const mark = bytes.subarray(0, BOM.length).equals(BOM) ? '\ufeff' : '';
  return { draft: new Draft(path, mark + after), bytes };
}

/** Changes users' files, then moves some: all of that or none. Each keeps its byte order mark and its mode. */
export function rewriteFiles(
  rewrites: ReadonlyMap<string, Rewrite>,
  moves: ReadonlyMap<string, string> = new Map(),
): void {
  const drafts = new Map<string, ReturnType<typeof draftOf>>();
  const undo: (() => void)[] = [];
  let current = '';
  holdInterruptions();
  try {
    for (const [path, rewrite] of rewrites) {
      current = path;
      drafts.set(path, draftOf(path, rewrite));
    }
    for (const [path, { draft, bytes }] of drafts) {
      current = path;
      draft.commit();
      undo.push(() => new Draft(path, bytes).commit());
    }
    for (const [from, to] of moves) {
      current = to;
      if (existsSync(to)) throw new UsageError({ en: 'it exists', zh: '它已存在' });
      renameSync(from, to);
      undo.push(() => renameSync(to, from));
    }
  } catch (error) {
    for (const { draft } of drafts.values()) draft.discard();
    const outcome = takeBack(undo)
      ? { en: 'no file was changed', zh: '没有文件被改动' }
      : { en: 'every file is whole, but some are already changed', zh: '每个文件都完整，但有些已被改动' };
    throw new UsageError({
      en: `cannot write ${current} (${causeOf(error, 'en')}); ${outcome.en}`,
      zh: `无法写入 ${current}（${causeOf(error, 'zh')}）；${outcome.zh}`,
    });
  }
}

function takeBack(undo: readonly (() => void)[]): boolean {
  try {
    for (const step of undo.toReversed()) step();
    return true;
  } catch {
    return false;
  }
}
