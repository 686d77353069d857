import type { Address, Contract } from '../roles/contract.js';
import type { CodeFile } from './code-files.js';
import { spellingsOf } from './error-codes.js';
import type { CodePlace } from './evidence/facts.js';
import { type Implementation, isMissing, type Lookup } from './facts.js';
import { findRoutes } from './routes/find-routes.js';
import { isLiteral, shapeOf, showPath } from './routes/path-shapes.js';
import { RouteIndex } from './routes/route-index.js';
import type { Route } from './routes/routing.js';
import { loadGrammars } from './syntax/grammars.js';
import { SourceWords, wordKey } from './words.js';

export interface SearchOptions {
  /** Prefixes that a gateway adds, and that the source therefore lacks. */
  gatewayPrefixes: readonly string[];
  showPlace(place: CodePlace): string;
  hideSecrets(text: string): string;
}

/** OpenAPI Generator writes interfaces such as `LoansApi` at build time, so their routes are in no source file. */
const IMPLEMENTS_GENERATED = /(?:\bimplements|[\w)] ?:)\s[\w\s,.]{0,200}\wApi(?:Delegate)?\s*[,{]/;

function implementsGenerated({ path, text }: CodeFile): boolean {
  return /\.(?:java|kt)$/.test(path) && IMPLEMENTS_GENERATED.test(text);
}

/** A path's last word, and its singular. */
function resourceWords(shape: readonly string[]): string[] {
  const word = wordKey(shape.findLast(isLiteral) ?? '');
  return [word, word.replace(/ies$/, 'y').replace(/s$/, '')];
}

function wordsOf({ addresses, generatedName, requiredFields, responseFields, errorCodes }: Contract): string[] {
  const named = addresses.flatMap((address) =>
    address.protocol === 'rpc' ? address.method : resourceWords(shapeOf(address.path)),
  );
  return [
    ...named.concat(generatedName ?? [], requiredFields, responseFields).map(wordKey),
    ...errorCodes.flatMap(spellingsOf),
  ];
}

/** One body of source, searched for the contracts that it should implement. */
export class SourceSearch {
  readonly files: readonly CodeFile[];
  private readonly routes: RouteIndex;
  private readonly words: SourceWords;
  private readonly unreadable: CodeFile | undefined;
  private readonly unparsed: CodePlace | undefined;

  static async of(
    files: readonly CodeFile[],
    contracts: readonly Contract[],
    options: SearchOptions,
  ): Promise<SourceSearch> {
    await loadGrammars(files.filter(({ use }) => use === 'source'));
    return new SourceSearch(files, contracts, options);
  }

  private constructor(
    files: readonly CodeFile[],
    contracts: readonly Contract[],
    private readonly options: SearchOptions,
  ) {
    this.files = files.filter(({ use }) => use === 'source');
    const found = findRoutes(files);
    this.routes = new RouteIndex(found);
    this.unparsed = found.unparsed[0];
    this.words = new SourceWords(this.files, new Set(contracts.flatMap(wordsOf)));
    this.unreadable = this.files.find((file) => file.unreadable);
  }

  /** Whether any route at all was recognised. */
  get hasRoutes(): boolean {
    return !this.routes.isEmpty;
  }

  implementationOf(contract: Contract): Implementation {
    const lookups = contract.addresses.map((address) => ({ ...this.lookUp(address, contract), address }));
    const isUsed = (key: string): boolean => this.words.used(key) !== undefined;
    return {
      contract,
      lookups,
      missingFields: contract.requiredFields.filter((field) => !isUsed(wordKey(field))),
      missingResponseFields: contract.responseFields.filter((field) => !isUsed(wordKey(field))),
      missingCodes: contract.errorCodes.filter((code) => !spellingsOf(code).some(isUsed)),
    };
  }

  private lookUp(address: Address, { basePaths, generatedName }: Contract): Lookup {
    if (this.files.length === 0) return { verdict: 'noSource' };
    const generated = generatedName && this.words.defined(wordKey(generatedName), implementsGenerated);
    if (generated) return this.at('found', generated);
    const lookup =
      address.protocol === 'rpc'
        ? this.findMethod(address.method)
        : this.findRoute(address.method, address.path, basePaths);
    if (!isMissing(lookup.verdict)) return lookup;
    if (this.unreadable)
      return { verdict: 'unreadable', place: this.options.showPlace({ file: this.unreadable.path }) };
    // A function that is absent is named nowhere in the text, however that is parsed.
    return this.unparsed && address.protocol !== 'rpc' ? this.at('unparsed', this.unparsed) : lookup;
  }

  private at(verdict: Lookup['verdict'], place: CodePlace): Lookup {
    return { verdict, place: this.options.showPlace(place) };
  }

  private atRoute(verdict: Lookup['verdict'], { path, methods, place }: Route): Lookup {
    const route = `${[...new Set(methods.served)].join(', ')} ${showPath(path)}`.trim();
    return { ...this.at(verdict, place), route: this.options.hideSecrets(route) };
  }

  private findMethod(name: string): Lookup {
    const defined = this.words.defined(wordKey(name));
    if (defined) return this.at('found', defined);
    const used = this.words.used(wordKey(name));
    return used ? this.at('mentioned', used) : { verdict: 'absent' };
  }

  private findRoute(method: string | undefined, path: string, basePaths: Contract['basePaths']): Lookup {
    const whole = shapeOf(path);
    const underPrefix = basePaths ? undefined : this.routes.findUnderAnyPrefix(method, whole);
    if (underPrefix) return this.atRoute('found', underPrefix);
    const behindGateway = this.options.gatewayPrefixes
      .map(shapeOf)
      .filter((prefix) => prefix.every((segment, index) => segment === whole[index]))
      .map((prefix) => whole.slice(prefix.length));
    const isWritten = (): boolean => resourceWords(whole).some((word) => this.words.isSpelled(word));
    const matches = [whole, ...(basePaths ?? []).map((base) => shapeOf(base + path)), ...behindGateway].flatMap(
      (shape) => this.routes.find(method, shape, isWritten) ?? [],
    );
    const match =
      matches.find(({ verdict }) => verdict === 'found') ??
      matches.find(({ verdict }) => verdict !== 'wrongMethod') ??
      matches[0];
    if (match) return this.atRoute(match.verdict, match.route);
    const mention = this.mentionOf(whole);
    if (mention) return this.at('mentioned', mention);
    const similar = this.routes.findSimilar(method, whole);
    return similar ? this.atRoute('wrongPrefix', similar) : { verdict: 'absent' };
  }

  /** A sign that the route is declared in a way that is not read. The less was understood, the less it takes. */
  private mentionOf(shape: readonly string[]): CodePlace | undefined {
    const whole = this.routes.explains(shape) ? undefined : this.words.path(shape);
    const tails = this.routes.isEmpty
      ? shape.map((_, index) => shape.slice(index)).filter((tail) => tail.some(isLiteral))
      : [];
    const tail = tails
      .slice(1)
      .map((each) => this.words.path(each))
      .find(Boolean);
    return (
      whole ??
      tail ??
      resourceWords(shape)
        .map((word) => this.words.foreign(word))
        .find(Boolean)
    );
  }
}
