// Next.js, SvelteKit and Nuxt, where a file's path is its route.
import { HTTP_METHODS } from '../../model/contract.js';
import type { CodeFile } from '../code-files.js';
import type { Framework } from '../program/program.js';
import { Closure, Scope, Text } from '../program/values.js';
import { withoutEnding } from '../syntax/languages.js';
import { methodsTestedBy } from './handlers.js';
import { type Methods, only, type Routing } from './routing.js';
import { PerApplication } from './settings.js';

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

export function fileRoutes(routing: Routing): Framework {
  const { modules } = routing.program;

  function exported(file: CodeFile): Methods | undefined {
    const module = modules.of(file);
    const served = HTTP_METHODS.filter((method) => module instanceof Scope && module.get(method));
    return served.length > 0 ? only(...served) : undefined;
  }

  function handled(file: CodeFile): Methods | undefined {
    const module = modules.of(file);
    const handler = module instanceof Scope ? (module.get('default') ?? module.get('module.exports')) : undefined;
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
      const scripts = modules.files;
      const basePaths = new PerApplication();
      for (const { path, text } of scripts) {
        const basePath = path.includes('/next.config.') && /\bbasePath\s*[:=]\s*['"`]([^'"`]*)/.exec(text)?.[1];
        if (basePath) basePaths.add(path, ['', basePath]);
      }
      for (const file of scripts) {
        const [paths = [], methods] = routeOf(file) ?? [];
        if (!methods) continue;
        const router = routing.router(true, new Text(basePaths.at(file.path)));
        routing.add(router, new Text(paths), methods, { file: file.path, line: 1 });
      }
    },
  };
}
