// The fields that a contract requires in a request.

const REQUIRED = /(?<!not |[非不])(?:\brequired\b(?!"?\s?[:=]\s?(?:no|false))|必填|必选|必传)/i;
const NAME = /[A-Za-z_]\w{0,80}/;

function cellsOf(line: string): string[] {
  return line
    .replace(/^\s*\|/, '')
    .split('|')
    .map((cell) => cell.trim());
}

/** From list items, `name(Type, required)` in a line, or a table with a column that says which are required. */
export function requiredFieldsOf(text: string): string[] {
  const names: (string | undefined)[] = [];
  let columns: { name: number; required: number } | undefined;
  for (const line of text.split('\n')) {
    const cells = line.trimStart().startsWith('|') ? cellsOf(line) : undefined;
    const required = cells?.findIndex((cell) => /^(?:是否)?(?:required\??|必[填选传须需])$/i.test(cell)) ?? -1;
    if (!cells) columns = undefined;
    if (cells && columns) {
      if (/^(?:yes|y|true|required|是|必[填选传]|[✓✔✅√])/iu.test(cells[columns.required] ?? ''))
        names.push(NAME.exec(cells[columns.name] ?? '')?.[0]);
    } else if (cells && required >= 0) {
      const name = cells.findIndex((cell) => /^(?:name|field|param|字段|参数|名称)/i.test(cell));
      columns = { name: Math.max(name, 0), required };
    } else {
      const inline = [...line.matchAll(/\b([A-Za-z_]\w{0,80})[`*]{0,3} ?\(([^()]{1,200})\)/g)];
      const marked = inline.filter(([, , remark = '']) => REQUIRED.test(remark));
      const leading = /^[\s\-*+|]{0,40}`([A-Za-z_][\w.]{0,80})`|^[\s\-*+|]{0,40}([A-Za-z_]\w{0,80}) ?[:|]/.exec(line);
      if (marked.length > 1 || !leading) for (const [, name] of marked) names.push(name);
      else if (REQUIRED.test(line))
        names.push(marked[0] && inline[0] !== marked[0] ? marked[0][1] : (leading[1] ?? leading[2]));
    }
  }
  return [...new Set(names.flatMap((name) => name?.split('.').at(-1) || []))];
}
