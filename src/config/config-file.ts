import { UsageError } from '../model/errors.js';
import { Lines } from '../model/lines.js';
import { nearest } from '../model/nearest.js';
import type { Range } from '../model/span.js';
import { type KeyPath, type ParsedYaml, parseYaml } from '../yaml/parse.js';
import { type SchemaFault, schemaFaults } from '../yaml/schema-faults.js';
import { validate } from './config.generated.js';

function suggestion(written: string, valid: readonly string[]): string {
  const near = nearest(written, valid);
  if (near) return `; did you mean ${near}?`;
  return valid.length > 0 && valid.length <= 15 ? `; expected one of: ${valid.join(', ')}` : '';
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
    if (this.yaml.error) this.fail(this.yaml.error, `not valid YAML or JSON: ${this.yaml.error.message}`);
    this.value = this.yaml.value ?? {};
    const [fault] = schemaFaults(validate, this.value);
    if (fault) this.refuseFault(fault);
  }

  refuse(path: KeyPath, reason: string): never {
    return this.fail(this.yaml.valueRange(path), `${path.join('.') || 'the configuration'}: ${reason}`);
  }

  refuseUnknownKey(path: KeyPath, what: string, valid: readonly string[]): never {
    const key = String(path.at(-1));
    const within = path.length > 1 ? ` in ${path.slice(0, -1).join('.')}` : '';
    return this.fail(this.yaml.keyRange(path), `unknown ${what} "${key}"${within}${suggestion(key, valid)}`);
  }

  refuseName(path: KeyPath, what: string, name: string, valid: readonly string[]): never {
    return this.refuse(path, `unknown ${what} "${name}"${suggestion(name, valid)}`);
  }

  private refuseValue(path: KeyPath, value: unknown, valid: readonly string[]): never {
    return this.refuse(path, `${JSON.stringify(value)} is not valid${suggestion(String(value), valid)}`);
  }

  private refuseFault({ fault, path, value, allowed, detail }: SchemaFault): never {
    if (fault === 'unknownKey') return this.refuseUnknownKey(path, 'key', allowed);
    if (path.join() === 'version')
      return this.refuse(path, `this tracelint reads format 1, not ${JSON.stringify(value)}`);
    if (fault === 'notAllowed') return this.refuseValue(path, value, allowed);
    return this.refuse(path, fault === 'missingKey' ? 'is required' : detail.replace(',null', ''));
  }

  private fail({ start }: Range, message: string): never {
    const { line, column } = new Lines(this.text).positionAt(start);
    throw new UsageError(`${this.name}:${line}:${column}: ${message}`);
  }
}
