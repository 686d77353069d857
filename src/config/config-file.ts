import { UsageError } from '../model/errors.js';
import { Lines } from '../model/lines.js';
import { nearest } from '../model/nearest.js';
import type { Range } from '../model/span.js';
import { type KeyPath, type ParsedYaml, parseYaml, type YamlError } from '../yaml/parse.js';
import { type SchemaFault, schemaFaults } from '../yaml/schema-faults.js';
import { validate } from './config.generated.js';

const LONGEST_SHOWN = 24;
const TYPE_NAMES: Readonly<Record<string, string>> = {
  object: 'a mapping',
  array: 'a list',
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
};
const WIDE_COLON_AFTER_KEY = /^[ \t]*(?:- )?[\w/>+-]+：/m;

function suggestion(written: string, valid: readonly string[]): string {
  const near = nearest(written, valid) ?? valid.find((each) => written.length > 2 && each.startsWith(written));
  if (near) return `; did you mean ${near}?`;
  return valid.length > 0 && valid.length <= 15 ? `; expected one of: ${valid.join(', ')}` : '';
}

/** `dialects[0].kinds.FR` */
function keyName(path: KeyPath): string {
  return path.map((key, index) => (/^\d+$/.test(`${key}`) ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

/** A value too long to be a slip is not repeated: it could be a credential. */
function shown(value: unknown): string {
  const text = typeof value === 'object' ? undefined : JSON.stringify(value);
  return text && text.length <= LONGEST_SHOWN ? text : 'this value';
}

/** ajv's "must be array,null", in the words of YAML. */
function inPlainWords(detail: string): string {
  const types = /^must be ([a-z,]+)$/.exec(detail)?.[1]?.split(',');
  if (types) return `must be ${types.flatMap((type) => TYPE_NAMES[type] ?? []).join(' or ')}`;
  return /fewer than 1 /.test(detail) ? 'must not be empty' : detail.replace('NOT', 'not');
}

/** A later format explains every other fault, and a misspelt key explains a missing one. */
function chiefOf(faults: readonly SchemaFault[]): SchemaFault | undefined {
  return (
    faults.find(({ path }) => path.join() === 'version') ??
    faults.find(({ fault }) => fault !== 'missingKey') ??
    faults[0]
  );
}

/** `lang: EN` and `grade: l` can mean only one thing. */
function mendLetterCase(config: unknown): void {
  for (const { fault, path, value, allowed } of schemaFaults(validate, config)) {
    if (fault !== 'notAllowed' || typeof value !== 'string') continue;
    const meant = allowed.find((each) => each.toLowerCase() === value.toLowerCase());
    if (!meant) continue;
    const holder = path.slice(0, -1).reduce((outer, key) => (outer as Record<string, unknown>)[key], config);
    (holder as Record<string, unknown>)[path.at(-1) as string] = meant;
  }
}

/** A configuration file that fits the schema. Its methods refuse it, naming the line and the key. */
export class ConfigFile {
  readonly value: unknown;
  private readonly yaml: ParsedYaml;

  constructor(
    private readonly name: string,
    private readonly text: string,
  ) {
    this.yaml = parseYaml(text);
    const wideColon = WIDE_COLON_AFTER_KEY.exec(text);
    if (wideColon) {
      const start = wideColon.index + wideColon[0].length - 1;
      this.refuseSyntax({ start, end: start + 1, message: 'write an ASCII colon and a space in place of "："' });
    }
    if (this.yaml.error) this.refuseSyntax(this.yaml.error);
    this.value = this.yaml.value ?? {};
    mendLetterCase(this.value);
    const fault = chiefOf(schemaFaults(validate, this.value));
    if (fault) this.refuseFault(fault);
  }

  refuse(path: KeyPath, reason: string): never {
    return this.fail(this.yaml.valueRange(path), `${keyName(path) || 'the configuration'}: ${reason}`);
  }

  refuseUnknownKey(path: KeyPath, what: string, valid: readonly string[]): never {
    const key = String(path.at(-1));
    const within = path.length > 1 ? ` in ${keyName(path.slice(0, -1))}` : '';
    return this.fail(this.yaml.keyRange(path), `unknown ${what} "${key}"${within}${suggestion(key, valid)}`);
  }

  refuseName(path: KeyPath, what: string, name: string, valid: readonly string[]): never {
    return this.refuse(path, `unknown ${what} "${name}"${suggestion(name, valid)}`);
  }

  private refuseSyntax(error: YamlError): never {
    const hint = error.message.includes('escape sequence')
      ? '; put a pattern in single quotes, or double each backslash'
      : '';
    return this.fail(error, `not valid YAML or JSON: ${error.message}${hint}`);
  }

  private refuseValue(path: KeyPath, value: unknown, valid: readonly string[]): never {
    return this.refuse(path, `${shown(value)} is not valid${suggestion(String(value), valid)}`);
  }

  private refuseFault({ fault, path, value, allowed, detail }: SchemaFault): never {
    if (fault === 'unknownKey') return this.refuseUnknownKey(path, 'key', allowed);
    if (path.join() === 'version') return this.refuse(path, `this tracelint reads format 1, not ${shown(value)}`);
    if (fault === 'notAllowed') return this.refuseValue(path, value, allowed);
    return this.refuse(path, fault === 'missingKey' ? 'is required' : inPlainWords(detail));
  }

  private fail({ start }: Range, message: string): never {
    const { line, column } = new Lines(this.text).positionAt(start);
    throw new UsageError(`${this.name}:${line}:${column}: ${message}`);
  }
}
