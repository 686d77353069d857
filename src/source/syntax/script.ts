// JavaScript and TypeScript.
import type { Node } from 'web-tree-sitter';
import { lineOf } from './grammars.js';
import { pathOfPattern } from './literals.js';
import * as shared from './shared-rules.js';
import { byType, field, fieldText, partsOf, partsOfType, type Translation, type Translator } from './translator.js';
import {
  asCall,
  type Call,
  type ClassNode,
  declaration,
  type Expression,
  type FunctionNode,
  memberNode,
  nameNode,
  type Statement,
  textNode,
} from './tree.js';

const HANDLER_PARAMETERS = /^\(\s*_?req(?:uest)?\b[^,]*,\s*_?(?:res|response|reply)\b/;

function unquoted(node: Node | undefined): string {
  return node?.type === 'string' ? node.text.slice(1, -1) : (node?.text ?? '');
}

function functionOf(node: Node, to: Translator, isRun = true): FunctionNode {
  const single = field(node, 'parameter');
  const parameters = single
    ? [{ target: nameNode(single.text) }]
    : partsOf(field(node, 'parameters')).map((each) => ({
        target: to.field(each, 'pattern'),
        fallback: field(each, 'value') && to.field(each, 'value'),
      }));
  const body = field(node, 'body');
  const read = (code: Node): Statement[] =>
    code.type === 'statement_block' ? shared.inside(code, to) : [{ type: 'return', value: to.expression(code) }];
  return { ...to.function(body, parameters, body && isRun ? read(body) : []), name: field(node, 'name')?.text };
}

/** Most of a server's code is in `('/path', (request, response) => {…})`, which runs once all routes are declared. */
function isRequestHandler(arg: Node, first: Node): boolean {
  return first.type === 'string' && first.text[1] === '/' && HANDLER_PARAMETERS.test(fieldText(arg, 'parameters'));
}

function callOf(node: Node, to: Translator): Call {
  const list = field(node, 'arguments');
  const args = list?.type === 'arguments' ? partsOf(list) : [];
  return {
    ...to.call(to.expression(field(node, 'function') ?? field(node, 'constructor')), list ?? node, []),
    args: args.map((arg) => (isRequestHandler(arg, args[0] as Node) ? functionOf(arg, to, false) : to.expression(arg))),
  };
}

function decoratorOf(node: Node, to: Translator): Call {
  return asCall(shared.firstPart(node, to), lineOf(node));
}

function decoratorsOf(node: Node, to: Translator): Call[] {
  return partsOfType(node, 'decorator').map((each) => decoratorOf(each, to));
}

/** A method's decorators stand before it in the tree, and not in it. */
function membersOf(body: Node, to: Translator): Statement[] {
  const decorators: Call[] = [];
  return partsOf(body).flatMap((member) => {
    if (member.type === 'method_definition')
      return declaration(fieldText(member, 'name'), { ...functionOf(member, to), decorators: decorators.splice(0) });
    if (member.type !== 'decorator') return to.statements(member);
    decorators.push(decoratorOf(member, to));
    return [];
  });
}

/** Also an enum or a namespace. */
function classOf(node: Node, to: Translator): ClassNode {
  const [heritage] = partsOfType(node, 'class_heritage');
  return {
    type: 'class',
    name: fieldText(node, 'name') || 'default',
    bases: partsOfType(heritage, 'extends_clause').map((clause) => to.field(clause, 'value')),
    body: to.statements(field(node, 'body')),
    decorators: decoratorsOf(node, to),
    line: lineOf(field(node, 'name') ?? node),
  };
}

/** A property of an object, or of the pattern that takes one apart. */
function propertyOf(node: Node, to: Translator): [string, Expression] {
  if (node.type === 'spread_element') return ['...', to.expression(node)];
  if (node.type === 'method_definition') return [unquoted(field(node, 'name')), functionOf(node, to)];
  const key = field(node, 'key');
  if (key) return [unquoted(key), to.field(node, 'value')];
  const shorthand = (field(node, 'left') ?? node).text;
  return [shorthand, nameNode(shorthand)];
}

/** The names that an import or an export lists, each with its alias. No name is the whole module. */
function namesIn(node: Node): [name: string | undefined, alias: string][] {
  return partsOf(node).flatMap((part): [string | undefined, string][] => {
    if (part.type === 'identifier') return [[node.type === 'import_clause' ? 'default' : undefined, part.text]];
    if (!part.type.endsWith('_specifier')) return namesIn(part);
    return [[unquoted(field(part, 'name')), unquoted(field(part, 'alias') ?? field(part, 'name'))]];
  });
}

function imports(node: Node): Statement[] {
  const [required] = partsOfType(node, 'import_require_clause');
  const from = unquoted(field(required ?? node, 'source'));
  const names = node.child(1)?.type === '*' ? [[undefined, '*'] as const] : namesIn(node);
  return names.map(([name, alias]) => declaration(alias, { type: 'import', from, name }, true));
}

/** A module's names are all visible, so exports only rename. */
function exports(node: Node, to: Translator): Statement[] {
  if (field(node, 'source')) return imports(node);
  const [clause] = partsOfType(node, 'export_clause');
  if (clause) return namesIn(clause).map(([name = '', alias]) => declaration(alias, nameNode(name)));
  const declared = field(node, 'declaration');
  const statements = declared ? to.statements(declared) : [declaration('default', shared.lastPart(node, to))];
  const [first] = statements;
  if (first?.type === 'assign' && first.value.type === 'class')
    first.value.decorators.unshift(...decoratorsOf(node, to));
  const isDefault = declared && node.children.some(({ type }) => type === 'default');
  return isDefault ? [...statements, declaration('default', nameNode(fieldText(declared, 'name')))] : statements;
}

function withResult(value: Expression, result: Call['result']): Expression {
  if (value.type === 'call') value.result ??= result;
  return value;
}

/** Each is TypeScript that the grammar does not know, with what says the same about values. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\bexport type \*/g, 'export *'],
  // The variance of a type parameter.
  [/\b(?=in |out )(?<=[<,]\s{0,80})(?:in |out ){1,2}(?=[A-Z])/g, ''],
  [/\btypeof import\([^()\r\n]{1,200}\)|\bimport\([^()\r\n]{1,200}\)(?=\.[A-Z])/g, 'Imported'],
  // The attributes of a module that is passed on.
  [/(?<=['"]) with \{ ?type: ?['"]\w+['"] ?\}/g, ''],
  // A property such as `in_stock`, which it takes for the operator `in`.
  [/(?<=[\w\]}])(?=\r?\n[ \t]*in_\w*\??:)/g, ';'],
];

