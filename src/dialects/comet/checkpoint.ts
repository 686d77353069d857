import { groupBy } from '../../model/collections.js';
import type { Field } from '../../model/item.js';
import type { SourceFile } from '../../model/source.js';
import { type Span, spanIn } from '../../model/span.js';
import { type KeyPath, parseYaml } from '../../yaml/parse.js';
import { schemaFaults } from '../../yaml/schema-faults.js';
import { validate } from './checkpoint.generated.js';
import type { Checkpoint, CheckpointFault, CheckpointRecord } from './facts.js';

export const CHECKPOINT_FILE = '.comet/coordination.json';

type WrittenCheckpoint = Omit<CheckpointRecord, 'taskIds' | 'spanOf'> & { taskIds: string[] };

export function readCheckpoint({ path, text, problem }: SourceFile): Checkpoint {
  if (problem) return { faults: [] };
  // JSON.parse decides what is valid, as in Comet. The YAML reader only finds the places.
  const places = parseYaml(text);
  const spanAt = (keys: KeyPath): Span => spanIn(path, places.valueRange(keys));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const start = Math.min(
      Number(/at position (\d+)/.exec(message)?.[1] ?? places.error?.start ?? 0),
      text.trimEnd().length,
    );
    const [detail = ''] = message.split(/ in JSON| after JSON|, (?:\.\.\.)?"/);
    return { faults: [], syntax: { span: { file: path, start, end: start }, detail } };
  }

  const faults = [...groupBy(schemaFaults(validate, value), ({ path: [key = ''] }) => String(key))].flatMap(
    ([key, [first]]): CheckpointFault[] => {
      if (!first) return [];
      if (first.fault === 'unknownKey')
        return [{ key, fault: first.fault, nearest: first.nearest, span: spanIn(path, places.keyRange([key])) }];
      return [{ key, fault: first.fault === 'missingKey' ? first.fault : 'invalid', span: spanAt(first.path) }];
    },
  );
  // A misspelt key is not also a missing one.
  const meant = new Set(faults.map(({ nearest }) => nearest));
  if (faults.length > 0)
    return { faults: faults.filter(({ fault, key }) => fault !== 'missingKey' || !meant.has(key)) };

  const written = value as WrittenCheckpoint;
  const taskIds = written.taskIds.map((id, index): Field => {
    const span = spanAt(['taskIds', index]);
    const isQuoted = span.end - span.start === id.length + 2;
    return { ...span, ...(isQuoted && { start: span.start + 1, end: span.end - 1 }), text: id };
  });
  return { faults, record: { ...written, taskIds, spanOf: (key) => spanAt([key]) } };
}
