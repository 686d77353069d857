// What somebody needs to read to do or review one item.
import { pathsIn } from '../claims/written-paths.js';
import { isOnMainLine, reachedFrom, roleOf } from '../graph/chain.js';
import { placeOf } from '../graph/places.js';
import { awaitedBy, tasksFor } from '../graph/progress.js';
import { proofOf } from '../graph/proof.js';
import { type ServedText, servedBy, wholeTextOf } from '../graph/served.js';
import { plainText } from '../markdown/plain-text.js';
import { cached } from '../model/collections.js';
import { isDocument } from '../model/document.js';
import type { Graph } from '../model/graph.js';
import type { Field, Item } from '../model/item.js';
import { relativePath } from '../model/paths.js';
import type { Finding } from '../model/result.js';
import { type Span, trimRange } from '../model/span.js';
import { taskDetails } from '../roles/task.js';
import { evidence, type TestSighting } from '../source/evidence/facts.js';
import type { ItemContext, ItemText } from '../views/context-data.js';
import { codeData, itemData, lineOf, testData } from '../views/item-data.js';

function trimmed(graph: Graph, span: Span): Span {
  return { file: span.file, ...trimRange(graph.files.get(span.file)?.text ?? '', span.start, span.end) };
}

function sectionOf(graph: Graph, { block }: Item): string | undefined {
  const document = graph.files.get(block.file);
  if (!document || !isDocument(document)) return undefined;
  const heading = document.headings.findLast(
    ({ depth, start, sectionEnd }) => depth > 1 && start < block.start && block.start < sectionEnd,
  );
  return heading && plainText(graph.textAt({ file: block.file, ...heading.content }));
}

/** Each path once, where it is first named. */
function filesOf(graph: Graph, item: Item): Field[] {
  const details = graph.workspace.facts.get(taskDetails)?.get(item);
  const inProse = (details?.isPrompt ? [] : wholeTextOf(item)).flatMap((span) =>
    pathsIn(graph.textAt(span))
      .filter(({ path, start }) => path.includes('/') || graph.textAt(span)[start - 1] === '`')
      .map(({ path, start, end }) => ({
        file: span.file,
        start: span.start + start,
        end: span.start + end,
        text: path,
      })),
  );
  const files = new Map<string, Field>();
  for (const file of [...(details?.files ?? []), ...inProse]) cached(files, file.text, () => file);
  return [...files.values()];
}

/** A test seldom names a task, so a task also gets the tests of what it serves. */
function testsOf(graph: Graph, item: Item, served: readonly ServedText[]): Map<TestSighting, Item> {
  const found = graph.workspace.facts.get(evidence);
  const others =
    roleOf(graph, item) === 'task' ? served.map((each) => each.item) : reachedFrom(graph, [item], 'downstream');
  const tests = new Map<TestSighting, Item>();
  for (const each of [item, ...others]) for (const test of found?.testsOf(each) ?? []) cached(tests, test, () => each);
  return tests;
}

/** Those that stand in its text, or are about its ID where no other item has that. */
function findingsOf(graph: Graph, item: Item, findings: readonly Finding[], cwd: string): Finding[] {
  const places = wholeTextOf(item).map((span) => placeOf(graph, trimmed(graph, span), cwd));
  const isOnlyOne = !graph.items.some((other) => other !== item && other.id === item.id);
  return findings.filter(
    (finding) =>
      (isOnlyOne && finding.id === item.id) ||
      [finding, ...finding.related].some(({ file, line }) =>
        places.some((place) => place.file === file && place.line <= line && line <= place.endLine),
      ),
  );
}

export function contextOf(graph: Graph, item: Item, findings: readonly Finding[], cwd: string): ItemContext {
  const withText = (reading: ServedText): ItemText => ({
    ...itemData(graph, reading.item, cwd),
    text: reading.spans.map((span) => graph.textAt(span).trim()).join('\n\n'),
  });
  const isTask = (each: Item): boolean => roleOf(graph, each) === 'task';
  const served = servedBy(graph, item);
  const tasks = isTask(item) ? [] : tasksFor(graph, item);
  const citesNothing = isTask(item) && !served.some((each) => isOnMainLine(graph, each.item) && !isTask(each.item));
  const documents = [...graph.files.values()].filter((file) => isDocument(file) && file.path !== item.span.file);
  return {
    ...withText({ item, spans: wholeTextOf(item) }),
    section: sectionOf(graph, item),
    serves: served.map(withText),
    waitsFor: awaitedBy(graph, item).map((each) => itemData(graph, each, cwd)),
    tasks: tasks.map((each) => itemData(graph, each, cwd)),
    files: filesOf(graph, item).map((file) => ({ path: file.text, ...lineOf(graph, file, cwd) })),
    tests: [...testsOf(graph, item, served)].map(([test, named]) => ({ ...testData(test, cwd), for: named.id })),
    code: proofOf(graph, item).code.map((place) => codeData(place, cwd)),
    findings: findingsOf(graph, item, findings, cwd),
    documents: citesNothing ? documents.map(({ path }) => relativePath(cwd, path)) : undefined,
  };
}
