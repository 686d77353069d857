// How a title says that its item is not to be built yet.
import { anyOf } from './words.js';

const NOT_YET = anyOf({
  en: 'optional, future, deferred, postponed, out of scope, stretch, post-mvp, nice to have, backlog, not in scope',
  zh: '暂不, 暫不, 暂缓, 暫緩, 可选, 可選, 未来, 未來, 后续, 後續',
  ja: '将来, 任意, 対象外, 見送り, オプション',
  ko: '향후, 보류, 선택',
  fr: 'optionnel, facultatif, futur',
  es: 'opcional, futuro',
});
/** Only as a tag: "Optional fields" is to be built. */
const TAG = new RegExp(String.raw`[([（【] ?(?:priority: ?)?${NOT_YET}(?![a-z])[^()[\]（）【】]{0,120}[)\]）】]`, 'i');

export function isPutOff(title: string): boolean {
  return TAG.test(title);
}
