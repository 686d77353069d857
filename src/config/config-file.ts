import { UsageError } from '../model/errors.js';
import type { Localized } from '../model/language.js';
import { Lines } from '../model/lines.js';
import type { Range } from '../model/span.js';
import { type KeyPath, type ParsedYaml, parseYaml } from '../yaml/parse.js';
import { type SchemaFault, schemaFaults } from '../yaml/schema-faults.js';
import { validate } from './config.generated.js';
import { IS_REQUIRED, inPlainWords, joined, suggestion, unknownName } from './config-words.js';

const LONGEST_SHOWN = 24;
const WIDE_COLON_AFTER_KEY = /^[ \t]*(?:- )?[\w/>+-]+：/m;

/** `dialects[0].kinds.FR` */
function keyName(path: KeyPath): string {
  return path.map((key, index) => (/^\d+$/.test(`${key}`) ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

/** A value too long to be a slip is not repeated: it could be a credential. */
function shown(value: unknown): string | Localized {
  const text = typeof value === 'object' ? undefined : JSON.stringify(value);
  return text && text.length <= LONGEST_SHOWN ? text : { en: 'this value', zh: '这个值' };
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
  private readonly lines: Lines;

  constructor(
    private readonly name: string,
    private readonly text: string,
  ) {
    this.yaml = parseYaml(text);
    this.lines = new Lines(text);
    const wideColon = WIDE_COLON_AFTER_KEY.exec(text);
    if (wideColon) {
      const start = wideColon.index + wideColon[0].length - 1;
      const advice = { en: 'write an ASCII colon and a space in place of "："', zh: '请把 "：" 改为半角冒号加空格' };
      this.refuseSyntax({ start, end: start + 1 }, advice);
    }
    if (this.yaml.error) this.refuseSyntax(this.yaml.error, this.yaml.error.message);
    this.value = this.yaml.value ?? {};
    mendLetterCase(this.value);
    const fault = chiefOf(schemaFaults(validate, this.value));
    if (fault) this.refuseFault(fault);
  }

  rangeOf(path: KeyPath): Range {
    return this.yaml.valueRange(path);
  }

  /** `file:line` of a key, or of an entry in a list. */
  placeOf(path: KeyPath): string {
    return `${this.name}:${this.lines.lineAt(this.yaml.keyRange(path).start)}`;
  }

  /** A value as it is written, without the indentation that all its lines share. */
  textOf(path: KeyPath): string {
    const { start, end } = this.rangeOf(path);
    const indentation = new RegExp(`\\r?\\n {0,${this.lines.positionAt(start).column - 1}}`, 'g');
    return this.text.slice(start, end).replace(indentation, '\n');
  }

  refuse(path: KeyPath, reason: Localized): never {
    const key = keyName(path) || { en: 'the configuration', zh: '配置' };
    return this.fail(this.rangeOf(path), joined(key, ': ', reason));
  }

  refuseUnknownKey(path: KeyPath, what: string | Localized, valid: readonly string[]): never {
    const key = String(path.at(-1));
    const holder = keyName(path.slice(0, -1));
    const within = holder && { en: ` in ${holder}`, zh: `（位于 ${holder}）` };
    return this.fail(this.yaml.keyRange(path), joined(unknownName(what, key), within, suggestion(key, valid)));
  }

  refuseName(path: KeyPath, what: string | Localized, name: string, valid: readonly string[]): never {
    return this.refuse(path, joined(unknownName(what, name), suggestion(name, valid)));
  }

  private refuseSyntax(range: Range, cause: string | Localized): never {
    const hint =
      typeof cause === 'string' && cause.includes('escape sequence')
        ? {
            en: '; put a pattern in single quotes, or double each backslash',
            zh: '；请用单引号括起正则表达式，或把每个反斜杠写两遍',
          }
        : '';
    return this.fail(range, joined({ en: 'not valid YAML or JSON: ', zh: '不是有效的 YAML 或 JSON：' }, cause, hint));
  }

  private refuseFault({ fault, path, value, allowed, detail }: SchemaFault): never {
    if (fault === 'unknownKey') return this.refuseUnknownKey(path, 'key', allowed);
    if (path.join() === 'version') {
      const reads = { en: 'this tracelint reads format 1, not ', zh: '此版本的 tracelint 读取格式 1，而不是 ' };
      return this.refuse(path, joined(reads, shown(value)));
    }
    if (fault === 'notAllowed') {
      const invalid = { en: ' is not valid', zh: ' 无效' };
      return this.refuse(path, joined(shown(value), invalid, suggestion(String(value), allowed)));
    }
    return this.refuse(path, fault === 'missingKey' ? IS_REQUIRED : inPlainWords(detail));
  }

  private fail({ start }: Range, message: Localized): never {
    const { line, column } = this.lines.positionAt(start);
    throw new UsageError(joined(`${this.name}:${line}:${column}: `, message));
  }
}
