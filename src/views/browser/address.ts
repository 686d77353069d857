// What is open is kept in the address, so that a link or a reload leads back to it.

export interface Address {
  workspace?: string;
  view?: string;
  kind?: string;
  item?: string;
}

export function readAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function writeAddress(address: Address): void {
  const parts = Object.entries(address).filter(([, value]) => value !== undefined);
  history.replaceState(null, '', `#${new URLSearchParams(parts)}`);
}
