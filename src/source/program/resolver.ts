import { append, cached } from '../../model/collections.js';
import { absolutePath, parentOf } from '../../model/paths.js';
import { anyOf } from '../any-of.js';
import { nearestTo } from '../best-fit.js';
import type { CodeFile } from '../code-files.js';
import { type CodeLanguage, withoutEnding } from '../syntax/languages.js';

/** Imports are matched by their last few parts. */
const PARTS_MATCHED = 4;
const WELL_KNOWN = anyOf([
  /^(?:net\/http|github\.com\/(?:gin-gonic|labstack|go-chi|gorilla|gofiber)\/)/,
  /^@(?:nestjs|koa|fastify|hono)\//,
  /^(?:flask|fastapi|django|rest_framework|starlette|ninja|os)(?:\.|$)/,
  /^(?:java|jakarta|javax|org\.springframework)(?:\.|$)/,
]);

/** The path that imports know a file by. Go knows only its folder. */
export function modulePathOf({ path, language }: CodeFile): string {
  return language === 'go' ? parentOf(path) : withoutEnding(path).replace(/\/(?:index|__init__)$/, '');
}

/** Finds what an import names without reading any build configuration: by the end of its path, nearest first. */
export class Resolver {
  private readonly files = new Map<string, CodeFile[]>();
  private readonly known = new Set<string>();
  private readonly byEnding = new Map<string, string[]>();
  private readonly answers = new Map<string, string | null>();

  constructor(files: readonly CodeFile[]) {
    for (const file of files) {
      const path = modulePathOf(file);
      append(this.files, `${file.language}:${path}`, file);
      // A Python package needs no file of its own.
      for (const each of file.language === 'python' ? [path, parentOf(path)] : [path]) {
        if (this.known.has(`${file.language}:${each}`)) continue;
        this.known.add(`${file.language}:${each}`);
        const parts = each.split('/');
        for (let count = 1; count <= Math.min(PARTS_MATCHED, parts.length); count++)
          append(this.byEnding, `${file.language}:${parts.slice(-count).join('/')}`, each);
      }
    }
  }

  knows(language: CodeLanguage, modulePath: string): boolean {
    return this.known.has(`${language}:${modulePath}`);
  }

  filesAt(language: CodeLanguage, modulePath: string): readonly CodeFile[] {
    return this.files.get(`${language}:${modulePath}`) ?? [];
  }

  /** The module's path, or undefined for a package from outside. */
  resolve(from: CodeFile, written: string): string | undefined {
    const key = `${from.language}:${parentOf(from.path)}:${written}`;
    return cached(this.answers, key, () => this.search(from, written) ?? null) ?? undefined;
  }

  private search({ path, language }: CodeFile, written: string): string | undefined {
    if (WELL_KNOWN.test(written)) return undefined;
    const asScript = (name: string): string => withoutEnding(name).replace(/\/index$/, '');
    if (written.startsWith('.')) {
      const dots = /^\.+/.exec(written)?.[0].length ?? 1;
      const relative =
        language === 'python' ? '../'.repeat(dots - 1) + written.slice(dots).replaceAll('.', '/') : written;
      const target = absolutePath(parentOf(path), relative);
      if (language === 'python') return target;
      return [target, asScript(target)].find((each) => this.filesAt(language, each).length > 0);
    }
    const parts = language === 'js' ? asScript(written).split('/') : written.split(language === 'go' ? '/' : '.');
    if (parts.length === 1 && (language === 'go' || (language === 'js' && !/^[@#~]/.test(written)))) return undefined;
    if (language === 'js') parts[0] = (parts[0] as string).replace(/^[@#~$]/, '');
    // An alias stands for a script's first part, and a module's name for several of Go's.
    const fewest =
      language === 'go' ? 1 : Math.min(PARTS_MATCHED, Math.max(1, parts.length - (language === 'js' ? 1 : 0)));
    for (let count = Math.min(PARTS_MATCHED, parts.length); count >= fewest; count--) {
      const candidates = this.byEnding.get(`${language}:${parts.slice(-count).join('/')}`);
      if (candidates) return nearestTo(path, candidates, (each) => `${each}/`).sort((a, b) => a.length - b.length)[0];
    }
    return undefined;
  }
}
