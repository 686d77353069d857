// Prints how many ms plain remark-parse with remark-gfm takes over the Markdown here, start-up and reading left out.
import { readdirSync, readFileSync } from 'node:fs';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const names = readdirSync('.', { recursive: true }).filter((name) => name.endsWith('.md'));
const texts = names.map((name) => readFileSync(name, 'utf8'));
const processor = unified().use(remarkParse).use(remarkGfm);
const start = performance.now();
for (const text of texts) processor.parse(text);
console.log(performance.now() - start);
