import { HOLE } from '../syntax/literals.js';
import type { Program, Site } from './program.js';
import { Closure, CodeScope, concat, ListValue, LONGEST_LIST, Opaque, Text, textsOf, type Value } from './values.js';

function format(template: Text, values: readonly Value[]): Text {
  const pieces = (template.options[0] ?? '').split(/%[svd]|\{\}/);
  return concat(
    pieces.flatMap((piece, index) => [
      new Text([piece]),
      index < pieces.length - 1 ? (values[index] ?? new Opaque()) : undefined,
    ]),
  );
}

function onList(list: ListValue, { name, args }: Site, program: Program): Value | undefined {
  const [first] = args;
  if ((name === 'forEach' || name === 'map') && first instanceof Closure)
    return new ListValue(list.items.slice().map((item) => program.invoke(first, [item])));
  if (name !== 'push' && name !== 'append' && name !== 'extend') return undefined;
  for (const arg of args.flatMap((each) => (name === 'extend' && each instanceof ListValue ? each.items : each)))
    if (list.items.length < LONGEST_LIST) list.items.push(arg);
  return list;
}

/** Go's `http.MethodPost` is a text where it is joined to one. */
export function asConstant(value: Value): Value {
  const method = value instanceof Opaque && /^(?:net\/)?http\.Method(\w+)$/.exec(value.name)?.[1];
  return method ? new Text([method.toUpperCase()]) : value;
}

/** The few functions of each language's library that paths and routers pass through. */
export function builtIn(site: Site, program: Program): Value | undefined {
  const { receiver, callee, name, args, file } = site;
  const [first, second] = args;
  if (receiver instanceof ListValue) return onList(receiver, site, program);
  if (receiver instanceof Closure && name === 'bind') return receiver;
  if (receiver instanceof Text && name === 'format' && site.named.size === 0) return format(receiver, args);
  if (!(callee instanceof Opaque)) return undefined;
  if (/^(?:require|import|importlib\.import_module)$/.test(callee.name) && first instanceof Text)
    return program.modules.import(file, first.options[0] ?? '');
  if (callee.name === 'arrayOf') return new ListValue([...args]);
  if (callee.name === 'Object.freeze' || callee.name === '__importDefault') return first;
  if (callee.name === 'Object.values' && first instanceof CodeScope)
    return new ListValue([...first.names.keys()].flatMap((key) => first.get(key) ?? []));
  if (/(?:^|\W)(?:path\.)?[jJ]oin$/.test(callee.name) && /path/.test(callee.name)) return concat(args, '/');
  if (callee.name === 'fmt.Sprintf' && first instanceof Text) return format(first, args.slice(1).map(asConstant));
  if (/^os\.(?:getenv|environ\.get)$/.test(callee.name) && second) return new Text([...textsOf(second), HOLE]);
  return undefined;
}
