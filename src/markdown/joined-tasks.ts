// A script that ticks boxes sometimes eats the line breaks between tasks. Their meaning is plain, so they are read.
import type { MarkupFault } from '../model/source.js';

const LINE_OF_BOXES = /^[-*] \[[ xX]\] .*[-*] \[[ xX]\] .*/gm;
const BOX_AND_ID = String.raw` \[[ xX]\] \*{0,2}[A-Z]{0,8}-?\d`;
/** What can be spared before such a box: the end of a sentence, the space after it, or else the box's own bullet. */
const LOST_BREAK = new RegExp(
  String.raw`(?:[.。)]|(?<=[.。]) )(?=[-*]${BOX_AND_ID})|(?<=[\w\u4e00-\u9fff]\x60?)[-*](?=${BOX_AND_ID})`,
  'g',
);

/** Puts each lost break in place of one character, so that no offset moves. */
export function splitJoinedTasks(layout: string): { layout: string; joined: MarkupFault[] } {
  const joined: MarkupFault[] = [];
  const split = layout.replace(LINE_OF_BOXES, (line, lineStart: number) =>
    line.replace(LOST_BREAK, (spared, at: number) => {
      const start = lineStart + at + (/[-*]/.test(spared) ? 2 : 3);
      joined.push({ fault: 'joinedTask', start, end: start + '[ ]'.length });
      return '\n';
    }),
  );
  return { layout: split, joined };
}
