import type { Cursor } from './cursor.js';
import { declaration, type Expression, memberNode, nameNode, type Statement } from './tree.js';

/** `a.b.c`, with the dots that lead a relative one. */
function dotted(cursor: Cursor): string {
  let name = '';
  const continues = (): boolean =>
    /^\.+$/.test(cursor.word()) || ((name === '' || name.endsWith('.')) && cursor.word() !== 'import');
  while (!cursor.done && continues()) name += cursor.next().text;
  return name;
}

/** Each `name` or `name as alias` of a list. */
function aliases(list: Cursor): [name: string, alias: string][] {
  return list.parts().map((part) => {
    if (part.isName(1) && part.word(1) !== 'as') part.take('type');
    const name = dotted(part);
    return [name, part.take('as') ? part.word() : name];
  });
}

function restOfLine(cursor: Cursor): Cursor {
  const from = cursor.at;
  do cursor.next();
  while (!cursor.done && (!cursor.startsLine || cursor.word(-1) === '\\') && cursor.word() !== ';');
  return cursor.range(from, cursor.at);
}

function pythonImport(cursor: Cursor): Statement[] {
  if (cursor.next().text === 'import') {
    return aliases(restOfLine(cursor)).map(([path, alias]) => {
      const [top = ''] = path.split('.');
      return declaration(alias === path ? top : alias, { type: 'import', from: alias === path ? top : path });
    });
  }
  const from = dotted(cursor);
  if (!cursor.take('import')) return [];
  const list = cursor.opens('(') ? cursor.inside() : restOfLine(cursor);
  return aliases(list).map(([name, alias]) =>
    declaration(alias, { type: 'import', from, name: name === '*' ? undefined : name }),
  );
}

function javaImport(cursor: Cursor): Statement[] {
  cursor.next();
  const isStatic = cursor.take('static');
  const parts = dotted(cursor).split('.');
  const last = parts.at(-1) as string;
  if (last === '*' && !isStatic) return [];
  // By convention, the first part with a capital is the class that has a file.
  const top = parts.findIndex((part) => /^[A-Z]/.test(part));
  if (top < 0) return [];
  const file: Expression = { type: 'import', from: parts.slice(0, top + 1).join('.'), name: parts[top] };
  const members = parts.slice(top + 1, top + 5).filter((part) => part !== '*');
  return [declaration(last, members.reduce(memberNode, file), true)];
}

function goImport(cursor: Cursor): Statement[] {
  cursor.next();
  const list = cursor.opens('(') ? cursor.inside() : restOfLine(cursor);
  const statements: Statement[] = [];
  for (let alias = ''; !list.done; ) {
    const { kind, text } = list.next();
    if (kind === 'string') {
      const name =
        alias ||
        (text
          .replace(/\/v\d+$/, '')
          .split('/')
          .at(-1) as string);
      statements.push(declaration(name === '.' ? '*' : name, { type: 'import', from: text }, true));
    }
    alias = kind === 'string' ? '' : text;
  }
  return statements;
}

/** `import … from`, `export … from` and `export {…}`. A module's names are all visible, so exports only rename. */
function scriptImport(cursor: Cursor): Statement[] | undefined {
  const isExport = cursor.word() === 'export';
  if (isExport ? !['{', '*'].includes(cursor.word(1)) : ['(', '.'].includes(cursor.word(1))) return undefined;
  cursor.next();
  const names: [name: string | undefined, alias: string][] = [];
  for (; !cursor.done && cursor.word() !== 'from'; cursor.next()) {
    if (cursor.opens('{')) {
      for (const pair of aliases(cursor.inside())) names.push(pair);
      break;
    }
    if (cursor.word() === '*') {
      if (cursor.word(1) === 'as') cursor.at += 2;
      names.push([undefined, cursor.word()]);
    } else if (cursor.isName() && cursor.word(1) !== '=') names.push(['default', cursor.word()]);
    else if (cursor.word() !== ',') return [];
  }
  const from = cursor.take('from') ? cursor.next().text : undefined;
  return names.map(([name, alias]) =>
    from === undefined
      ? declaration(alias, nameNode(name ?? alias))
      : declaration(alias, { type: 'import', from, name }, true),
  );
}

/** Reads the import that starts here, if one does. */
export function importAt(cursor: Cursor): Statement[] | undefined {
  const word = cursor.word();
  if (cursor.language === 'js') return word === 'import' || word === 'export' ? scriptImport(cursor) : undefined;
  if (cursor.language === 'python') return word === 'import' || word === 'from' ? pythonImport(cursor) : undefined;
  if (word !== 'import') return undefined;
  return cursor.language === 'go' ? goImport(cursor) : javaImport(cursor);
}
