import { cached } from '../../model/collections.js';
import type { CodeFile } from '../code-files.js';
import { EXPORTS, type Modules } from './modules.js';
import { CodeScope, Opaque, Special, type Value } from './values.js';

export function moduleOf(scope: CodeScope): CodeScope {
  let module = scope;
  while (module.parent) module = module.parent;
  return module;
}

const undeclaredNames = new WeakMap<CodeFile, Map<string, Opaque>>();

/** A global, or a name whose import is not shown, is one value throughout its file. */
function undeclared(file: CodeFile, name: string): Opaque {
  const names = cached(undeclaredNames, file, () => new Map<string, Opaque>());
  return cached(names, name, () => new Opaque(name));
}

export function lookUp(name: string, scope: CodeScope, modules: Modules): Value {
  const seesMembers = scope.file.language === 'java';
  for (let each: CodeScope | undefined = scope; each; each = each.parent) {
    const value = each.kind !== 'class' || each === scope || seesMembers ? each.get(name) : undefined;
    if (value) return value;
  }
  const module = moduleOf(scope);
  if (name === 'exports') return module.get(EXPORTS) ?? module;
  return (seesMembers && modules.neighbour(module, name)) || undeclared(scope.file, name);
}

export function memberOf(of: Value, key: string, modules: Modules): Value {
  if (of instanceof Opaque) return key === 'default' ? of : of.member(key);
  if (of instanceof Special) return of.member(key);
  if (!(of instanceof CodeScope)) return key === 'default' ? of : new Opaque(`.${key}`);
  const value = of.get(key) ?? (of.kind === 'module' ? modules.neighbour(of, key) : undefined);
  // A module that is still being run may yet define it, and a nameless value is asked for again.
  return value ?? (key === 'default' ? of : new Opaque(of.kind === 'module' ? '' : `.${key}`));
}

/** A Go method may stand before its type, or in another file. */
export function goType(home: CodeScope, name: string): CodeScope {
  const known = home.names.get(name);
  const type = known instanceof CodeScope ? known : new CodeScope('class', home.file);
  home.names.set(name, type);
  return type;
}
