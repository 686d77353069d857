import type { Span } from '../../src/model/span.js';

const LIKEWISE = { en: 'this one too', zh: '此处同样' };

/** One habit is one finding: at its first place, with the others related. */
export function together([span, ...others]: readonly Span[]): {
  span: Span;
  related: { span: Span; label: typeof LIKEWISE }[];
}[] {
  return span ? [{ span, related: others.map((other) => ({ span: other, label: LIKEWISE })) }] : [];
}
