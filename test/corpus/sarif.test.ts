import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';
import { CORPUS, SHARED } from '../support/corpus.js';
import { REPOSITORY, run } from '../support/project.js';

const schema = JSON.parse(readFileSync(join(SHARED, 'sarif/sarif-schema-2.1.0.json'), 'utf8'));
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

it.each([
  ['a clean fixture', join(REPOSITORY, 'fixtures/library-loans'), 'en'],
  ['the broken fixture', join(REPOSITORY, 'fixtures/broken'), 'zh'],
  ['the whole corpus', CORPUS, 'en'],
])('the SARIF of %s passes the schema', async (_, folder, lang) => {
  validate(JSON.parse((await run(folder, ['--format', 'sarif', '--lang', lang])).stdout));
  expect(validate.errors).toBeNull();
});
