import { CONFIG_NAMES, configIn } from '../config/find.js';
import { createFile } from '../host/create.js';
import { configText } from '../infer/config-text.js';
import type { OnProgress } from '../infer/index.js';
import { noSuch, UsageError } from '../model/errors.js';
import { absolutePath, joinPath, relativePath } from '../model/paths.js';
import type { Project } from '../model/project.js';
import { inferIn } from './infer.js';

export interface InferredConfig {
  /** From the working directory. */
  file: string;
  written: boolean;
  text: string;
}

/** Writes the scheme that a folder's Markdown follows as that folder's configuration, unless it has one. */
export function initInferred(project: Project, path: string, onProgress?: OnProgress): InferredConfig {
  const { cwd, tree, settings } = project;
  const folder = absolutePath(cwd, path);
  if (tree.kindOf(folder) !== 'folder') throw noSuch('folder', path);
  const inference = inferIn(project, folder, onProgress);
  if (!inference)
    throw new UsageError({
      en: `no scheme found in ${path}: that takes at least three IDs such as REQ-001 that lead headings, rows, list items or file names. To describe one yourself, see docs/own-scheme.md`,
      zh: `在 ${path} 中没有找到 ID 体系：至少需要三个像 REQ-001 这样位于标题、表格行、列表项或文件名开头的 ID。如需自行描述，见 docs/own-scheme.md`,
    });
  const text = configText(inference, inference.graphs, settings.lang);
  const existing = configIn(tree, folder);
  const file = existing ?? joinPath(folder, CONFIG_NAMES[0] as string);
  return { file: relativePath(cwd, file), written: !existing && createFile(file, text), text };
}
