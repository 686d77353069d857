// Renaming inside a range (`AC-001~005`) or a short list (`AC-001,002`).
import type { Graph } from '../model/graph.js';
import type { Link } from '../model/item.js';
import type { Edit, Span } from '../model/span.js';
import { essenceOf, inCaseOf, splitNumber } from './spelling.js';

interface RunMember {
  /** After the rename. */
  id: string;
  renamed: boolean;
  /** As it stands in the file; absent inside a range. */
  text?: string;
  short: boolean;
}

/** One ID or one range, with the sign that parts it from the one before. */
interface RunPart {
  sign: string;
  members: RunMember[];
  rangeSign: string;
}

const LIST_SIGN = /[,、/，／]/;
const MARKS = /^([`*]*).*?([`*]*)$/s;

function partsOf(graph: Graph, links: readonly Link[], newIdOf: (link: Link) => string | undefined): RunPart[] {
  const parts: RunPart[] = [];
  let implied: RunMember[] = [];
  let end: number | undefined;
  for (const link of links) {
    const newId = newIdOf(link);
    // The scanner also calls the `T004` of `T003, T004` short.
    const short = link.written === 'short' && essenceOf(graph.textAt(link.span)) !== essenceOf(link.id);
    const member = { id: newId ?? link.id, renamed: newId !== undefined, short };
    if (link.written === 'implied') {
      implied.push(member);
      continue;
    }
    // A dialect may read one place as two links.
    if (end !== undefined && link.span.start < end) {
      implied = [];
      continue;
    }
    const written = { ...member, text: graph.textAt(link.span) };
    const sign = graph.textAt({ file: link.span.file, start: end ?? link.span.start, end: link.span.start });
    const last = parts.at(-1);
    if (!last || LIST_SIGN.test(sign)) parts.push({ sign, members: [written], rangeSign: '' });
    else {
      for (const each of [...implied, written]) last.members.push(each);
      last.rangeSign = sign;
    }
    implied = [];
    end = link.span.end;
  }
  return parts;
}

/** A range cut around its renamed members. Marks such as backticks around each end go around each piece. */
function split({ sign, members, rangeSign }: RunPart): RunPart[] {
  const pieces: RunMember[][] = [];
  members.forEach((member, index) => {
    if (index === 0 || member.renamed || members[index - 1]?.renamed) pieces.push([member]);
    else pieces.at(-1)?.push(member);
  });
  const [, close = '', open = ''] = MARKS.exec(rangeSign) ?? [];
  const core = rangeSign.slice(close.length, rangeSign.length - open.length);
  const comma = /[到至～〜]/.test(core) ? '、' : ', ';
  if (close === open || pieces.length === 1) {
    return pieces.map((piece, index) => ({
      sign: index === 0 ? sign : close + comma + open,
      members: piece,
      rangeSign,
    }));
  }
  return pieces.map((piece, index) => ({
    sign: index === 0 ? sign : (index === 1 ? close : '') + comma + (index === pieces.length - 1 ? open : ''),
    members: piece,
    rangeSign: core,
  }));
}

/** The number that can stand for `id` after `previous`: only where nothing but its last digits differ. */
function shortened(id: string, previous: string): string | undefined {
  const [own, other] = [splitNumber(id), splitNumber(previous)];
  const isAlike = own && own.stem === other?.stem && own.digits.length === other.digits.length;
  return isAlike ? /(?<![\d.])[\d.]+$/.exec(id)?.[0].replace(/^\./, '') : undefined;
}

/**
 * The run's text with each renamed member replaced, and the rest as near as can be to how they were written.
 * Undefined where a member says more than its link does, as the clause `FR-003b` that resolves to FR-003.
 */
export function rewriteRun(
  graph: Graph,
  run: Span,
  links: readonly Link[],
  newIdOf: (link: Link) => string | undefined,
): Edit | undefined {
  const saysMore = ({ written, id, span }: Link): boolean =>
    written !== 'implied' && !essenceOf(id).endsWith(essenceOf(graph.textAt(span)));
  if (links.some(saysMore)) return undefined;
  const parts = partsOf(graph, links, newIdOf);
  const inFull = ({ id }: RunMember): string => inCaseOf(parts[0]?.members[0]?.text ?? '', id);
  let previous: RunMember | undefined;
  const spell = (member: RunMember, mayBeShort: boolean): string => {
    const before = previous;
    previous = member;
    const { text, short, renamed } = member;
    if (text !== undefined && !renamed && !(short && (before?.renamed || !mayBeShort))) return text;
    return (mayBeShort && before && shortened(member.id, before.id)) || inFull(member);
  };
  const texts = parts.flatMap((part) => {
    const endsShort = part.members.at(-1)?.short ?? false;
    return split(part).map(({ sign, members, rangeSign }, index) => {
      const [first, last] = [members[0] as RunMember, members.at(-1) as RunMember];
      const start = sign + spell(first, index === 0 && first.short);
      return first === last ? start : start + rangeSign + spell(last, endsShort);
    });
  });
  return { ...run, replacement: texts.join('') };
}
