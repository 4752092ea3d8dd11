import { drawing, uniqueId } from "../dom";
import { CARD_HEIGHT, CARD_WIDTH, type DeckArt } from "../types";

const CARD_BOX = `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`;

/** The card art, with ids of its own so that a hidden or closed table cannot blank another. */
export class Deck {
  readonly definitions: SVGSVGElement;
  private readonly prefix = uniqueId();

  constructor(private readonly art: DeckArt) {
    const markup = `<defs>${this.localised(art.definitions)}</defs>`;
    this.definitions = drawing("sw-definitions", CARD_BOX, markup);
  }

  /** A card's face, or the back. */
  side(face: string | undefined): SVGSVGElement {
    const markup = (face && this.art.faces[face]) || this.art.back;
    return drawing("sw-side", CARD_BOX, this.localised(markup));
  }

  mark(name: string): SVGSVGElement {
    return drawing("sw-mark", CARD_BOX, this.localised(this.art.marks[name] ?? ""));
  }

  name(face: string): string {
    return this.art.names[face] ?? face;
  }

  private localised(markup: string): string {
    const whole = markup.replaceAll("<@", "<use href='#sw-");
    return whole.replace(/(#|id=['"])sw-/g, `$1${this.prefix}-`);
  }
}
