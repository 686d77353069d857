// The findings that only a whole check can make stay on their text while the user types.
import type { Graph } from '../model/graph.js';
import { absolutePath } from '../model/paths.js';
import type { Finding, Place } from '../model/result.js';

/** How many characters two texts share at their start, and then at their end. */
function sharedEnds(before: string, after: string): [number, number] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

/** The findings of one graph, at their places in the next. One whose own text was edited goes, as it may be mended. */
export function carryOver(findings: readonly Finding[], from: Graph, to: Graph, cwd: string): Finding[] {
  const shared = new Map<string, [number, number]>();
  const moved = <Placed extends Place>(place: Placed): Placed[] => {
    const path = absolutePath(cwd, place.file);
    const [before, after] = [from.files.get(path), to.files.get(path)];
    if (!before || !after || before.text === after.text) return [place];
    const [head, tail] = shared.get(path) ?? sharedEnds(before.text, after.text);
    shared.set(path, [head, tail]);
    const start = before.lines.offsetAt(place);
    const end = before.lines.offsetAt({ line: place.endLine, column: place.endColumn });
    if (end <= head) return [place];
    if (start < before.text.length - tail) return [];
    const shift = after.text.length - before.text.length;
    const { line, column } = after.lines.positionAt(end + shift);
    return [{ ...place, ...after.lines.positionAt(start + shift), endLine: line, endColumn: column }];
  };
  return findings.flatMap(moved).map((finding) => {
    const fix = finding.fix?.flatMap(moved);
    const isWhole = fix?.length === finding.fix?.length;
    return { ...finding, related: finding.related.flatMap(moved), fix: isWhole ? fix : undefined };
  });
}
