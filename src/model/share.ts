export interface Share {
  covered: number;
  total: number;
}

/** Rounded down, so that a share under a threshold never prints as equal to it. */
export function percent(part: number, total: number): number {
  return total === 0 ? 100 : Math.floor((part * 1000) / total) / 10;
}

/** Compares without dividing, so that 79.99 is under 80. */
export function meets(part: number, total: number, threshold: number | null | undefined): boolean {
  return part * 100 >= (threshold ?? 0) * total - 1e-9;
}
