import { mayBeInUnread } from '../../src/dialects/unread/facts.js';
import { spoken } from '../../src/graph/names.js';
import { idSuggester } from '../../src/graph/suggest.js';
import { groupBy } from '../../src/model/collections.js';
import type { Graph } from '../../src/model/graph.js';
import type { Item, Link } from '../../src/model/item.js';
import type { Localized } from '../../src/model/language.js';
import { defineRule } from '../../src/model/rule.js';
import { compareSpans } from '../../src/model/span.js';

/** All citations of one ID are one finding, and so are the unknown IDs of one range or short list. */
function byCause(links: Link[]): Link[][] {
  const causes = new Map<string, string>();
  const causeOf = ({ kind, key, cause, run }: Link): string => {
    const own = cause === undefined ? `${kind} ${key}` : `cause ${cause}`;
    const together = run && `run ${run.file} ${run.start}`;
    const shared = causes.get(own) ?? (together && causes.get(together)) ?? own;
    for (const name of [own, together]) if (name && !causes.has(name)) causes.set(name, shared);
    return shared;
  };
  return [...groupBy(links, causeOf).values()];
}

function wayOut(graph: Graph, link: Link, suggestion: string | undefined): Localized {
  const items = graph.ofKind(link.kind);
  const home = graph.kind(link.kind)?.home;
  const [first, last] = [items[0] as Item | undefined, items.at(-1)];
  const known =
    first && last && first !== last && first.sequence?.series === last.sequence?.series
      ? { en: `${link.kind} runs from ${first.id} to ${last.id}; `, zh: `现有 ${first.id} 至 ${last.id}；` }
      : { en: '', zh: '' };
  const define = { en: home ? `define it in ${home}` : 'define it', zh: home ? `在 ${home} 中定义它` : '定义它' };
  return suggestion
    ? {
        en: `${known.en}did you mean ${suggestion}? If not, ${define.en}`,
        zh: `${known.zh}是否想写 ${suggestion}？否则请${define.zh}`,
      }
    : { en: `${known.en}correct the ID, or ${define.en}`, zh: `${known.zh}请改正 ID，或${define.zh}` };
}

export default defineRule({
  name: 'id/undefined',
  summary: { en: 'A link points at an ID that nothing defines', zh: '引用了未定义的 ID' },
  severity: 'error',
  messages: {
    declared: {
      en: ['{subject} {ids}, which {is} not defined', '{wayOut}'],
      zh: ['{subject} {ids}，但没有对应的定义', '{wayOut}'],
    },
    mention: {
      severity: 'warning',
      en: ['{ids} {is} mentioned and not defined', '{wayOut}'],
      zh: ['正文提到 {ids}，但没有对应的定义', '{wayOut}'],
    },
  },
  *check(graph) {
    const unresolved = graph.links.filter((link) => !graph.target(link) && !graph.kind(link.kind)?.unknown);
    const suggest = idSuggester(graph);
    for (const links of byCause(unresolved.sort((a, b) => compareSpans(a.span, b.span)))) {
      const declared = links.filter(({ strength }) => strength === 'declared');
      // An item's own link is the one to mend; a matrix only repeats it.
      const link = declared.find(({ from }) => from) ?? declared[0] ?? (links[0] as Link);
      const ids = [...new Set([link, ...links].map(({ id }) => id))];
      const file = graph.nameOf(link.span.file);
      // Several IDs may have several citers, and then none of them cites them all.
      const citesAll = ids.length === 1 || links.every(({ from }) => from === link.from || !from);
      const speaker = link.from && citesAll ? spoken(graph, link.from) : { en: file, zh: file };
      const isTest =
        link.from && graph.kind(link.from.kind)?.role === 'test' && graph.kind(link.kind)?.role === 'criterion';
      const subject = {
        en: `${speaker.en} ${link.dependency ? 'depends on' : isTest ? 'tests' : 'cites'}`,
        zh: `${speaker.zh} ${link.dependency ? '依赖' : '引用了'}`,
      };
      const placeOf = ({ run, span }: Link): string => `${span.file} ${(run ?? span).start}`;
      const elsewhere = [...groupBy(links, placeOf)].filter(([place]) => place !== placeOf(link));
      const isOthers = !graph.gated && links.every(({ mayBeOthers }) => mayBeOthers);
      yield {
        message: declared.length > 0 ? 'declared' : 'mention',
        span: links.filter((each) => placeOf(each) === placeOf(link)).length > 1 ? (link.run ?? link.span) : link.span,
        // Under a guessed scheme, prose may as well speak of a plan, an example or another project's ID.
        severity:
          declared.length === 0 && (graph.workspace.isGuess || isOthers || mayBeInUnread(graph)) ? 'note' : undefined,
        id: link.id,
        size: links.length,
        habit: declared.length === 0 ? `${link.span.file} ${link.kind}` : undefined,
        data: {
          subject,
          ids: ids.length > 1 ? ids : spoken(graph, link),
          is: ids.length > 1 ? 'are' : 'is',
          wayOut: link.hint ?? wayOut(graph, link, suggest(link.kind, link.id)),
        },
        related: elsewhere.map(([, [other]]) => ({
          span: (other as Link).span,
          label: { en: 'also cited here', zh: '此处也引用了' },
        })),
      };
    }
  },
});
