import { withoutPadding } from '../../lexicon/numbers.js';
import type { Item } from '../../model/item.js';
import { type Identity, type IdGrammar, numberedId } from '../reader/id-scanner.js';
import { isSpec } from './files.js';

const keyOf = (number: string): string => withoutPadding(number).toLowerCase();

/** `FR-1` is FR1. */
export const REQUIREMENT_IDS: IdGrammar = {
  strict: String.raw`N?FR-?(?:[A-Z]{1,12}\d-(?=\d\d)|[A-Z][A-Za-z]{0,11}-?)?\d{1,4}(?:\.\d{1,3}){0,2}[a-z]?`,
  parse(id) {
    const kind = id.startsWith('N') ? 'NFR' : 'FR';
    return numberedId(kind, id, kind + withoutPadding(id.slice(kind.length).replace(/(?<!\d)-/g, '')));
  },
};

export const epicId = (number: string): Identity => numberedId('epic', number, keyOf(number));
/** Digits at the end of a spec's name are no place in a series. */
export const storyId = (name: string): Identity =>
  isSpec(name) ? { kind: 'story', id: name, key: name.toLowerCase() } : numberedId('story', name, keyOf(name));
export const epicKeyOf = ({ key }: Pick<Item, 'key'>): string => key.split('.')[0] as string;

/** Each story numbers its own: `1.2/AC3` and `1.2/T1`. */
export const criterionId = (story: Identity, place: string): Identity =>
  numberedId('criterion', `${story.id}/AC${place}`, `${story.key}/AC${keyOf(place)}`);
export const taskId = (story: Identity, place: string): Identity =>
  numberedId('task', `${story.id}/T${place}`, `${story.key}/T${keyOf(place)}`);
