// The operations of the OpenAPI files in a feature's contracts/ folder.
import { findEntry } from '../../files/walk.js';
import type { Reader } from '../../model/dialect.js';
import type { Item } from '../../model/item.js';
import { baseName, joinPath } from '../../model/paths.js';
import type { SourceFile } from '../../model/source.js';
import { spanIn } from '../../model/span.js';
import type { Kind, Workspace } from '../../model/workspace.js';
import { type ApiOperation, apiDescriptions, type DescriptionFault } from '../../roles/api-description.js';
import { HTTP_METHODS } from '../../roles/contract.js';
import { isMapping, type KeyPath, parseYaml } from '../../yaml/parse.js';

type Mapping = Record<string, unknown>;

/** Only the routes need them, and parsing them would slow every other check. */
const FIRST_PHASE = 5;
const OPERATION: Kind = { name: 'operation', role: 'contract', rank: 2, home: 'contracts/', softDuplicates: true };

const DATA_FILE = /\.(?:ya?ml|json)$/i;
const STATES_VERSION = /(?:^["']?|[{,]\s{0,40}")(?:openapi|swagger)["']?\s?:\s{0,9}["']?\d/m;
/** A feature often holds only the paths that it adds to a larger description. */
const IS_EXCERPT = /^paths:[^\n]*\n(?:[ \t]*(?:#[^\n]*)?\r?\n)*[ \t]+["']?\//m;
const ORIGIN = /^(?:[^/]*\/\/[^/]*|[^/]+)/;

function openApiFilesIn(root: string, reader: Reader): SourceFile[] {
  const { tree, settings } = reader;
  const { isIgnored } = settings.config;
  const folder = findEntry(tree, root, 'contracts');
  const paths = folder ? tree.entries(folder).map(({ name }) => joinPath(folder, name)) : [];
  const isOpenApi = (path: string): boolean => {
    const text = tree.read(path);
    return typeof text === 'string'
      ? STATES_VERSION.test(text) || IS_EXCERPT.test(text)
      : /api|swagger/i.test(baseName(path));
  };
  return paths
    .filter((path) => DATA_FILE.test(path) && (isIgnored(root) || !isIgnored(path)) && isOpenApi(path))
    .map((path) => reader.plain(path));
}

/** The innermost `servers` holds, with each variable at its default. Swagger 2 has `basePath`. */
function serverUrlsOf(holders: readonly Mapping[]): string[] {
  const { servers, basePath } = holders.find((holder) => Array.isArray(holder.servers) || holder.basePath) ?? {};
  if (!Array.isArray(servers)) return typeof basePath === 'string' ? [basePath] : [];
  return servers.filter(isMapping).map(({ url, variables }) =>
    String(url).replace(/\{(\w+)\}/g, (written, name: string) => {
      const variable = isMapping(variables) ? variables[name] : undefined;
      return isMapping(variable) ? String(variable.default ?? written) : written;
    }),
  );
}

/** OpenAPI has no WebSockets, so people write one as a GET. No router declares it as one. */
function isSocket({ summary, responses }: Mapping, urls: readonly string[]): boolean {
  const isUpgraded = isMapping(responses) && '101' in responses;
  const isOnSocket = urls.length > 0 && urls.every((url) => /^wss?:/.test(url));
  return isUpgraded || isOnSocket || /^web ?socket/i.test(String(summary));
}

function readDescription(file: SourceFile, operations: Map<Item, ApiOperation>, faults: DescriptionFault[]): void {
  const { value: top, error, keyRange, valueRange } = parseYaml(file.text);
  const report = (fault: DescriptionFault['fault'], at: KeyPath): void => {
    faults.push({ fault, span: spanIn(file.path, keyRange(at)), detail: error?.message ?? String(at.at(-1)) });
  };
  const mappingAt = (at: KeyPath, value: unknown): Mapping => {
    if (!isMapping(value) && value !== undefined && value !== null) report('notMapping', at);
    return isMapping(value) ? value : {};
  };
  if (error) report('syntax', []);
  if (!isMapping(top)) return;
  for (const [written, value] of Object.entries(mappingAt(['paths'], top.paths))) {
    if (written.startsWith('x-')) continue;
    if (!written.startsWith('/')) {
      report('notPath', ['paths', written]);
      continue;
    }
    const pathItem = mappingAt(['paths', written], value);
    if (pathItem.$ref) report('reference', ['paths', written]);
    for (const key of Object.keys(pathItem).filter((each) => HTTP_METHODS.includes(each.toUpperCase()))) {
      const at = ['paths', written, key];
      const operation = mappingAt(at, pathItem[key]);
      const urls = serverUrlsOf([operation, pathItem, top]);
      if (key.toUpperCase() === 'GET' && isSocket(operation, urls)) continue;
      const [method, path] = [key.toUpperCase(), written.replace(/[ ?#].*/s, '')];
      const span = spanIn(file.path, keyRange(at));
      const item: Item = {
        kind: OPERATION.name,
        id: `${method} ${written}`,
        key: `${baseName(file.path)} ${method} ${written}`,
        span,
        block: { ...span, end: valueRange(at).end },
        title: typeof operation.summary === 'string' ? operation.summary.replace(/\s+/g, ' ').trim() : '',
        fields: new Map(),
        retired: operation.deprecated === true,
      };
      const name = typeof operation.operationId === 'string' ? operation.operationId : undefined;
      const basePaths = urls.map((url) => url.replace(ORIGIN, '').replace(/\/$/, ''));
      const isExcerpt = urls.length === 0 && !top.openapi && !top.swagger;
      operations.set(item, { method, path, name, basePaths: isExcerpt ? undefined : basePaths });
    }
  }
}

/** The feature, with a contract for each operation. */
export function withOpenApi(workspace: Workspace, reader: Reader): Workspace {
  const files = (workspace.phase?.value ?? 1) >= FIRST_PHASE ? openApiFilesIn(workspace.root, reader) : [];
  if (files.length === 0) return workspace;
  const operations = new Map<Item, ApiOperation>();
  const faults: DescriptionFault[] = [];
  for (const file of files) readDescription(file, operations, faults);
  return {
    ...workspace,
    kinds: [...workspace.kinds, OPERATION],
    items: [...workspace.items, ...operations.keys()],
    // A contract of a finished feature is left behind when a later one changes the route.
    severities: { ...workspace.severities, 'contract/unimplemented': 'warning', 'contract/incomplete': 'off' },
    facts: workspace.facts.provide(apiDescriptions, () => ({ operations, faults })),
  };
}
