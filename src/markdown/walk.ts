import { countWhile } from '../model/collections.js';
import type { Block, Document, Heading, ListItem } from '../model/document.js';
import { remembered } from '../model/remembered.js';
import type { Range } from '../model/span.js';

/** Every block and list item at any depth, in document order. */
export function allBlocks(
  blocks: readonly (Block | ListItem)[],
  found: (Block | ListItem)[] = [],
): (Block | ListItem)[] {
  for (const block of blocks) {
    found.push(block);
    if (block.type === 'list') allBlocks(block.items, found);
    else if ('children' in block) allBlocks(block.children, found);
  }
  return found;
}

export function listItemsIn(blocks: readonly (Block | ListItem)[]): ListItem[] {
  return allBlocks(blocks).filter((block) => block.type === 'listItem');
}

/** The top-level blocks that start within a range. */
export function blocksIn(document: Document, { start, end }: Range): Block[] {
  const before = (offset: number): number => countWhile(document.blocks, (block) => block.start < offset);
  return document.blocks.slice(before(start), before(end));
}

/** What stands under a heading, subsections included. */
export function sectionBody(heading: Heading): Range {
  return { start: heading.end, end: heading.sectionEnd };
}

export function visibleAt(document: Document, { start, end }: Range): string {
  return document.visible.slice(start, end);
}

/** Every match of a global pattern in a document's visible text. */
export const matchesIn = remembered(
  ({ visible }: Document, pattern: RegExp): readonly RegExpExecArray[] => [...visible.matchAll(pattern)],
  String,
);
