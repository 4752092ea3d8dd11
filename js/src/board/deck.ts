import { element } from "../dom";
import { CARD_HEIGHT, CARD_WIDTH, type DeckArt } from "../types";

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${CARD_HEIGHT}" color="#fff">`;
const PRELOAD_STEP_MS = 30;

/** The card art, as images: inline drawings would give the page thousands of shapes to lay out. */
export class Deck {
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly definitions = new Map<string, string>();

  constructor(
    /** It may be replaced by another look of the same deck, which shares its definitions. */
    public art: DeckArt,
    signal: AbortSignal,
  ) {
    const xml = `${SVG}${this.expanded(art.definitions)}</svg>`;
    const parsed = new DOMParser().parseFromString(xml, "image/svg+xml");
    for (const node of parsed.querySelectorAll("[id]"))
      this.definitions.set(node.id, node.outerHTML);
    // A face loaded only when it is first needed would show a frame late.
    const waiting = Object.values(art.faces);
    const timer = setInterval(() => {
      const face = waiting.pop();
      if (face && !signal.aborted) this.address(face);
      else clearInterval(timer);
    }, PRELOAD_STEP_MS);
  }

  /** A card's face, or the back. */
  side(face: string | undefined): HTMLElement {
    return this.picture("sw-side", (face && this.art.faces[face]) || this.art.back);
  }

  mark(name: string): HTMLElement {
    return this.picture("sw-mark", this.art.marks[name] ?? "");
  }

  name(face: string): string {
    return this.art.names[face] ?? face;
  }

  private picture(className: string, markup: string): HTMLElement {
    const node = element("div", className);
    node.style.backgroundImage = `url("${this.address(markup)}")`;
    return node;
  }

  /** The browser shares one decoded image among all the tables that use its address. */
  private address(markup: string): string {
    let image = this.images.get(markup);
    if (!image) {
      const body = this.expanded(markup);
      const used = new Set([body]);
      for (const part of used) {
        for (const [id] of part.matchAll(/(?<=#)sw-[\w-]+/g))
          used.add(this.definitions.get(id) ?? "");
      }
      used.delete(body);
      const svg = `${SVG}<defs>${[...used].join("")}</defs>${body}</svg>`;
      image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      this.images.set(markup, image);
    }
    return image.src;
  }

  private expanded(markup: string): string {
    const signs = Object.entries(this.art.signs);
    return signs.reduce((text, [sign, words]) => text.replaceAll(sign, words), markup);
  }
}
