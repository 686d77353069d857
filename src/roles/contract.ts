import { cached } from '../model/collections.js';
import type { Graph } from '../model/graph.js';
import type { Item } from '../model/item.js';
import { type ApiOperation, apiDescriptions } from './api-description.js';
import { errorCodesOf } from './error-codes.js';
import { requiredFieldsOf } from './request-fields.js';
import { responseFieldsOf } from './response-fields.js';

export const HTTP_METHODS: readonly string[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];

export type Address = { text: string } & (
  | { protocol: 'http'; method: string | undefined; path: string }
  | { protocol: 'rpc'; method: string }
);

/** What an API's definition promises, as far as source can be searched for it. */
export interface Contract {
  item: Item;
  /** Several where it names several methods or paths. */
  addresses: readonly Address[];
  /** What its document says that its paths may start with. Absent where they may start with anything. */
  basePaths?: readonly string[];
  /** The name of the method that serves it, where the server's interfaces are generated. */
  generatedName?: string;
  requiredFields: readonly string[];
  responseFields: readonly string[];
  errorCodes: readonly string[];
}

const METHOD = `(?:${HTTP_METHODS.join('|')})`;
const METHODS = `${METHOD}(?: ?[/|,、] ?${METHOD}){0,6}`;
const ORIGIN = String.raw`(?:https?://[^\s/]{1,200}|\$?\{{1,2}\w{1,40}\}{1,2})?`;
const PATH = String.raw`/(?:\{[^{}\s]{1,80}\}|(?<=/)[\u4e00-\u9fff]{1,40}|[\w\-.~:/<>[\]$@%*=+])*`;
const METHOD_AND_PATH = new RegExp(
  String.raw`\b(${METHODS})(?:[\s\`*:\]]{1,8}${ORIGIN}(${PATH})|[\s\`*]{1,8}(\w{1,40}${PATH}))`,
  'gi',
);
const PATH_ALONE = new RegExp(String.raw`(?:^|[\s\`*(])${ORIGIN}(${PATH})`);
const BASE_PATH = new RegExp(
  String.raw`(?:base[ _-]?(?:url|path)|prefix|前缀|基础(?:路径|地址| ?URL)|根路径)[\s\`*:|]{1,8}${ORIGIN}(/[\w\-./]{1,200})`,
  'i',
);
const ANY_METHOD = new RegExp(String.raw`\b${METHOD}\b`, 'gi');
const RPC_NAME = /(?:^|[\s`*(:])((?:\w{1,80}\.){0,12}[A-Za-z]\w{0,80}[.#]([A-Za-z]\w{0,80}))(?![\w{.])/;
const FILE_ENDING = /^(?:md|json|ya?ml|proto|js|ts|java|go|py|csv|xlsx?|pdf|html?|com)$/;

/** With ASCII punctuation, and without comments and escapes. */
function plain(text: string): string {
  const pieces = text.normalize('NFKC').split('<!--');
  const visible = pieces.map((piece, index) => (index === 0 ? piece : piece.slice(piece.indexOf('-->') + 3)));
  return visible
    .join('')
    .replace(/\\(?=[_*<>[\]{}|])/g, '')
    .replace(/<br ?\/?>|\r\n?/gi, '\n');
}

function http(methods: string, written: string): Address[] {
  const bare = written.includes('[') ? written : written.replace(/\].*/, '');
  const path = `/${bare.replace(/^\/|(?:\*\*|[.:])$/g, '')}`;
  const named = new Set(methods.toUpperCase().match(ANY_METHOD) ?? [undefined]);
  return [...named].map((method) => ({ protocol: 'http', method, path, text: `${method ?? ''} ${path}`.trim() }));
}

function withMethods(text: string): Address[] {
  const matches = [...text.matchAll(METHOD_AND_PATH)];
  // Without its leading slash, a path follows only a method in capitals: "get loans/holds" is prose.
  return matches.flatMap(([, methods = '', rooted, bare = '']) =>
    rooted || methods === methods.toUpperCase() ? http(methods, rooted ?? bare) : [],
  );
}

function rpc(text: string): Address[] {
  const [, name, method = ''] = RPC_NAME.exec(text) ?? [];
  return name && !FILE_ENDING.test(method) ? [{ protocol: 'rpc', method, text: name }] : [];
}

function addressesOf(graph: Graph, item: Item): Address[] {
  const written = plain(item.fields.get('path')?.text ?? '');
  const method = plain(item.fields.get('method')?.text ?? '');
  const title = plain(item.title);
  const path = PATH_ALONE.exec(written)?.[1] ?? /^`?(\w+\/[\w\-/:{}]+)`?$/.exec(written)?.[1];
  const opensLine = (line: string): boolean => new RegExp(`^[\\s\`*>-]{0,12}${METHOD}\\b`).test(line);
  const readings = [
    () => withMethods(written.split('\n').find((line) => line.includes('/')) ?? ''),
    () => (path && path !== '/' ? http(method || written.replace(path, ''), path) : []),
    () => rpc(written),
    () => withMethods(title),
    () => withMethods(plain(graph.textAt(item.block)).split('\n').find(opensLine) ?? ''),
    () => rpc(title),
    () => rpc(method),
  ];
  return readings.reduce<Address[]>((found, read) => (found.length > 0 ? found : read()), []);
}

function contractOfOperation(item: Item, { method, path, basePaths, name }: ApiOperation): Contract {
  const addresses: Address[] = [{ protocol: 'http', method, path, text: `${method} ${basePaths?.[0] ?? ''}${path}` }];
  return { item, addresses, basePaths, generatedName: name, requiredFields: [], responseFields: [], errorCodes: [] };
}

export function contractsOf(graph: Graph): Contract[] {
  const basePaths = new Map<string, string>();
  const basePathIn = (file: string): string =>
    cached(basePaths, file, () => BASE_PATH.exec(plain(graph.files.get(file)?.text ?? ''))?.[1] ?? '');
  const operations = graph.workspace.facts.get(apiDescriptions)?.operations;
  return graph.withRole('contract').map((item): Contract => {
    const operation = operations?.get(item);
    if (operation) return contractOfOperation(item, operation);
    return {
      item,
      addresses: addressesOf(graph, item),
      basePaths: [basePathIn(item.span.file)],
      // Most checks ask for none of these.
      get requiredFields() {
        return requiredFieldsOf(plain(item.fields.get('request')?.text ?? ''));
      },
      get responseFields() {
        const response = item.fields.get('response');
        const places = [item.block, ...(item.restatements ?? [])].filter(({ file }) => file === item.block.file);
        return responseFieldsOf(
          response && plain(response.text),
          plain(places.map((each) => graph.textAt(each)).join('\n')),
        );
      },
      get errorCodes() {
        return errorCodesOf(plain(item.fields.get('errors')?.text ?? ''));
      },
    };
  });
}
