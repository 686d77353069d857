import type { Node } from 'web-tree-sitter';
import { lineOf } from './grammars.js';
import * as shared from './shared-rules.js';
import { byType, field, fieldText, partsOf, partsOfType, type Translation, type Translator } from './translator.js';
import { type Call, declaration, type Expression, memberNode, nameNode, type Statement } from './tree.js';

/** `a.b.Type.MEMBER`, or with `*` all the members of a type. By convention, the first part with a capital has a file. */
export function importOf(path: string, alias = path.replace(/.*\./, '')): Statement[] {
  const parts = path.split('.');
  const top = parts.findIndex((part) => /^[A-Z]/.test(part));
  if (top < 0) return [];
  const type: Expression = { type: 'import', from: parts.slice(0, top + 1).join('.'), name: parts[top] };
  return [declaration(alias, parts.slice(top + 1).reduce(memberNode, type), true)];
}

/** A type without its package and its type arguments. */
export function typeName(node: Node | undefined): Expression {
  return nameNode((node?.text ?? '').replace(/<.*/s, '').replace(/.*\./s, '').trim());
}

/** A file. An annotated method whose class is not shown is given one. */
export function fileOf(node: Node, to: Translator): Statement[] {
  return shared.inside(node, to).map((each) => {
    const line = each.type === 'assign' && each.value.type === 'function' && each.value.decorators[0]?.line;
    return line ? declaration('', { type: 'class', name: '', bases: [], body: [each], decorators: [], line }) : each;
  });
}

function callOf(callee: Expression, node: Node, to: Translator): Call {
  const list = field(node, 'arguments');
  return to.call(callee, list ?? node, partsOf(list), (arg) => field(arg, 'key')?.text);
}

function annotationsOf(node: Node, to: Translator): Call[] {
  const [modifiers] = partsOfType(node, 'modifiers');
  return partsOfType(modifiers, 'annotation', 'marker_annotation').map((each) =>
    callOf(typeName(field(each, 'name')), each, to),
  );
}

function classOf(node: Node, to: Translator): Statement[] {
  const name = fieldText(node, 'name');
  const bases = partsOfType(node, 'superclass', 'super_interfaces', 'extends_interfaces')
    .flatMap(partsOf)
    .flatMap((each) => (each.type === 'type_list' ? partsOf(each) : each))
    .map(typeName);
  const [body, decorators] = [to.statements(field(node, 'body')), annotationsOf(node, to)];
  return [
    declaration(name, { type: 'class', name, bases, body, decorators, line: lineOf(field(node, 'name') ?? node) }),
  ];
}

export const java: Translation = {
  expressions: byType<Expression>({
    'identifier this true false null_literal': shared.name,
    decimal_integer_literal: shared.text,
    string_literal: shared.quoted,
    'array_initializer element_value_array_initializer': shared.list,
    'parenthesized_expression cast_expression array_creation_expression': shared.lastPart,
    field_access: (node, to) => memberNode(to.field(node, 'object'), fieldText(node, 'field')),
    method_invocation(node, to) {
      const [receiver, name] = [field(node, 'object'), fieldText(node, 'name')];
      return callOf(receiver ? memberNode(to.expression(receiver), name) : nameNode(name), node, to);
    },
    binary_expression: shared.binary,
    ternary_expression: shared.conditional,
    assignment_expression: (node, to) => shared.assignment(node, to, false),
  }),
  statements: byType<Statement[]>({
    'package_declaration annotation_type_declaration modifiers type_arguments': shared.nothing,
    import_declaration(node) {
      const [path, asterisk] = partsOf(node);
      return importOf(path?.text ?? '', asterisk?.text);
    },
    program: fileOf,
    block: shared.block,
    return_statement: shared.returned,
    variable_declarator: (node, to) =>
      field(node, 'value') ? [declaration(fieldText(node, 'name'), to.field(node, 'value'))] : [],
    'method_declaration constructor_declaration'(node, to) {
      const name = fieldText(node, 'name');
      return [
        declaration(name, { ...to.function(field(node, 'body'), []), name, decorators: annotationsOf(node, to) }),
      ];
    },
    'class_declaration interface_declaration enum_declaration record_declaration': classOf,
  }),
};
