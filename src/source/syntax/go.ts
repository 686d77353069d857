import type { Node } from 'web-tree-sitter';
import * as shared from './shared-rules.js';
import { byType, field, fieldText, partsOf, partsOfType, type Translation, type Translator } from './translator.js';
import { declaration, type Expression, type FunctionNode, memberNode, type Statement, UNKNOWN } from './tree.js';

function functionOf(node: Node, to: Translator): FunctionNode {
  const parameters = partsOf(field(node, 'parameters')).flatMap((each) => {
    const names = to.each(each.childrenForFieldName('name'));
    return (names.length > 0 ? names : [UNKNOWN]).map((target) => ({ target }));
  });
  const [receiver] = partsOf(field(node, 'receiver'));
  return {
    ...to.function(field(node, 'body'), parameters),
    name: field(node, 'name')?.text,
    receiver: receiver && {
      name: fieldText(receiver, 'name'),
      type: receiver.descendantsOfType('type_identifier')[0]?.text ?? '',
    },
  };
}

/** The `{…}` of a struct or a map. */
function objectOf(body: Node | undefined, to: Translator, of?: Expression): Expression {
  const entries = partsOf(body).map((each): [string, Expression] =>
    each.type === 'keyed_element'
      ? [fieldText(each, 'key').replaceAll('"', ''), to.field(each, 'value')]
      : ['', to.expression(each)],
  );
  return { type: 'object', entries, of };
}

/** Of a function's several results, only the first is followed. */
function assignments(
  targets: readonly Node[],
  values: Node | undefined,
  to: Translator,
  declares: boolean,
): Statement[] {
  return to
    .each(partsOf(values))
    .map((value, index) => ({ type: 'assign', target: to.expression(targets[index]), value, declares }));
}

function importOf(node: Node): Statement[] {
  const from = fieldText(node, 'path').slice(1, -1);
  const name = fieldText(node, 'name') || from.replace(/\/v\d+$/, '').replace(/.*\//, '');
  return [declaration(name === '.' ? '*' : name, { type: 'import', from }, true)];
}

export const go: Translation = {
  expressions: byType<Expression>({
    'identifier type_identifier package_identifier true false nil': shared.name,
    int_literal: shared.text,
    'interpreted_string_literal raw_string_literal': shared.quoted,
    'parenthesized_expression unary_expression type_assertion_expression variadic_argument': shared.firstPart,
    'literal_element generic_type': shared.firstPart,
    expression_list: (node, to) => to.each(partsOf(node))[0] ?? UNKNOWN,
    'selector_expression qualified_type': (node, to) =>
      memberNode(shared.firstPart(node, to), node.lastNamedChild?.text ?? ''),
    index_expression: (node, to) => ({ type: 'member', of: to.field(node, 'operand'), key: to.field(node, 'index') }),
    call_expression: (node, to) =>
      to.call(to.field(node, 'function'), field(node, 'arguments') ?? node, partsOf(field(node, 'arguments'))),
    binary_expression: shared.binary,
    func_literal: functionOf,
    literal_value: objectOf,
    composite_literal: (node, to) =>
      fieldText(node, 'type').startsWith('[')
        ? shared.list(field(node, 'body') ?? node, to)
        : objectOf(field(node, 'body'), to, to.field(node, 'type')),
  }),
  statements: byType<Statement[]>({
    import_spec: importOf,
    block: shared.block,
    return_statement: shared.returned,
    type_spec: (node) =>
      field(node, 'type')?.type === 'struct_type'
        ? [declaration(fieldText(node, 'name'), { type: 'object', entries: [] }, true)]
        : [],
    'function_declaration method_declaration': (node, to) => [
      declaration(fieldText(node, 'name'), functionOf(node, to), true),
    ],
    'const_spec var_spec': (node, to) => assignments(partsOfType(node, 'identifier'), field(node, 'value'), to, true),
    short_var_declaration: (node, to) => assignments(partsOf(field(node, 'left')), field(node, 'right'), to, true),
    assignment_statement: (node, to) =>
      fieldText(node, 'operator') === '='
        ? assignments(partsOf(field(node, 'left')), field(node, 'right'), to, false)
        : [shared.assignment(node, to, false)],
    for_statement(node, to) {
      const [range] = partsOfType(node, 'range_clause');
      if (!range) return shared.inside(node, to);
      const [, item] = partsOf(field(range, 'left'));
      return to.loop(field(range, 'right'), to.expression(item), field(node, 'body'));
    },
  }),
};
