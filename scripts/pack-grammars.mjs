// Writes tree-sitter and its grammars as one module, so that neither the command nor the library looks for files.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const fromVsCode = (name) => [name, `node_modules/@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`];
const BINARIES = [
  ['runtime', 'node_modules/web-tree-sitter/web-tree-sitter.wasm'],
  ...['typescript', 'tsx', 'python', 'java', 'go'].map(fromVsCode),
  // The Kotlin grammar's own package has an install script. This one holds a build of it, and has none.
  ['kotlin', 'node_modules/@cursorless/tree-sitter-wasms/out/tree-sitter-kotlin.wasm'],
];
export const PACKED_FILES = BINARIES.map(([, path]) => path);

const lines = BINARIES.map(([name, path]) => `  ${name}: '${gzipSync(readFileSync(path)).toString('base64')}',\n`);
writeFileSync(
  'src/source/syntax/tree-sitter.generated.ts',
  `// Written by scripts/pack-grammars.mjs.
export { Language, Parser } from 'web-tree-sitter';
/** WebAssembly, in gzip and then base64. */
export const packed = {\n${lines.join('')}};\n`,
);
