import type { SourcePlace } from '../model/graph-data.js';
import type { Language, Localized } from '../model/language.js';
import { printable } from '../report/printable.js';
import { type Style, styleFor } from '../report/style.js';
import { STATUS_WORDS } from '../report/test-lines.js';
import { placeText, type TestData } from './item-data.js';
import { labelOf } from './label.js';
import { shorten } from './shorten.js';
import type { Trace, TracedItem, TraceNode } from './trace-data.js';
import { type Branch, drawTrees } from './tree.js';
import { WORDS } from './words.js';

const TITLE_LENGTH = 50;
const NAME_LENGTH = 80;
const ALSO_NAMED = 3;

class TraceDrawer {
  constructor(
    private readonly lang: Language,
    private readonly style: Style,
  ) {}

  draw(trace: Trace): string {
    const { lang, style } = this;
    const listed = (items: readonly TracedItem[]): Branch[] => items.map((each) => this.branch(each));
    const loose = trace.brokenLinks.map((link) => ({
      text: style.red(`${printable(labelOf(link))} (${WORDS.notDefined[lang]})`),
      aside: this.place(link),
    }));
    const orNothing = (branches: Branch[]): Branch[] =>
      branches.length > 0 ? branches : [{ text: style.dim(WORDS.nothing[lang]) }];
    const sections: [Localized, Branch[]][] = [
      [WORDS.upstream, orNothing(this.tree(trace.upstream))],
      [WORDS.downstream, orNothing(this.tree(trace.downstream))],
      [WORDS.citedIn, trace.citedIn.map((place) => ({ text: this.place(place) }))],
      [WORDS.tests, trace.tests.map((test) => this.test(test))],
      [WORDS.code, trace.code.map((place) => ({ text: this.place(place) }))],
      [WORDS.waitsFor, listed(trace.waitsFor)],
      [WORDS.awaitedBy, listed(trace.awaitedBy)],
      [WORDS.related, listed(trace.related)],
      [WORDS.looseEnds, loose],
    ];
    const trees = sections.flatMap(([name, branches]) =>
      branches.length > 0 ? { text: style.bold(name[lang]), branches } : [],
    );
    return drawTrees([this.branch(trace, Number.POSITIVE_INFINITY), ...trees], style);
  }

  private test({ name, status, ...place }: TestData): Branch {
    const { style } = this;
    const paint = { passed: style.green, failed: style.red, skipped: style.yellow };
    const outcome = status === 'written' ? '' : ` ${paint[status](`(${STATUS_WORDS[status][this.lang]})`)}`;
    return { text: printable(shorten(name, NAME_LENGTH)) + outcome, aside: this.place(place) };
  }

  private tree(nodes: readonly TraceNode[]): Branch[] {
    return nodes.map((node) => {
      const { text, aside } = this.branch(node);
      return { text, aside: aside + this.also(node.also), branches: this.tree(node.items) };
    });
  }

  private also(labels: readonly string[]): string {
    if (labels.length === 0) return '';
    const left = labels.length - ALSO_NAMED;
    const named = printable(labels.slice(0, ALSO_NAMED).join(', '));
    return this.style.dim(`  ${WORDS.also[this.lang]} ${named}${left > 0 ? ` +${left}` : ''}`);
  }

  private branch(item: TracedItem, titleLength: number = TITLE_LENGTH): Branch {
    const { lang, style } = this;
    const parts = [
      style.bold(printable(labelOf(item))),
      item.title === item.id ? '' : printable(shorten(item.title, titleLength)),
      item.retired ? style.dim(`(${WORDS.retired[lang]})`) : '',
      item.optional ? style.dim(`(${WORDS.optional[lang]})`) : '',
      item.done ? style.green(`(${WORDS.done[lang]})`) : '',
      ...item.gaps.map((gap) => style.yellow(`(${printable(gap)})`)),
    ];
    return { text: parts.filter(Boolean).join(' '), aside: this.place(item) };
  }

  private place(place: SourcePlace): string {
    return this.style.cyan(printable(placeText(place)));
  }
}

export function traceText(traces: readonly Trace[], lang: Language, colour: boolean): string {
  const drawer = new TraceDrawer(lang, styleFor(colour));
  return traces.map((trace) => drawer.draw(trace)).join('\n');
}
