/** Says outright that an ID is meant: `Implements: REQ-12`, `@verifies REQ-12`, `[impl->req~login~1]`. */
export const TAG_LABEL = /\b(?:implements|verifies|validates|covers|satisfies)\b|\[\w{1,20}->/i;
/** Names an item as work that is still to do. */
export const STILL_TO_DO = /^\W{0,80}(?:TODO|FIXME)\b/;
