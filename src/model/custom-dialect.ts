import type { HandoffTemplate } from './handoff.js';
import type { Role } from './workspace.js';

/** A scheme reads only Markdown, whatever else its patterns match. */
export const SCHEME_FILE = /\.(?:md|mdx|markdown)$/i;

/** Glob patterns, tested against paths from a workspace's root. */
export interface FileSet {
  /** As written, exclusions aside. */
  patterns: readonly string[];
  /** The position of the first pattern that matches, or -1. */
  indexOf(relativePath: string): number;
}

/** Sources for the `u` flag, with no groups that capture and no repeat without a bound. */
export interface IdPattern {
  strict: string;
  /** With any dash or underscore for a hyphen, and any count of digits. */
  loose: string;
}

export interface CustomKind {
  name: string;
  pattern: IdPattern;
  /** The files that define it. */
  home: FileSet;
  role: Role;
  gapless: boolean;
  serves: readonly string[];
}

export interface CustomCoverage {
  from: string;
  to: string;
  threshold?: number;
  phase: number;
}

/** One entry under `dialects:` in the configuration, validated, with its defaults. */
export interface CustomDialectSpec {
  name: string;
  /** The configuration's own path. */
  source: string;
  /** The pattern of its roots, as written. */
  workspace: string;
  /** The root, a folder or the file itself, of the workspace that an absolute path is a file of. */
  rootOf(file: string): string | undefined;
  /** Whether a workspace, or a file of one, could lie under this folder. */
  mayHoldFiles(folder: string): boolean;
  /** Upstream first. */
  kinds: readonly CustomKind[];
  coverage: readonly CustomCoverage[];
  matrix: FileSet;
  /** A matrix's rows tie items together, and do not only report ties made elsewhere. */
  matrixDeclares: boolean;
  /** Further headers and labels under which links are declared. */
  linkLabels: readonly string[];
  templates: readonly HandoffTemplate[];
}
