export type Child = Node | string | false | undefined | readonly Child[];
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
}

function add(parent: Element, child: Child): void {
  if (typeof child === 'string' || child instanceof Node) parent.append(child);
  else if (child) for (const each of child) add(parent, each);
}

/** The only way in which text reaches the page: a string becomes a text node, and is never parsed. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren();
  add(parent, children);
  return parent;
}

/** A string in place of the attributes is the class. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, typeof attributes === 'string' ? { class: attributes || undefined } : attributes);
  return fill(element, children);
}

export function svg(tag: 'svg' | 'path', attributes: Attributes): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  return element;
}

export function button(
  attributes: Attributes | string,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = el('button', attributes, children);
  element.addEventListener('click', onClick);
  return element;
}

/** The page's policy forbids style attributes, and allows this. */
export function styled<Target extends HTMLElement>(element: Target, style: Readonly<Record<string, string>>): Target {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  return element;
}

/** Nothing covers its foot, and that is in the window. */
export function isInSight(element: HTMLElement): boolean {
  const { left, width, bottom } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, bottom - 1));
}

export function scrollToShow(element: HTMLElement | undefined): void {
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Browsers leave what they focus where it is while any of it shows, even from under a heading or the details. */
export function focusInSight(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  scrollToShow(element);
}
