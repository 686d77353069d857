/** One entry under `dialects:` in the configuration. */
export interface CustomDialectSpec {
  name: string;
}
