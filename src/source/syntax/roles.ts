// What stands at a place in a file: for searches that find a word in the text first, and parse only then.
import type { Node } from 'web-tree-sitter';
import { cached, countWhile } from '../../model/collections.js';
import { commentsAndStrings } from './comments.js';
import { firstFault, type SourceText, withTree } from './grammars.js';
import { field, partsOfType } from './translator.js';

/** A `definition` is the name of a function that has a body. */
export type WordRole = 'comment' | 'string' | 'definition' | 'name';

const STRING = /string|^jsx_text$|^regex_pattern$/;
const FUNCTION = /^(?:generator_)?(?:function|method)_(?:declaration|definition|expression)$|^arrow_function$/;
const BINDING = /^(?:variable_declarator|pair|public_field_definition|assignment_expression)$/;

function hasBody(node: Node | null | undefined): boolean {
  if (!node || !FUNCTION.test(node.type)) return false;
  return field(node, 'body') !== undefined || partsOfType(node, 'function_body').length > 0;
}

function roleInTree(node: Node, path: string): WordRole {
  if (node.type.endsWith('comment')) return 'comment';
  const { parent } = node;
  if (STRING.test(node.type))
    return path.endsWith('.py') && parent?.parent?.type === 'expression_statement' ? 'comment' : 'string';
  if (!node.isNamed || !parent) return 'name';
  if (hasBody(parent) && (field(parent, 'name') ?? partsOfType(parent, 'simple_identifier')[0])?.equals(node))
    return 'definition';
  const binding = node.type === 'property_identifier' && parent.type === 'member_expression' ? parent.parent : parent;
  return binding && BINDING.test(binding.type) && hasBody(binding.lastNamedChild) ? 'definition' : 'name';
}

const AFTER_DEFINING_WORD = /\b(?:def|fn|func|function|fun)\s+$/;
const AFTER_CALLING_WORD = /(?:\.|\bnew\s+)$/;
const PARAMETERS = /\((?:[^;{}()]|\([^;{}()]*\))*\)/.source;
const RESULT = /(?::|throws|where|const|async)[^;{}()=]*/.source;
const BEFORE_BODY = new RegExp(String.raw`^\w+\s*${PARAMETERS}\s*(?:${RESULT})?\{`);

function roughRoles({ path, text }: SourceText, offsets: readonly number[]): WordRole[] {
  const ranges = [...commentsAndStrings(path, text)];
  return offsets.map((offset) => {
    const range = ranges[countWhile(ranges, ({ end }) => end <= offset)];
    if (range && range.start <= offset) return range.isComment ? 'comment' : 'string';
    const [before, after] = [text.slice(Math.max(0, offset - 20), offset), text.slice(offset, offset + 500)];
    const isDefined = AFTER_DEFINING_WORD.test(before) || (BEFORE_BODY.test(after) && !AFTER_CALLING_WORD.test(before));
    return isDefined ? 'definition' : 'name';
  });
}

/** The role at each of these offsets. In a file that was not fully parsed, a comment may be code. */
export function rolesAt(file: SourceText, offsets: readonly number[]): WordRole[] {
  const read = (root: Node): WordRole[] => {
    const roles = offsets.map((offset) => roleInTree(root.descendantForIndex(offset, offset + 1) ?? root, file.path));
    return firstFault(root) ? roles.map((role) => (role === 'comment' ? 'string' : role)) : roles;
  };
  return withTree(file, read) ?? roughRoles(file, offsets);
}

const blanked = new WeakMap<SourceText, string>();

/** A script's, or a Python or Go file's, text with spaces for its comments. */
export function withoutComments(file: SourceText): string {
  const read = (root: Node): string => {
    const docstrings = file.path.endsWith('.py')
      ? root.descendantsOfType('string').filter(({ parent }) => parent?.type === 'expression_statement')
      : [];
    const characters = file.text.split('');
    for (const { startIndex, endIndex } of [...root.descendantsOfType('comment'), ...docstrings])
      characters.fill(' ', startIndex, endIndex);
    return characters.join('');
  };
  return cached(blanked, file, () => withTree(file, read) ?? file.text);
}
