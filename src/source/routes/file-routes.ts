// Next.js, SvelteKit and Nuxt, where a file's path is its route.

import { HTTP_METHODS } from '../../roles/contract.js';
import type { CodeFile } from '../code-files.js';
import { EXPORTS } from '../program/modules.js';
import type { Framework } from '../program/program.js';
import { Closure, CodeScope, Text } from '../program/values.js';
import { withoutEnding } from '../syntax/languages.js';
import { withoutComments } from '../syntax/roles.js';
import { methodsTestedBy } from './handlers.js';
import { ANY_METHOD, type Methods, only, type Routing } from './routing.js';
import { PerApplication } from './settings.js';

/** A rewrite to one of the application's own paths. One to another server says nothing of what that serves. */
const OWN_REWRITE = /\bsource:\s*['"`]([^'"`]{1,300})['"`],\s*destination:\s*['"`]\//g;

/** What follows each folder of this name in a path, since any of them may be the top one. */
function under(folder: string, path: string): string[] {
  const parts = path.split('/');
  const isShown = (part: string): boolean => !/^\(.*\)$|^@/.test(part);
  return parts.flatMap((part, index) =>
    part === folder
      ? [
          parts
            .slice(index + 1)
            .filter(isShown)
            .join('/'),
        ]
      : [],
  );
}

/** Declared without `export`, and never named again. */
function isKeptPrivate(file: CodeFile, name: string): boolean {
  const declared = new RegExp(String.raw`(\bexport\s+)?(?:async\s+)?\b(?:function|const)\s+${name}\b`);
  const isUnexported = (code: string): boolean => {
    const match = declared.exec(code);
    return match !== null && match[1] === undefined;
  };
  if (!isUnexported(file.text)) return false;
  const code = withoutComments(file);
  return isUnexported(code) && code.match(new RegExp(String.raw`(?<!['"])\b${name}\b`, 'g'))?.length === 1;
}

export function fileRoutes(routing: Routing): Framework {
  const { modules } = routing.program;

  function exported(file: CodeFile): Methods | undefined {
    const module = modules.of(file);
    if (!(module instanceof CodeScope)) return undefined;
    const served = HTTP_METHODS.filter((method) => module.get(method) && !isKeptPrivate(file, method));
    // `export *` from a package may bring any method.
    if (module.hasUnseenBase()) return { served, only: false };
    return served.length > 0 ? only(...served) : undefined;
  }

  function handled(file: CodeFile): Methods | undefined {
    const module = modules.of(file);
    const handler = module instanceof CodeScope ? (module.get('default') ?? module.get(EXPORTS)) : undefined;
    return handler ? methodsTestedBy(handler instanceof Closure ? handler : undefined) : exported(file);
  }

  function routeOf(file: CodeFile): [paths: string[], methods: Methods | undefined] | undefined {
    const path = withoutEnding(file.path);
    const bare = path.replace(/\/(?:route|\+server|index)$/, '');
    if (path.endsWith('/route') && path.includes('/app/')) return [under('app', bare), exported(file)];
    if (path.endsWith('/+server')) return [under('routes', bare), exported(file)];
    if (path.includes('/pages/api/')) return [under('pages', bare), handled(file)];
    if (!/\/server\/(?:api|routes)\//.test(path) || !/[eE]ventHandler\b/.test(file.text)) return undefined;
    const [, name = path, method] = /^(.*)\.(get|post|put|patch|delete)$/.exec(path) ?? [];
    const paths = under('server', name.replace(/\/index$/, '')).map((each) => each.replace(/^routes\b/, ''));
    return [paths, method ? only(method) : handled(file)];
  }

  return {
    finish() {
      const basePaths = new PerApplication();
      for (const { path, text } of modules.files) {
        const basePath = path.includes('/next.config.') && /\bbasePath\s*[:=]\s*['"`]([^'"`]*)/.exec(text)?.[1];
        if (basePath) basePaths.add(path, ['', basePath]);
        if (!path.includes('/next.config.') || !text.includes('rewrites')) continue;
        for (const [, source = ''] of text.matchAll(OWN_REWRITE))
          routing.add(routing.router(true), new Text([source]), ANY_METHOD, { file: path, line: 1 });
      }
      for (const file of modules.files) {
        const [paths = [], methods] = routeOf(file) ?? [];
        if (!methods) continue;
        const router = routing.router(true, new Text(basePaths.at(file.path)));
        routing.add(router, new Text(paths), methods, { file: file.path, line: 1 });
      }
    },
  };
}
