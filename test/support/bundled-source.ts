// Vitest would transform each of the source's hundreds of files, send it to each worker, and call a getter at every use
// of an import. So each run bundles the source afresh, and Node loads that.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';

const SOURCE = /^(?:\.\.\/)+(?:src|rules)\/.*\.js$/;
const IMPORT = /(?<= from ')[^']+/g;

function importedByTests(root) {
  const files = readdirSync(join(root, 'test'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(root, 'test', name));
  const importsOf = (file) =>
    (readFileSync(file, 'utf8').match(IMPORT) ?? [])
      .filter((path) => SOURCE.test(path))
      .map((path) => resolve(dirname(file), path));
  return new Set(files.flatMap(importsOf));
}

/** Gives the folder that holds the bundles until this process ends. Vitest leaves what is in node_modules to Node. */
async function bundle(root) {
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const outdir = mkdtempSync(join(cache, 'source-'));
  process.on('exit', () => rmSync(outdir, { recursive: true }));
  await build({
    entryPoints: [...importedByTests(root)],
    outbase: root,
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'warning',
    banner: {
      js: "import { createRequire as createRequire_ } from 'node:module'; const require = createRequire_(import.meta.url);",
    },
  });
  return outdir;
}

/** A Vite plugin. In watch mode it does nothing, since Vitest must then see which test imports which file. */
export function bundledSource(root) {
  let isWatching = false;
  let folder = null;
  return {
    name: 'bundled-source',
    enforce: 'pre',
    configureVitest({ vitest }) {
      isWatching = vitest.config.watch;
    },
    async resolveId(path, importer) {
      if (isWatching || !SOURCE.test(path)) return undefined;
      folder ??= bundle(root);
      return join(await folder, relative(root, resolve(dirname(importer), path))).replace(/\.js$/, '.mjs');
    },
  };
}
