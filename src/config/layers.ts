// A configuration and the files that it extends.

import { UsageError } from '../model/errors.js';
import type { FileTree } from '../model/file-tree.js';
import type { Localized } from '../model/language.js';
import { absolutePath, ancestorsOf, joinPath, parentOf, relativePath } from '../model/paths.js';
import type { Origin } from '../model/team-rules.js';
import type { KeyPath } from '../yaml/parse.js';
import { ConfigFile } from './config-file.js';
import { configIn } from './find.js';
import { entryPath, listOf } from './one-or-more.js';
import { READY_SETS } from './ready-sets.js';
import type { WrittenConfig } from './written.js';

export interface Layer {
  /** Absolute, or a ready set's name. */
  path: string;
  kind: Origin['layer'];
  file: ConfigFile;
  written: WrittenConfig;
}

export interface ConfigSource {
  tree: FileTree;
  /** For shared files that `tree` lacks: the index holds no installed package. */
  disk: FileTree;
  cwd: string;
  /** The file that Node would load for a package's name. */
  resolvePackage(name: string, from: string): string | undefined;
}

const DATA_FILE = /\.(?:ya?ml|json)$/i;
const READY_PREFIX = 'tracelint:';

export function labelOf({ path, kind, file }: Layer, at: KeyPath): string {
  return kind === 'ready' ? path : file.placeOf(at);
}

/** `shown` is the part of the entry at `at` that a finding points to. */
export function originOf(layer: Layer, at: KeyPath, shown: KeyPath = at): Origin {
  const { path, kind, file } = layer;
  return {
    label: labelOf(layer, shown),
    layer: kind,
    span: { file: path, ...file.rangeOf(shown) },
    refuse: (keys, reason) => file.refuse([...at, ...keys], reason),
    refuseName: (keys, what, name, valid) => file.refuseName([...at, ...keys], what, name, valid),
  };
}

function layerOf(path: string, kind: Layer['kind'], name: string, text: string): Layer {
  const file = new ConfigFile(name, text);
  return { path, kind, file, written: file.value as WrittenConfig };
}

function readLayer(tree: FileTree, path: string, kind: Layer['kind'], cwd: string): Layer {
  const name = relativePath(cwd, path);
  const text = tree.read(path);
  if (typeof text === 'string') return layerOf(path, kind, name, text);
  const reason = {
    encoding: { en: 'save it as UTF-8', zh: '请保存为 UTF-8' },
    permission: { en: 'no permission', zh: '没有权限' },
    limit: { en: 'too large', zh: '文件过大' },
    system: { en: 'no such file', zh: '没有这个文件' },
    folder: { en: 'it is a folder', zh: '它是文件夹' },
  }[text.cause];
  throw new UsageError({
    en: `cannot read the configuration ${name}: ${reason.en}`,
    zh: `无法读取配置 ${name}：${reason.zh}`,
  });
}

/** A file, a folder's configuration, or what an installed package offers. */
function locate(written: string, from: string, source: ConfigSource): { path: string; tree: FileTree } | undefined {
  const name = written.replaceAll('\\', '/');
  const at = (path: string): ReturnType<typeof locate> => {
    const tree = [source.tree, source.disk].find((each) => each.kindOf(path));
    const file = tree?.kindOf(path) === 'folder' ? configIn(tree, path) : path;
    return tree && file ? { path: file, tree } : undefined;
  };
  const beside = at(absolutePath(parentOf(from), name));
  if (beside || /^[./]/.test(name)) return beside;
  const entry = source.resolvePackage(name, from);
  if (entry && DATA_FILE.test(entry)) return at(entry);
  // A linked package's own packages are beside the folder that the link leads to.
  const folders = ancestorsOf(parentOf(source.disk.realPath?.(from) ?? from));
  return folders.map((folder) => at(joinPath(folder, `node_modules/${name}`))).find(Boolean);
}

function notFound(name: string): Localized {
  if (/^[./]/.test(name)) return { en: `no such file: ${name}`, zh: `没有这个文件：${name}` };
  return {
    en: `"${name}" is no file, and no installed package that holds a configuration; install it first`,
    zh: `"${name}" 既不是文件，也不是含有配置的已安装包；请先安装`,
  };
}

/** What the configuration at `path` extends, and then itself. Later layers win, and each file counts once. */
export function readLayers(path: string, source: ConfigSource): Layer[] {
  const { cwd, disk } = source;
  const layers: Layer[] = [];
  const realPathOf = (file: string): string => disk.realPath?.(file) ?? file;
  const visited = new Set<string>();
  const visit = (layer: Layer, trail: readonly string[]): void => {
    listOf(layer.written.extends).forEach((name, index) => {
      const at = entryPath(['extends'], layer.written.extends, index);
      if (name.startsWith(READY_PREFIX)) {
        const text = READY_SETS[name] ?? layer.file.refuseName(at, 'ready set', name, Object.keys(READY_SETS));
        if (!visited.has(name)) layers.push(layerOf(name, 'ready', name, text));
        visited.add(name);
        return;
      }
      const found = locate(name, layer.path, source) ?? layer.file.refuse(at, notFound(name));
      if (!DATA_FILE.test(found.path))
        layer.file.refuse(at, {
          en: `${name} is not YAML or JSON; code belongs under "plugins"`,
          zh: `${name} 不是 YAML 或 JSON；代码应写在 "plugins" 下`,
        });
      const real = realPathOf(found.path);
      const start = trail.findIndex((each) => realPathOf(each) === real);
      if (start >= 0) {
        const circle = [...trail.slice(start), found.path].map((each) => relativePath(cwd, each)).join(' → ');
        layer.file.refuse(at, { en: `these extend each other in a circle: ${circle}`, zh: `继承成环：${circle}` });
      }
      if (visited.has(real)) return;
      visited.add(real);
      visit(readLayer(found.tree, found.path, 'shared', cwd), [...trail, found.path]);
    });
    layers.push(layer);
  };
  visit(readLayer(source.tree, path, 'own', cwd), [path]);
  return layers;
}
