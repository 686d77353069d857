// Bundles the script and the style of the HTML report into a module, as the strings that the page inlines.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

function bundle(entry) {
  const options = { bundle: true, minify: true, write: false, target: ['chrome123', 'firefox121', 'safari17.5'] };
  return JSON.stringify(buildSync({ entryPoints: [`src/views/browser/${entry}`], ...options }).outputFiles[0].text);
}

writeFileSync(
  'src/views/page.generated.ts',
  `// Written by scripts/bundle-page.mjs.
export const SCRIPT: string = ${bundle('main.ts')};
export const STYLE: string = ${bundle('styles/page.css')};
`,
);
