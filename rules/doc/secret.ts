import { defineRule } from '../../src/model/rule.js';
import { spanIn } from '../../src/model/span.js';

const SHAPES = {
  token: { en: 'an access token', zh: '访问令牌' },
  privateKey: { en: 'a private key', zh: '私钥' },
  urlPassword: { en: 'a password in a URL', zh: 'URL 中的密码' },
};

/** Firebase sends this key to every browser. */
const WEB_KEY = /apiKey["']?: ?["']$/;
const WEB_KEY_LENGTH = 39;

export default defineRule({
  name: 'doc/secret',
  summary: { en: 'A credential is written in plain text', zh: '文档中有明文凭据' },
  severity: 'warning',
  messages: {
    secret: {
      en: ['{shape} is written in plain text', 'revoke it, and write a reference such as {reference} in its place'],
      zh: ['{shape}以明文出现', '请吊销它，并改写为 {reference} 这样的引用'],
    },
  },
  *check(graph) {
    for (const { path, text, secrets } of graph.files.values()) {
      for (const secret of secrets) {
        yield {
          message: 'secret',
          severity:
            secret.end - secret.start === WEB_KEY_LENGTH &&
            WEB_KEY.test(text.slice(Math.max(0, secret.start - 12), secret.start)) &&
            /firebase/i.test(text)
              ? 'note'
              : undefined,
          span: spanIn(path, secret),
          habit: text.slice(secret.start, secret.end),
          isProjectHabit: true,
          data: { shape: SHAPES[secret.shape], reference: `$\{NAME}` },
        };
      }
    }
  },
});
