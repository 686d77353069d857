// Packs the VS Code extension, with the built command inside as its server. An argument names the file to write.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { thirdPartyNotices } from './third-party-notices.mjs';

const { createVSIX } = createRequire(resolve('editors/packer/package.json'))('@vscode/vsce');

const SOURCE = 'editors/vscode';
const UNPACKED = ['src', 'tsconfig.json'];
const NOT_FOR_THE_SERVER = ['library', 'mcp-sdk.js', 'config.schema.json'];

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { version, license } = readJson('package.json');
const packagePath = resolve(process.argv[2] ?? `tracelint-${version}.vsix`);
const stage = mkdtempSync(join(tmpdir(), 'tracelint-vsix-'));
const copy = (from, to, leftOut = []) =>
  cpSync(from, join(stage, to), { recursive: true, filter: (path) => !leftOut.includes(basename(path)) });

try {
  copy(SOURCE, '.', UNPACKED);
  copy('dist', 'server', NOT_FOR_THE_SERVER);
  copy('LICENSE', 'LICENSE');
  // The editor's Node would refuse this one's bytecode, and keeps its own.
  writeFileSync(join(stage, 'server/command.js.cache'), '');
  writeFileSync(join(stage, '.vscodeignore'), '');
  const manifest = { ...readJson(join(SOURCE, 'package.json')), version, license };
  writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest, null, 2));
  const { metafile } = await build({
    entryPoints: [join(SOURCE, 'src/extension.ts')],
    outfile: join(stage, 'extension.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    external: ['vscode'],
    minify: true,
    metafile: true,
    logLevel: 'warning',
  });
  // The server's own are in its folder.
  writeFileSync(join(stage, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices({ metafiles: [metafile] }));
  await createVSIX({ cwd: stage, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(stage, { recursive: true });
}