function respell(text: string): string {
  // A decorated method whose class is not shown is given one.
  if (/^\s*@/.test(text) && !/\bclass\b/.test(text)) return `class _ { ${text}\n}`;
  return RESPELLINGS.reduce((code, [unknown, known]) => code.replace(unknown, known), text);
}

export const script: Translation = {
  expressions: byType<Expression>({
    'identifier property_identifier private_property_identifier this super import true false null undefined':
      shared.name,
    'number string_fragment escape_sequence': shared.text,
    string: shared.quoted,
    template_string: (node, to) => (node.namedChildCount > 0 ? shared.joined(node, to) : textNode('')),
    regex: (node) => textNode(pathOfPattern(fieldText(node, 'pattern'))),
    'array array_pattern': shared.list,
    'object object_pattern': (node, to) => ({
      type: 'object',
      entries: partsOf(node).map((each) => propertyOf(each, to)),
    }),
    'parenthesized_expression template_substitution spread_element assignment_pattern': shared.firstPart,
    'as_expression satisfies_expression non_null_expression instantiation_expression': shared.firstPart,
    'type_assertion sequence_expression': (node, to) => to.each(partsOf(node)).at(-1) as Expression,
    await_expression: (node, to) => withResult(shared.firstPart(node, to), 'awaited'),
    member_expression: (node, to) => memberNode(to.field(node, 'object'), fieldText(node, 'property')),
    subscript_expression: (node, to) => ({
      type: 'member',
      of: to.field(node, 'object'),
      key: to.field(node, 'index'),
    }),
    'call_expression new_expression': callOf,
    binary_expression: shared.binary,
    ternary_expression: shared.conditional,
    'assignment_expression augmented_assignment_expression': (node, to) => shared.assignment(node, to, false),
    'arrow_function function_expression generator_function': functionOf,
    class: classOf,
  }),
  statements: byType<Statement[]>({
    'type_annotation type_arguments type_alias_declaration interface_declaration ambient_declaration': shared.nothing,
    import_statement: imports,
    export_statement: exports,
    statement_block: shared.block,
    class_body: membersOf,
    return_statement: shared.returned,
    expression_statement: (node, to) =>
      shared
        .inside(node, to)
        .map((each) => (each.type === 'run' ? { ...each, value: withResult(each.value, 'dropped') } : each)),
    'variable_declarator public_field_definition enum_assignment': (node, to) =>
      field(node, 'value')
        ? [{ type: 'assign', target: to.field(node, 'name'), value: to.field(node, 'value'), declares: true }]
        : [],
    'function_declaration generator_function_declaration': (node, to) => [
      declaration(fieldText(node, 'name'), functionOf(node, to), true),
    ],
    'class_declaration abstract_class_declaration enum_declaration internal_module': (node, to) => [
      declaration(fieldText(node, 'name'), classOf(node, to)),
    ],
    for_in_statement: (node, to) =>
      fieldText(node, 'operator') === 'of'
        ? to.loop(field(node, 'right'), to.field(node, 'left'), field(node, 'body'))
        : shared.inside(node, to),
  }),
  respell,
};
