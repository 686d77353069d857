import type { RichText } from '../../model/rich-text.js';
import { type Child, el } from './dom.js';

export function drawRichText(text: RichText): Child {
  if (typeof text === 'string') return text;
  const [tag, ...children] = text;
  const drawn = children.map(drawRichText);
  return el(tag, '', tag === 'li' ? [el('span', 'marker', drawn[0]), el('div', '', drawn.slice(1))] : drawn);
}
