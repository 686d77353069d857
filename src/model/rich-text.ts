/** The names of HTML elements that need no attribute, and that run and load nothing. */
export type RichTag =
  | ('p' | 'h4' | 'pre' | 'blockquote' | 'ul' | 'li' | 'dl' | 'dt' | 'dd')
  | ('table' | 'tr' | 'th' | 'td')
  | ('strong' | 'em' | 'code');

/** Markdown as a reader sees it. Every string after a tag is plain text. A list item's first is its marker. */
export type RichText = string | [tag: RichTag, ...children: RichText[]];
