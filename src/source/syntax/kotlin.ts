// Kotlin's grammar names no fields, so parts are told by their type and their order.
import type { Node } from 'web-tree-sitter';
import { lineOf } from './grammars.js';
import { fileOf, importOf, typeName } from './java.js';
import * as shared from './shared-rules.js';
import { byType, partsOf, partsOfType, type Translation, type Translator } from './translator.js';
import { type Call, declaration, type Expression, memberNode, type Statement, textNode } from './tree.js';

const TRAILING_COMMA = /,(?=[ \t]*(?:\/\/.*)?[\r\n]\s*(?:[\])>]|->))/g;
const EMPTY_LIST = /(?<== ?)\[\]/g;
const DOLLAR_STRING = /(?<=[\s(=])\$\$("[^"\r\n]*")/g;
const FIRST_ANNOTATION = /^(?=@(?!file:))/m;
const WRAPPER = 'WholeFile_';

/**
 * The grammar knows no trailing comma, no empty list and no `$$"…"`. It may also take a class's annotations for an
 * expression, which cannot happen inside an object.
 */
function respell(text: string): string {
  const plain = text
    .replace(TRAILING_COMMA, '')
    .replace(EMPTY_LIST, '[""]')
    .replace(DOLLAR_STRING, (_, string) => string.replaceAll('$', '\\$'));
  return FIRST_ANNOTATION.test(plain) ? `${plain.replace(FIRST_ANNOTATION, `object ${WRAPPER} { `)}\n}` : plain;
}

function part(node: Node | undefined, ...types: string[]): Node | undefined {
  return partsOfType(node, ...types)[0];
}

/** `holder` holds the arguments in brackets, and the lambda that may follow them. */
function callOf(callee: Expression, holder: Node, to: Translator): Call {
  const args = [...partsOf(part(holder, 'value_arguments')), ...partsOfType(holder, 'annotated_lambda')];
  return to.call(callee, holder, args, (arg) => (arg.child(1)?.type === '=' ? arg.child(0)?.text : undefined));
}

/** `Type` or `Type(arguments)`, as in an annotation or among a class's bases. */
function invocationOf(node: Node, to: Translator): Call {
  const holder = part(node, 'constructor_invocation') ?? part(node, 'explicit_delegation') ?? node;
  return callOf(typeName(part(holder, 'user_type')), holder, to);
}

function annotationsOf(node: Node, to: Translator): Call[] {
  return partsOfType(part(node, 'modifiers'), 'annotation').map((each) => invocationOf(each, to));
}

function classOf(node: Node, to: Translator): Statement[] {
  const heading = part(node, 'type_identifier') ?? node;
  const name = heading.text;
  const bases = partsOfType(node, 'delegation_specifier').map((each) => invocationOf(each, to).callee);
  const [body, decorators] = [to.statements(part(node, 'class_body', 'enum_class_body')), annotationsOf(node, to)];
  if (name === WRAPPER) return body;
  return [declaration(name, { type: 'class', name, bases, body, decorators, line: lineOf(heading) })];
}

function functionOf(node: Node, to: Translator): Statement[] {
  const [name = '', body] = [part(node, 'simple_identifier')?.text, part(node, 'function_body')];
  const statements = body?.firstChild?.type === '=' ? shared.returned(body, to) : to.statements(body);
  return [declaration(name, { ...to.function(body, [], statements), name, decorators: annotationsOf(node, to) })];
}

function propertyOf(node: Node, to: Translator): Statement[] {
  const name = part(part(node, 'variable_declaration'), 'simple_identifier')?.text;
  const value = node.children.find(({ type }) => type === '=')?.nextNamedSibling;
  return name && value ? [declaration(name, to.expression(value))] : shared.inside(node, to);
}

export const kotlin: Translation = {
  expressions: byType<Expression>({
    'simple_identifier interpolated_identifier this_expression boolean_literal': shared.name,
    'integer_literal string_content': shared.text,
    string_literal: (node, to) => (node.namedChildCount > 0 ? shared.joined(node, to) : textNode('')),
    collection_literal: shared.list,
    'parenthesized_expression interpolated_expression as_expression postfix_expression': shared.firstPart,
    'value_argument spread_expression': shared.lastPart,
    navigation_expression: (node, to) =>
      memberNode(shared.firstPart(node, to), node.lastNamedChild?.lastNamedChild?.text ?? ''),
    call_expression: (node, to) => callOf(shared.firstPart(node, to), part(node, 'call_suffix') ?? node, to),
    'additive_expression elvis_expression': shared.binary,
  }),
  statements: byType<Statement[]>({
    'package_header modifiers user_type': shared.nothing,
    import_header: (node) =>
      importOf(
        part(node, 'identifier')?.text ?? '',
        part(node, 'wildcard_import') ? '*' : part(node, 'import_alias')?.lastNamedChild?.text,
      ),
    source_file(node, to) {
      // Only declarations stand here, so an expression is one that was misread.
      for (const each of partsOf(node)) if (each.type.endsWith('_expression')) to.skip(each);
      return fileOf(node, to);
    },
    lambda_literal: shared.block,
    jump_expression: shared.returned,
    property_declaration: propertyOf,
    function_declaration: functionOf,
    'class_declaration object_declaration': classOf,
  }),
  respell,
};
