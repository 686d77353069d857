// What is open is kept in the address, so that a link, a reload or Back leads to it.

export interface PagePlace {
  workspace?: string;
  view?: string;
  kind?: string;
  item?: string;
  /** Which of the items with that kind and ID, from the second on. */
  nth?: string;
}

/** These go along from place to place. */
const FILTERS = ['features', 'chain', 'rows', 'show', 'findings', 'severity', 'rule'] as const;
export type Filter = (typeof FILTERS)[number];

export type PageAddress = PagePlace & Partial<Record<Filter, string>>;

export function readAddress(): PageAddress {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function hashOf(address: PageAddress): string {
  return `#${new URLSearchParams(Object.entries(address).filter(([, value]) => value))}`;
}

/** Makes a step that Back undoes. */
export function visit(place: PagePlace): void {
  const address = readAddress();
  const hash = hashOf({ ...place, ...Object.fromEntries(FILTERS.map((filter) => [filter, address[filter]])) });
  if (hash !== location.hash) history.pushState(null, '', hash);
}

export function keepFilter(filter: Filter, value: string): void {
  history.replaceState(null, '', hashOf({ ...readAddress(), [filter]: value }));
}
