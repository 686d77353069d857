// Holds the one-way imports of docs/architecture.md: which layer may use which, and no circles between files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const CORE = ['markdown', 'yaml', 'files', 'graph', 'config', 'dialects', 'source', 'history', 'claims', 'engine'];
const ENTRY = [...CORE, 'infer', 'rules', 'edit', 'report', 'views', 'house', 'host', 'app'];
const MAY_IMPORT = {
  model: [],
  lexicon: [],
  roles: [],
  facts: [],
  markdown: [],
  yaml: [],
  files: [],
  graph: [],
  report: [],
  views: ['markdown', 'graph', 'report'],
  config: ['yaml', 'files'],
  source: ['files', 'graph'],
  history: ['graph'],
  claims: ['files', 'markdown'],
  edit: ['graph', 'markdown'],
  dialects: ['markdown', 'yaml', 'files'],
  infer: ['markdown', 'yaml', 'files', 'config'],
  rules: ['graph'],
  engine: ['markdown', 'files', 'graph', 'config'],
  house: ['markdown', 'yaml', 'graph', 'config', 'views'],
  host: ['files'],
  app: ENTRY,
  lsp: ENTRY,
  mcp: ENTRY,
  cli: [...ENTRY, 'lsp', 'mcp'],
  index: ENTRY,
  testing: ENTRY,
};
// Beside those above. `facts` is each folder's facts.ts: the types through which rules and views see its work.
const SHARED = ['model', 'lexicon', 'roles', 'facts'];
const sharedWith = (layer) => (SHARED.includes(layer) ? SHARED.slice(0, SHARED.indexOf(layer)) : SHARED);
const PACKAGE_OWNERS = [
  [/^(unified|remark|mdast|micromark)/, ['markdown']],
  [/^yaml$/, ['yaml']],
  [/^chalk$/, ['report']],
  [/^commander$/, ['cli']],
  [/^vscode-/, ['lsp']],
  [/^@modelcontextprotocol\//, ['mcp']],
  [/^web-tree-sitter$/, ['source']],
  [/^(node:)?(fs|child_process)/, ['host']],
];
const IMPORT = /^(?:import|export)\s(?:[^'";]*?\sfrom\s)?'([^']+)'|\bimport\('([^']+)'\)/gm;

function layerOf(file) {
  if (file.startsWith('rules/')) return 'rules';
  return file.endsWith('/facts.ts') && !file.startsWith('src/model/') ? 'facts' : posix.parse(file.split('/')[1]).name;
}
const files = ['src', 'rules'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('pages.generated.ts'))
    .map((name) => posix.join(folder, name.replaceAll('\\', '/'))),
);

const faults = [];
const importsOf = new Map(files.map((file) => [file, []]));
for (const file of files) {
  const layer = layerOf(file);
  if (!MAY_IMPORT[layer]) faults.push(`${file}: ${layer} is not a known layer`);
  for (const match of readFileSync(file, 'utf8').matchAll(IMPORT)) {
    const name = match[1] ?? match[2];
    if (!name.startsWith('.')) {
      const owners = PACKAGE_OWNERS.find(([pattern]) => pattern.test(name))?.[1];
      if (owners && !owners.includes(layer)) faults.push(`${file}: only ${owners.join(', ')} may import ${name}`);
    } else if (name.endsWith('.js')) {
      const target = posix.join(posix.dirname(file), name).replace(/\.js$/, '.ts');
      importsOf.get(file).push(target);
      if (![layer, ...sharedWith(layer), ...(MAY_IMPORT[layer] ?? [])].includes(layerOf(target))) {
        faults.push(`${file}: ${layer} may not import ${target}`);
      }
    }
  }
}

const finished = new Set();
function findCircles(file, trail) {
  if (trail.includes(file)) faults.push(`circle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
  else if (!finished.has(file)) {
    for (const target of importsOf.get(file) ?? []) findCircles(target, [...trail, file]);
    finished.add(file);
  }
}
for (const file of files) findCircles(file, []);

console.log(faults.length > 0 ? faults.join('\n') : `Imports point one way in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
