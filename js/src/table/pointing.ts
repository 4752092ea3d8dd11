import type { Board } from "../cards/board";
import type { Comment } from "../replay/film";
import { Overlay } from "../replay/overlay";
import type { Advice, Layout } from "../types";

/** An answer's lit piles and arrows, on the cards of one game. */
export class Pointing {
  private readonly overlay: Overlay;

  constructor(
    private readonly board: Board,
    layout: Layout,
  ) {
    this.overlay = new Overlay(board, layout);
  }

  show({ piles, arrows }: Advice): void {
    for (const { el, place } of this.board.piles) {
      el.classList.toggle("sw-look", piles.includes(place.name));
    }
    this.overlay.show({ lit: [], arrows } as unknown as Comment);
  }
}
