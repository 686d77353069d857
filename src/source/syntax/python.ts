import type { Node } from 'web-tree-sitter';
import { lineOf } from './grammars.js';
import * as shared from './shared-rules.js';
import { byType, field, fieldText, partsOf, partsOfType, type Translation, type Translator } from './translator.js';
import {
  asCall,
  type Call,
  declaration,
  type Expression,
  memberNode,
  type Parameter,
  type Statement,
  textNode,
  UNKNOWN,
} from './tree.js';

function stringOf(node: Node, to: Translator): Expression {
  const isFormatted = /f/i.test(node.firstChild?.text ?? '');
  const items = partsOfType(node, 'string_content', 'interpolation').map((part) =>
    part.type === 'interpolation'
      ? to.field(part, 'expression')
      : textNode(isFormatted ? part.text.replace(/([{}])\1/g, '$1') : part.text),
  );
  return isFormatted ? { type: 'sum', items } : (items[0] ?? textNode(''));
}

function keywordOf(arg: Node): string | undefined {
  return arg.type === 'keyword_argument' ? fieldText(arg, 'name') : undefined;
}

function callOf(node: Node, to: Translator): Call {
  const list = field(node, 'arguments') ?? node;
  return to.call(to.field(node, 'function'), list, list.type === 'argument_list' ? partsOf(list) : [list], keywordOf);
}

function parametersOf(node: Node, to: Translator): Parameter[] {
  return partsOf(field(node, 'parameters'))
    .filter(({ type }) => !type.endsWith('_separator'))
    .map((each) => ({
      target: to.expression(partsOf(each)[0] ?? each),
      fallback: field(each, 'value') && to.field(each, 'value'),
    }));
}

function definition(node: Node, to: Translator, decorators: Call[] = []): Statement[] {
  const [name, body] = [fieldText(node, 'name'), field(node, 'body')];
  if (node.type === 'function_definition')
    return [declaration(name, { ...to.function(body, parametersOf(node, to)), name, decorators })];
  const bases = to.each(partsOf(field(node, 'superclasses')).filter((each) => !keywordOf(each)));
  return [declaration(name, { type: 'class', name, bases, body: to.statements(body), decorators, line: lineOf(node) })];
}

function importedNames(node: Node): { name: string; alias: string }[] {
  return node
    .childrenForFieldName('name')
    .map((each) => ({ name: (field(each, 'name') ?? each).text, alias: fieldText(each, 'alias') }));
}

export const python: Translation = {
  expressions: byType<Expression>({
    'identifier true false none': shared.name,
    'integer float': shared.text,
    string: stringOf,
    concatenated_string: shared.joined,
    'list tuple set expression_list pattern_list tuple_pattern': shared.list,
    // One item stands for all, and there may be others.
    'list_comprehension generator_expression': (node, to) => ({
      type: 'list',
      items: [{ type: 'either', items: [to.field(node, 'body'), UNKNOWN] }],
    }),
    dictionary: (node, to) => ({
      type: 'object',
      entries: partsOf(node).map((each) => {
        const key = each.type === 'pair' ? to.field(each, 'key') : textNode('...');
        return [key.type === 'text' ? key.text : '', shared.lastPart(each, to)];
      }),
    }),
    'parenthesized_expression await list_splat dictionary_splat': shared.firstPart,
    attribute: (node, to) => memberNode(to.field(node, 'object'), fieldText(node, 'attribute')),
    subscript: (node, to) => ({ type: 'member', of: to.field(node, 'value'), key: to.field(node, 'subscript') }),
    call: callOf,
    'binary_operator boolean_operator': shared.binary,
    conditional_expression: (node, to) => ({
      type: 'either',
      items: to.each(partsOf(node).filter((_, index) => index !== 1)),
    }),
    'assignment augmented_assignment': (node, to) =>
      field(node, 'right') ? shared.assignment(node, to, true) : UNKNOWN,
  }),
  statements: byType<Statement[]>({
    import_statement: (node) =>
      importedNames(node).map(({ name, alias }) => {
        const [top = ''] = name.split('.');
        return declaration(alias || top, { type: 'import', from: alias ? name : top });
      }),
    import_from_statement(node) {
      const from = fieldText(node, 'module_name');
      if (partsOfType(node, 'wildcard_import').length > 0) return [declaration('*', { type: 'import', from })];
      return importedNames(node).map(({ name, alias }) => declaration(alias || name, { type: 'import', from, name }));
    },
    'function_definition class_definition': definition,
    decorated_definition: (node, to) =>
      definition(
        field(node, 'definition') ?? node,
        to,
        partsOfType(node, 'decorator').map((each) => asCall(shared.firstPart(each, to), lineOf(each))),
      ),
    return_statement: shared.returned,
    for_statement: (node, to) => [
      ...to.loop(field(node, 'right'), to.field(node, 'left'), field(node, 'body')),
      ...to.statements(field(node, 'alternative')),
    ],
  }),
};
