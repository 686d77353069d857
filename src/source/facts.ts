import { defineFact } from '../model/facts.js';
import type { Address, Contract } from '../roles/contract.js';

/**
 * What the source says of an address.
 * - Certainly there: `found`.
 * - Perhaps there: `methodUnknown`, `pathUnknown`, `mentioned`, `unreadable`, `unparsed`.
 * - Certainly not: `wrongMethod`, `wrongPrefix`, `absent`, `noSource`.
 */
export type AddressVerdict =
  | 'found'
  | 'methodUnknown'
  | 'pathUnknown'
  | 'mentioned'
  | 'unreadable'
  | 'unparsed'
  | 'wrongMethod'
  | 'wrongPrefix'
  | 'absent'
  | 'noSource';

export function isMissing(verdict: AddressVerdict): boolean {
  return verdict === 'wrongMethod' || verdict === 'wrongPrefix' || verdict === 'absent' || verdict === 'noSource';
}

export interface Lookup {
  verdict: AddressVerdict;
  /** The place that the verdict rests on, as `file:line` from the working directory. */
  place?: string;
  /** The route that stands there. */
  route?: string;
}

export interface Implementation {
  contract: Contract;
  lookups: readonly (Lookup & { address: Address })[];
  missingFields: readonly string[];
  missingResponseFields: readonly string[];
  missingCodes: readonly string[];
}

export interface SourceSurvey {
  /** The folders that were searched, from the working directory. */
  roots: readonly string[];
  /** How many files of source they hold, tests aside. */
  files: number;
  /** Whether any route at all was recognised in them. */
  hasRoutes: boolean;
  implementations: readonly Implementation[];
}

export const sourceSurvey = defineFact<SourceSurvey>('source survey', { isSlow: true });
