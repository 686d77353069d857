// requirements.md and bugfix.md both number from 1. Where a folder has both, only the first can be read.
import type { Document } from '../../model/document.js';
import type { Link } from '../../model/item.js';
import { anchorOf } from '../reader/anchor.js';
import type { ItemIndex } from '../reader/item-index.js';
import type { Unread } from '../unread/facts.js';

const OPENING_NUMBER = /(?<=^[-*# ]{0,6})\d{1,3}\.\d{1,3}\b/gm;

/** Names the file, if it numbers anything, and excuses the citations that may mean its numbers. */
export function setBugfixAside(bugfix: Document, links: readonly Link[], index: ItemIndex): Unread[] {
  const numbers = new Set(bugfix.visible.match(OPENING_NUMBER));
  for (const link of links) if (numbers.has(link.id) && !index.find(link)) link.strength = 'tentative';
  return numbers.size > 0 ? [{ cause: 'file', span: anchorOf(bugfix), like: 'requirements.md' }] : [];
}
