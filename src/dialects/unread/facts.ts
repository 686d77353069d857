import { defineFact } from '../../model/facts.js';
import type { Graph } from '../../model/graph.js';
import type { MarkupFault } from '../../model/source.js';
import type { Span } from '../../model/span.js';

/** Something that looks like part of the workspace, and was not read as one. */
export interface Unread {
  cause:
    | 'box'
    | 'indentedBox'
    | 'definition'
    | 'stray'
    | 'reused'
    | 'joined'
    | 'citation'
    | 'label'
    | 'key'
    | 'openFence'
    | 'openComment'
    | 'fenced'
    | 'file'
    | 'fileName'
    | 'pattern'
    | 'kind';
  span: Span;
  /** How its neighbours are written, or what was meant. */
  like?: string;
}

export const unread = defineFact<readonly Unread[]>('unread');

/** What seems to be lacking may stand in what was not read. Outside a gate, such a finding is then a note. */
export function mayBeInUnread({ gated, workspace }: Graph): boolean {
  return !gated && !workspace.isGuess && (workspace.facts.get(unread)?.length ?? 0) > 0;
}

const HEADING_OR_LIST_ITEM = String.raw`^[ \t>]*(?:#{2,6}|[-*+]|\d+[.)]) +\S`;
const ROW_OR_FIELD = String.raw`^[ \t>]*(?:\|[^|\n]+\||\*\*)`;
const ID_OR_MARK = String.raw`\b[A-Z]{1,8}-?\d{3}|NEEDS CLARIFICATION`;
const READABLE = new RegExp(`${HEADING_OR_LIST_ITEM}|${ROW_OR_FIELD}|${ID_OR_MARK}`, 'm');

const BOX_OR_RULE = String.raw`\[.?\]\*? |\b(?:SHALL|MUST)\b|(?:Requirements|Validates):`;
const ITEM_TITLE = String.raw`^#{2,6} \W{0,4}(?:Requirement|Propert|Scenario|(?:User )?Story|Accept|Task|[^ -~\n]{1,9} ?\d)`;
const ITEM = new RegExp(`${BOX_OR_RULE}|${ITEM_TITLE}|${ID_OR_MARK}`, 'm');

/** Whether it hides anything that a reader would take up. Past a sample's nested fence, headings and prose do not count. */
export function hidesReadable(text: string, { hidden, isNested }: MarkupFault): boolean {
  return hidden !== undefined && (isNested ? ITEM : READABLE).test(text.slice(hidden.start, hidden.end));
}
