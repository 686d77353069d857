import type { Localized } from './language.js';
import type { Span } from './span.js';

export interface Field extends Span {
  /** As written, trimmed. */
  text: string;
}

/** A numbered item's place in a run that should have no gaps. */
export interface Sequence {
  series: string;
  number: number;
}

/** One definition. A second item with the same kind and key is a duplicate. */
export interface Item {
  kind: string;
  /** The usual spelling, shown to users: `AC-001`, `7.3`, or a title. */
  id: string;
  /** What links resolve by, within the kind: equal for every spelling of the ID, and scoped where IDs are local. */
  key: string;
  /** The ID as written or, where it is not written, the start of the definition. */
  span: Span;
  /** The whole definition: a row, a list item, a section or a file. */
  block: Span;
  /** Later places that take the item up again and add to it. */
  restatements?: Span[];
  title: string;
  /** Cells, labelled fields and front matter, under the dialect's own names for them. */
  fields: ReadonlyMap<string, Field>;
  sequence?: Sequence;
  /** The item that this one is a part of: a criterion's requirement, a subtask's task. */
  parent?: Item;
  /** Keeps its number, and neither needs nor gives coverage. */
  retired?: boolean;
  /** For tasks: it is finished. Undefined when the task does not say. */
  done?: boolean;
  /** For tasks: no gate waits for it. */
  optional?: boolean;
  /** The spelling that should replace a loose one at `span`. */
  respelling?: string;
}

/**
 * `declared`: in a link column, a labelled field or front matter. `mention`: in running prose.
 * `tentative`: perhaps not a reference to this workspace at all, so it is dropped when it does not resolve.
 */
export type LinkStrength = 'declared' | 'mention' | 'tentative';

/** One reference to an ID, resolved or not. */
export interface Link {
  /** Absent where no item speaks: in loose prose, a matrix or a handoff. Such a link covers nothing. */
  from?: Item;
  kind: string;
  id: string;
  key: string;
  span: Span;
  strength: LinkStrength;
  /** `from` waits for the target. */
  dependency?: boolean;
  /** Set in a range or short list (`AC-001~005,008`), which `run` spans. An `implied` ID is written nowhere. */
  written?: 'full' | 'short' | 'implied';
  run?: Span;
  /** Unresolved links with one cause are one finding. By default the cause is the link's own ID. */
  cause?: string;
  /** Why it does not resolve and what to do, where the dialect knows better than a search for a near ID. */
  hint?: Localized;
  /** It is undefined, and more likely another workspace's than a slip. */
  mayBeOthers?: boolean;
  respelling?: string;
}
