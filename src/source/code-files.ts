import { walk } from '../files/walk.js';
import { cached } from '../model/collections.js';
import type { FileTree, ReadProblem } from '../model/file-tree.js';
import { baseName, parentOf, relativePath } from '../model/paths.js';
import { hasKnownComments } from './syntax/comments.js';
import { type CodeLanguage, languageOf } from './syntax/languages.js';

export interface CodeFile {
  path: string;
  /** From its source root, with a leading slash. */
  inRoot: string;
  language: CodeLanguage;
  /** Empty when it could not be read, or is a minified bundle. */
  readonly text: string;
  readonly unreadable: boolean;
  /** `settings` is a framework's configuration, which may add a prefix to every route. */
  use: 'source' | 'test' | 'settings';
}

const SETTINGS = /\/(?:application|bootstrap)(?:-[\w-]+)?\.(?:properties|ya?ml)$/;
const GENERATED = /\.(?:min\.js|d\.[cm]?ts)$/;
const NEVER_SOURCE = /^(?:\.(?!well-known$).*|__pycache__|site-packages|bower_components)$/;
const OUTPUT = /^(?:dist|build|target|out|coverage|vendor|venv)$/;
const MANIFEST =
  /^(?:package\.json|pom\.xml|build\.gradle.*|go\.mod|pyproject\.toml|requirements\.txt|Cargo\.toml|composer\.json|Gemfile)$/;

const TEST_NAME =
  /[._-](?:test|spec|cy)\.[cm]?[jt]sx?$|_(?:test|spec)\.\w+$|\/(?:test_[^/]*|conftest)\.py$|\.(?:feature|bats|robot)$/;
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

export function isTestPath(inRoot: string): boolean {
  if (TEST_NAME.test(inRoot)) return true;
  if (/\/src\/main\/(?:java|kotlin)\//.test(inRoot) || SERVES_TESTS.test(inRoot)) return false;
  return TEST_CLASS.test(inRoot) || TEST_FOLDER.test(inRoot);
}

const isProgram = (path: string): boolean => languageOf(path) !== undefined || SETTINGS.test(path);

/** A file's text is read when it is first asked for. */
function codeFile(tree: FileTree, root: string, path: string): CodeFile {
  let content: string | ReadProblem | undefined;
  const read = (): string | ReadProblem => {
    if (content !== undefined) return content;
    const whole = tree.read(path);
    content = typeof whole === 'string' && isMinified(path, whole) ? '' : whole;
    return content;
  };
  const textOf = (found: string | ReadProblem): string => (typeof found === 'string' ? found : '');
  const inRoot = `/${relativePath(root, path)}`;
  // The root's own name counts when it is one of these, as with `sourceRoots: [src, tests]`.
  const named = /\/(?:tests?|__tests__|e2e|spec|src|app)$/.test(root) ? `/${baseName(root)}${inRoot}` : inRoot;
  const isTest = isTestPath(named) || (named.endsWith('/tests.py') && /\bdef test|TestCase\b/.test(textOf(read())));
  return {
    path,
    inRoot,
    language: languageOf(path) ?? 'other',
    use: SETTINGS.test(named) ? 'settings' : isTest ? 'test' : 'source',
    get text() {
      return textOf(read());
    },
    get unreadable() {
      return typeof read() !== 'string';
    },
  };
}

/** The project's code. Each folder is listed once, and each file read once, whoever asks. */
export class CodeFiles {
  private readonly byRoot = new Map<string, readonly CodeFile[]>();
  private readonly byPath = new Map<string, CodeFile>();

  constructor(
    private readonly treeOf: (root: string) => FileTree,
    private readonly isIgnored: (path: string) => boolean,
  ) {}

  /** The programs, and their frameworks' settings. */
  under(roots: readonly string[]): CodeFile[] {
    return this.listed(roots).filter(({ path }) => isProgram(path));
  }

  /** Every file whose comments can be read: also scripts, queries, style sheets and the like. */
  commented(roots: readonly string[]): CodeFile[] {
    return this.listed(roots).filter(({ path }) => hasKnownComments(path));
  }

  private listed(roots: readonly string[]): CodeFile[] {
    return [...new Set(roots.flatMap((root) => cached(this.byRoot, root, () => this.list(root))))];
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
      wanted: (path) => (isProgram(path) || hasKnownComments(path)) && !GENERATED.test(path),
    });
    return paths.map((path) => cached(this.byPath, path, () => codeFile(tree, root, path)));
  }
}
