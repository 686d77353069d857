import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { thirdPartyNotices } from '../../scripts/third-party-notices.mjs';
import { project, REPOSITORY } from '../support/project.js';

function installed(folder, files, version = '1.0.0') {
  const name = folder.split('/node_modules/').at(-1);
  const all = { 'package.json': JSON.stringify({ name, version }), 'index.js': `export default '${name}';`, ...files };
  return Object.fromEntries(Object.entries(all).map(([file, text]) => [`node_modules/${folder}/${file}`, text]));
}

async function noticesOf(files, copied = []) {
  const { root } = project(files);
  const options = { absWorkingDir: root, entryPoints: ['main.js'], bundle: true, metafile: true, write: false };
  const text = thirdPartyNotices({ metafiles: [(await build(options)).metafile], copied, root });
  return text.split(/\n*={80}\n/).slice(1);
}

test('each package that is bundled or copied has its own words, and one that was left out has none', async () => {
  const files = {
    'main.js': "import a from '@scope/outer'; import b from 'inner'; import c from 'unused'; console.log(a, b);",
    ...installed('@scope/outer', {
      'index.js': "import inner from 'inner'; export default [inner];",
      'LICENSE-APACHE': 'Either these terms',
      'LICENSE-MIT': 'Or these',
      NOTICE: 'With thanks',
    }),
    ...installed('@scope/outer/node_modules/inner', { 'licence.md': 'Newer\r\nterms\r\n' }, '2.0.0'),
    ...installed('inner', { license: 'Older terms' }),
    ...installed('unused', {}),
    ...installed('grammar', { COPYING: 'Terms of the grammar' }),
  };
  expect(await noticesOf(files, ['node_modules/grammar/out/one.wasm', 'node_modules/grammar/out/two.wasm'])).toEqual([
    '@scope/outer 1.0.0\n\nEither these terms\n\nOr these\n\nWith thanks',
    'grammar 1.0.0\n\nTerms of the grammar',
    'inner 1.0.0\n\nOlder terms',
    'inner 2.0.0\n\nNewer\nterms\n',
  ]);
});

test.each([{}, { LICENSE: '\n' }, { NOTICE: 'With thanks' }])('a package with only %j is refused', async (files) => {
  const notices = noticesOf({ 'main.js': "import a from 'bare'; console.log(a);", ...installed('bare', files) });
  await expect(notices).rejects.toThrow(/^bare 1\.0\.0 cannot be shipped: .* has no licence file$/);
});

test.each([
  ['commander', 'LICENSE'],
  ['remark-parse', 'license'],
  ['ajv', 'LICENSE'],
  ['vscode-languageserver', 'License.txt'],
  ['@modelcontextprotocol/server', 'LICENSE'],
  ['web-tree-sitter', 'LICENSE'],
  ['@vscode/tree-sitter-wasm', 'LICENSE'],
  ['@cursorless/tree-sitter-wasms', 'LICENSE'],
])('the build ships the licence of %s', (name, file) => {
  const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8').replaceAll('\r\n', '\n');
  const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
  expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(
    `\n${name} ${version}\n\n${read(`node_modules/${name}/${file}`).trimEnd()}`,
  );
});

test('the build ships what a listed package with no licence file declares', () => {
  expect(readFileSync(join(REPOSITORY, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(
    /^@nodable\/entities .*\n\n.* declares the licence MIT, and the author \w+/m,
  );
});
