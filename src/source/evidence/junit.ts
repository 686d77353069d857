import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { UsageError } from '../../model/errors.js';

export interface TestResult {
  name: string;
  classname: string;
  /** The test's file, where the report gives it. */
  source: string | undefined;
  /** The names of its suites, and its properties. */
  context: string;
  status: 'passed' | 'failed' | 'skipped';
  /** The report that holds it. */
  report: string;
}

interface Element {
  tag: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: unknown[];
}

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

// The parser's own handling of entities is off, because it would also expand those that a DOCTYPE defines.
function decode(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi, (whole, name, number) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Number(`0${number}`)),
  );
}

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  processEntities: false,
  ignorePiTags: true,
  attributeValueProcessor: (_, value) => decode(value),
});

function elementsOf(nodes: unknown[]): Element[] {
  return (nodes as Record<string, unknown>[]).flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@' && key !== '#text');
    return tag
      ? { tag, attributes: (node[':@'] ?? {}) as Element['attributes'], children: node[tag] as unknown[] }
      : [];
  });
}

function resultOf({ attributes, children }: Element, suites: readonly Element[], report: string): TestResult {
  const inside = elementsOf(children);
  const has = (...tags: string[]): boolean => inside.some(({ tag }) => tags.includes(tag));
  const properties = inside.filter(({ tag }) => tag === 'properties').flatMap((each) => elementsOf(each.children));
  const said = attributes.status ?? '';
  const isSkipped = has('skipped') || /^(?:skipped|disabled|notrun)$/i.test(said);
  return {
    name: attributes.name ?? '',
    classname: attributes.classname ?? '',
    source: attributes.file ?? suites.at(-1)?.attributes.file,
    context: [...suites.map((suite) => suite.attributes.name), ...properties.map((each) => each.attributes.value)].join(
      '\n',
    ),
    status: has('failure', 'error') || /^fail/i.test(said) ? 'failed' : isSkipped ? 'skipped' : 'passed',
    report,
  };
}

function parse(text: string, name: string): Element[] {
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) {
    const { line, msg } = verdict.err;
    // For a file that was cut short, the validator only lists the elements left open.
    const cause = msg.startsWith("Invalid '[")
      ? 'it ends before its elements are closed; did the test run finish?'
      : msg;
    throw new UsageError(`${name}:${line}: not well-formed XML: ${cause.replace(/\s+/g, ' ').slice(0, 200)}`);
  }
  try {
    return elementsOf(parser.parse(text));
  } catch (error) {
    throw new UsageError(`${name}: cannot read this XML: ${(error as Error).message}`);
  }
}

/** The test cases of a JUnit XML report. `name` is the report's path as messages show it. */
export function readJUnit(text: string, report: string, name: string): TestResult[] {
  const top = parse(text, name);
  if (!top.some(({ tag }) => tag === 'testsuites' || tag === 'testsuite'))
    throw new UsageError(`${name} is not JUnit XML: it has no <testsuites> or <testsuite> at the top`);
  const results: TestResult[] = [];
  // The parser limits how deep elements nest.
  const visit = (elements: readonly Element[], suites: readonly Element[]): void => {
    for (const element of elements) {
      if (element.tag === 'testcase') results.push(resultOf(element, suites, report));
      else if (element.tag === 'testsuite') visit(elementsOf(element.children), [...suites, element]);
      else if (element.tag === 'testsuites') visit(elementsOf(element.children), suites);
    }
  };
  visit(top, []);
  return results;
}
