import stringWidth from 'string-width';
import type { Style } from '../report/style.js';

export interface Branch {
  text: string;
  /** Stands in a column of its own, to the right. */
  aside?: string;
  branches?: Branch[];
}

/** A longer line does not push the others' asides out of view. */
const WIDEST_ALIGNED = 80;

/** Recurses as deep as the ranks and the nesting of parts, both of which are small. */
function linesUnder(branches: readonly Branch[], indent: string, style: Style): Branch[] {
  return branches.flatMap(({ text, aside, branches: below = [] }, index) => {
    const [twig, stem] = index === branches.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return [{ text: style.dim(indent + twig) + text, aside }, ...linesUnder(below, indent + stem, style)];
  });
}

/** Trees for a terminal, a blank line apart. */
export function drawTrees(roots: readonly Branch[], style: Style): string {
  const lines = roots
    .flatMap((root): Branch[] => [{ text: '' }, root, ...linesUnder(root.branches ?? [], '', style)])
    .slice(1)
    .map((line) => ({ ...line, width: stringWidth(line.text) }));
  const column = lines.reduce((widest, { width }) => (width > WIDEST_ALIGNED ? widest : Math.max(widest, width)), 0);
  const padding = (width: number): string => ' '.repeat(Math.max(0, column - width) + 2);
  return lines.map(({ text, aside, width }) => `${text}${aside ? padding(width) + aside : ''}\n`).join('');
}
