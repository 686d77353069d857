// The licence of each package that a build ships, from the package's own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Up to the last package on a path, since packages nest. */
const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying)\b/i;
const NOTICE_FILE = /^(?:notice|third[-_]?party[-_]?notices?)\b/i;
/** These name their licence and author in package.json, and publish no text. Any other such package stops the build. */
const DECLARED_ONLY = ['@nodable/entities'];
const HEADING = 'This software holds code from the packages below, each under the licence that follows its name.';
const DIVIDER = `\n\n${'='.repeat(80)}\n`;

/** esbuild also lists the files that it read and then left out. */
const bundledFiles = ({ outputs }) =>
  Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0));

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n').trimEnd();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const names = readdirSync(folder).sort();
  const textsOf = (pattern) => names.filter((each) => pattern.test(each)).map(read);
  const licences = textsOf(LICENCE_FILE).filter(Boolean);
  if (licences.length === 0 && DECLARED_ONLY.includes(name))
    licences.push(`The package has no licence file. It declares the licence ${license}, and the author ${author}.`);
  if (licences.length === 0) throw new Error(`${name} ${version} cannot be shipped: ${folder} has no licence file`);
  return [`${name} ${version}`, ...licences, ...textsOf(NOTICE_FILE)].join('\n\n');
}

/**
 * The text of THIRD-PARTY-NOTICES.txt, for the bundles that esbuild's `metafiles` describe and the files that were
 * `copied` past it. The paths in both start at `root`.
 */
export function thirdPartyNotices({ metafiles, copied = [], root = '.' }) {
  const shipped = [...metafiles.flatMap(bundledFiles), ...copied];
  const folders = new Set(shipped.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(resolve(root, folder))));
  return `${[HEADING, ...[...notices].sort()].join(DIVIDER)}\n`;
}
