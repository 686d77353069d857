// Bundles the command and the library into dist/. `--no-types` skips the declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import './generate.mjs';
import { writeDeclarations } from './declarations.mjs';
import { PACKED_FILES } from './pack-grammars.mjs';
import { quickStart } from './quick-start.mjs';
import { thirdPartyNotices } from './third-party-notices.mjs';

const node = (args, stdout) => execFileSync(process.execPath, args, { stdio: ['ignore', stdout, 'inherit'] });
const PUBLIC_MODULES = ['index', 'testing'];
const metafiles = [];

async function bundle(options) {
  const common = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning', metafile: true };
  metafiles.push((await build({ ...common, ...options })).metafile);
}

// The language server's library is a file of its own, so that no other command reads it.
const LSP_LIBRARY = 'vscode-languageserver';
const lspLibraryApart = {
  name: LSP_LIBRARY,
  setup: (bundler) =>
    bundler.onResolve({ filter: /^vscode-languageserver(\/node)?$/ }, () => ({
      path: `./${LSP_LIBRARY}.js`,
      external: true,
    })),
};

// So is the MCP SDK.
const mcpSdkApart = {
  name: 'mcp-sdk',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^@modelcontextprotocol\// }, () => ({ path: './mcp-sdk.js', external: true })),
};

function buildMcpSdk() {
  const contents = `export { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
    export { serveStdio } from '@modelcontextprotocol/server/stdio';`;
  const stdin = { contents, resolveDir: '.' };
  return bundle({ stdin, outfile: 'dist/mcp-sdk.js', format: 'cjs', minifyWhitespace: true });
}

// So are tree-sitter and its grammars, which the command and the library share.
const treeSitterAt = (path) => ({
  name: 'tree-sitter',
  setup: (bundler) => bundler.onResolve({ filter: /tree-sitter\.generated\.js$/ }, () => ({ path, external: true })),
});

// And so is the schema compiler, which only a plugin's options need.
const schemaCompilerAt = (path) => ({
  name: 'options-schema',
  setup: (bundler) => bundler.onResolve({ filter: /options-schema\.js$/ }, () => ({ path, external: true })),
});

function buildSchemaCompiler() {
  return bundle({
    entryPoints: ['src/house/options-schema.ts'],
    outdir: 'dist',
    format: 'cjs',
    minifyWhitespace: true,
  });
}

function buildTreeSitter() {
  return bundle({
    entryPoints: { 'tree-sitter': 'src/source/syntax/tree-sitter.generated.ts' },
    outdir: 'dist',
    format: 'cjs',
    minifyWhitespace: true,
    // Its ES module needs import.meta.
    alias: { 'web-tree-sitter': createRequire(import.meta.url).resolve('web-tree-sitter') },
  });
}

async function buildCommand() {
  await bundle({ entryPoints: { [LSP_LIBRARY]: `${LSP_LIBRARY}/node` }, outdir: 'dist', format: 'cjs' });
  await bundle({
    entryPoints: ['src/cli/bin.ts'],
    outfile: 'dist/command.js',
    format: 'cjs',
    plugins: [
      lspLibraryApart,
      mcpSdkApart,
      treeSitterAt('./tree-sitter.js'),
      schemaCompilerAt('./options-schema.js'),
      quickStart,
    ],
    // Short names make the source and its bytecode quicker to load. The library keeps its names, for stack traces.
    minify: true,
    supported: { 'dynamic-import': false },
    // The launcher runs it as a script, which has no require() of its own.
    banner: { js: '(function (require) {' },
    footer: { js: '})' },
  });
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  copyFileSync('src/cli/launch.cjs', 'dist/cli.js');
  chmodSync('dist/cli.js', 0o755);
  node(['scripts/store-bytecode.mjs', 'fixtures'], 'ignore');
}

async function buildLibrary() {
  await bundle({
    entryPoints: PUBLIC_MODULES.map((name) => `src/${name}.ts`),
    splitting: true,
    outdir: 'dist/library',
    format: 'esm',
    plugins: [treeSitterAt('../tree-sitter.js'), schemaCompilerAt('../options-schema.js')],
    // The bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: "import { createRequire as createRequire_ } from 'node:module'; const require = createRequire_(import.meta.url);",
    },
  });
  writeFileSync('dist/library/package.json', '{ "type": "module" }\n');
  if (!process.argv.includes('--no-types')) writeDeclarations(PUBLIC_MODULES, 'dist/library/types');
}

rmSync('dist', { recursive: true, force: true });
await buildTreeSitter();
await Promise.all([buildCommand(), buildMcpSdk(), buildLibrary(), buildSchemaCompiler()]);
copyFileSync('src/config/config.schema.json', 'dist/config.schema.json');
// The MCP SDK comes with ajv-formats bundled in, where esbuild cannot see it.
const copied = [...PACKED_FILES, 'node_modules/ajv-formats'];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices({ metafiles, copied }));
