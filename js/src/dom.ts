/** Small helpers for building the page. Text always goes in as text, never as markup.
 * Jupyter restyles p, dl, ul, h3 and the like inside outputs, so we use divs with roles. */

type Attributes = Record<string, string>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Text in which the red cards are red. */
export function withSuitColours(text: string): (Node | string)[] {
  return text
    .split(/((?:10|[2-9AJQK])[♥♦])/)
    .map((piece, index) => (index % 2 ? element("span", "sw-red", {}, piece) : piece));
}

/** A decorative drawing. `markup` is our own art, never a user's text. */
export function drawing(className: string, viewBox: string, markup: string): SVGSVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  if (viewBox) svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

/** Set an attribute, or remove it for `undefined`, touching the page only on a change. */
export function setAttribute(node: Element, name: string, value: string | undefined): void {
  if (value === undefined) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

export function setNumbers(node: HTMLElement, numbers: Record<string, number>): void {
  for (const [name, value] of Object.entries(numbers)) {
    node.style.setProperty(`--${name}`, String(value));
  }
}

/** A length on the felt. */
export function inUnits(length: number): string {
  return `calc(${length} * var(--u))`;
}

/** Unique across widgets, each of which has its own copy of this module. */
export function uniqueId(): string {
  return `sw${Math.random().toString(36).slice(2, 10)}`;
}
