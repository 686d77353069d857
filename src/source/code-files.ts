import { walk } from '../files/walk.js';
import type { FileTree } from '../model/file-tree.js';
import { baseName, parentOf, relativePath } from '../model/paths.js';
import { type Language, languageOf } from './syntax/languages.js';

export interface CodeFile {
  path: string;
  /** From its source root, with a leading slash. */
  inRoot: string;
  language: Language;
  /** Empty when it could not be read, or is a minified bundle. */
  text: string;
  unreadable: boolean;
  /** `settings` is a framework's configuration, which may add a prefix to every route. */
  use: 'source' | 'test' | 'settings';
}

const SETTINGS = /\/(?:application|bootstrap)(?:-[\w-]+)?\.(?:properties|ya?ml)$/;
const GENERATED = /\.(?:min\.js|d\.[cm]?ts)$/;
const NEVER_SOURCE = /^(?:\.(?!well-known$).*|__pycache__|site-packages|bower_components)$/;
const OUTPUT = /^(?:dist|build|target|out|coverage|vendor|venv)$/;
const MANIFEST =
  /^(?:package\.json|pom\.xml|build\.gradle.*|go\.mod|pyproject\.toml|requirements\.txt|Cargo\.toml|composer\.json|Gemfile)$/;

const TEST_NAME = /[._-](?:test|spec|cy)\.[cm]?[jt]sx?$|_(?:test|spec)\.\w+$|\/(?:test_[^/]*|conftest)\.py$|\.feature$/;
const TEST_CLASS = /(?:Tests?|IT|Spec)\.(?:java|kt|cs|php|scala|groovy|swift)$/;
const TEST_FOLDER =
  /^\/spec\/|\/(?:tests?|__tests__|__mocks__|mocks|e2e|cypress|testdata|(?:integration|unit|android)[-_]?tests?|[^/]+\.tests)\//i;
// A product may itself be about tests: /api/tests/route.ts, tests/tests.controller.ts.
const SERVES_TESTS =
  /^(?!.*\/(?:tests?|__tests__|e2e)\/.*\/(?:app|pages)\/).*(?:\/app\/.*\/route|\/pages\/api\/.*|\/src\/.*\.(?:controller|module|service))\.[jt]s$/;

const BUNDLE_LENGTH = 5000;
const BUNDLE_LINE_LENGTH = 300;

function isMinified(path: string, text: string): boolean {
  const fewestLines = text.length / BUNDLE_LINE_LENGTH;
  return (
    /\.[cm]?js$/.test(path) && text.length > BUNDLE_LENGTH && text.split('\n', fewestLines + 1).length < fewestLines
  );
}

function useOf(inRoot: string, text: string): CodeFile['use'] {
  if (SETTINGS.test(inRoot)) return 'settings';
  if (TEST_NAME.test(inRoot)) return 'test';
  if (/\/src\/main\/(?:java|kotlin)\//.test(inRoot) || SERVES_TESTS.test(inRoot)) return 'source';
  if (inRoot.endsWith('/tests.py') && /\bdef test|TestCase\b/.test(text)) return 'test';
  return TEST_CLASS.test(inRoot) || TEST_FOLDER.test(inRoot) ? 'test' : 'source';
}

/** The project's code. Each folder is listed once, and each file read once, whoever asks. */
export class CodeFiles {
  private readonly byRoot = new Map<string, readonly CodeFile[]>();
  private readonly byPath = new Map<string, CodeFile>();

  constructor(
    private readonly treeOf: (root: string) => FileTree,
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  under(roots: readonly string[]): CodeFile[] {
    return [...new Set(roots.flatMap((root) => this.byRoot.get(root) ?? this.list(root)))];
  }

  private list(root: string): readonly CodeFile[] {
    const tree = this.treeOf(root);
    // A folder named build is output beside a manifest, and may be anything elsewhere.
    const isOutput = (path: string): boolean =>
      OUTPUT.test(baseName(path)) && tree.entries(parentOf(path)).some(({ name }) => MANIFEST.test(name));
    const isIgnored = this.isIgnored(root) ? undefined : this.isIgnored;
    const paths = walk(tree, root, {
      gitignore: true,
      skip: (path) => NEVER_SOURCE.test(baseName(path)) || isOutput(path) || isIgnored?.(path) === true,
      wanted: (path) => (languageOf(path) !== undefined && !GENERATED.test(path)) || SETTINGS.test(path),
    });
    const files = paths.map((path) => this.byPath.get(path) ?? this.read(tree, root, path));
    this.byRoot.set(root, files);
    return files;
  }

  private read(tree: FileTree, root: string, path: string): CodeFile {
    const content = tree.read(path);
    const unreadable = typeof content !== 'string';
    const text = unreadable || isMinified(path, content) ? '' : content;
    const inRoot = `/${relativePath(root, path)}`;
    // The root's own name counts when it is one of these, as with `sourceRoots: [src, tests]`.
    const use = useOf(
      /\/(?:tests?|__tests__|e2e|spec|src|app)$/.test(root) ? `/${baseName(root)}${inRoot}` : inRoot,
      text,
    );
    const file = { path, inRoot, language: languageOf(path) ?? 'other', text, unreadable, use };
    this.byPath.set(path, file);
    return file;
  }
}
