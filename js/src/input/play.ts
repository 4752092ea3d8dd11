import type { AnyModel } from "@anywidget/types";
import type { Command } from "../page/commands";
import type { Shell } from "../page/shell";
import type { Answered, Gesture } from "./channel";
import { Channel } from "./channel";
import { Cursor } from "./cursor";
import { Hand } from "./hand";
import { MoveBox } from "./move-box";
import { Pointer } from "./pointer";

/** Each page places these and says when they apply. */
export const UNDO = {
  label: "Undo",
  icon: "undo",
  keys: ["u", "z", "ctrl+z"],
  repeats: true,
} satisfies Partial<Command>;
export const REDO = {
  label: "Redo",
  icon: "redo",
  keys: ["y", "ctrl+y", "ctrl+shift+z"],
  keysInWords: "Y, Ctrl+Y",
  repeats: true,
} satisfies Partial<Command>;
export const FINISH = {
  label: "Finish",
  icon: "finish",
  keys: ["a"],
  about: "Finish, when nothing is left to decide",
  main: () => true,
} satisfies Partial<Command>;

export const DIGITS = [..."123456789"];

/** Makes a board playable by pointer and keyboard. */
export class Play {
  readonly box: MoveBox;
  private readonly channel: Channel;
  readonly hand: Hand;
  readonly cursor: Cursor;
  private readonly pointer: Pointer;

  constructor(
    model: AnyModel,
    private readonly shell: Shell,
    version: () => number,
    onResult?: (result: unknown) => void,
  ) {
    const { board, notices, root, signal } = shell;
    const waiting = (reason: string) => notices.wait(reason);
    this.channel = new Channel(model, { version, waiting, remedy: () => remedy(root) }, signal);
    this.hand = new Hand(board, this.channel, notices, onResult);
    this.box = new MoveBox(this.hand, shell.focusBoard);
    shell.bar.prepend(this.box.el);
    this.cursor = new Cursor(board);
    this.pointer = new Pointer(this.hand, (spot) => this.cursor.go(spot.pile, spot.card), signal);
  }

  /** Send a gesture after those already made. */
  request(gesture: Gesture, after?: Answered): void {
    this.inTurn(() => this.send(gesture, after));
  }

  /** What a command runs, if all that it does is name an action. */
  sender(action: string): () => void {
    return () => this.request({ action });
  }

  /** Run `task`, which may call `send` once, after the gestures already made. */
  inTurn(task: () => void): void {
    this.channel.inTurn(task);
  }

  send(gesture: Gesture, after?: Answered): void {
    this.hand.request(gesture, after);
  }

  /** Where the keyboard's cursor is. */
  get spot(): Cursor["spot"] {
    return this.cursor.spot;
  }

  get holding(): boolean {
    return this.hand.held !== undefined;
  }

  /** The keys that move cards. `taken` may claim one of them when its turn comes. */
  commands(taken: (key: string) => boolean, listens = () => true): Command[] {
    const { hand, cursor } = this;
    const say = (text: string) => hand.notices.announce(text);
    const key = (keys: string[], label: string, act: (key: string) => void): Command => ({
      keys,
      label,
      listens,
      run: (pressed) => {
        this.pointer.cancel();
        this.shell.focusBoard();
        this.inTurn(() => taken(pressed) || act(pressed));
      },
    });
    const toPile = (pressed: string) => this.goToPile(pressed);
    const enter = key(["enter", " "], "Pick a card up, put it down, or turn new cards", () => {
      if (cursor.spot) hand.choose(cursor.spot);
    });
    return [
      key(["arrowleft", "arrowright"], "Go to the next pile", (pressed) => {
        cursor.across(pressed === "arrowleft" ? -1 : 1);
        say(cursor.inWords);
      }),
      key(["arrowup", "arrowdown"], "Go along a run, or to the pile above or below", (pressed) => {
        cursor.along(pressed === "arrowup" ? -1 : 1, this.holding);
        say(cursor.inWords);
      }),
      // In a set-up it leads to a box, which must not wait its turn: the next keys are meant for it.
      { ...enter, run: (pressed) => (hand.onChoose ?? enter.run)(pressed) },
      {
        ...key(DIGITS, "Go to that pile, and put down the card you are holding", toPile),
        keysInWords: "1 to 7",
      },
      key([..."swb"], "Go to the stock (pack), the waste (working pile) or the beehive", toPile),
      key(["d"], "Turn new cards, or start a new pass", () => hand.request({ action: "move" })),
      key(["f"], "Send the card to its obvious place, a foundation first", () => {
        const card = hand.held ?? cursor.spot?.card;
        if (card && !card.pile.place.turns) hand.move(card);
      }),
      key(["escape"], "Put the card back", () => hand.putBack()),
      {
        keys: ["/"],
        label: "Type moves, such as 7s-8h, Ah-f or d. Esc goes back to the cards",
        run: () => this.box.open(),
      },
      key(["l"], "Read the whole table aloud, with a screen reader", () =>
        say(hand.board.inWords + (hand.held ? ` Holding the ${hand.held.name}.` : "")),
      ),
      key(["i"], "Read this pile aloud", () => say(`${cursor.spot?.pile.label}.`)),
    ];
  }

  /** Call after the board shows a new scene. */
  refresh(playable = true): void {
    this.pointer.enabled = playable;
    this.box.enable(playable);
    this.pointer.refresh();
    this.hand.refresh();
    this.cursor.refresh();
    this.channel.catchUp();
  }

  private goToPile(key: string): void {
    const { hand, cursor } = this;
    const pile = hand.board.piles.find(({ place }) => place.key === key);
    if (!pile) return;
    cursor.go(pile);
    if (!hand.held) hand.notices.announce(cursor.inWords);
    else if (hand.held.pile !== pile && DIGITS.includes(key)) hand.move(hand.held, pile);
    else hand.putBack();
  }
}

/** Only a plain notebook has a cell that the player can see. */
function remedy(root: HTMLElement): string {
  const hasNoCell = root.closest("[data-solitaire-page], [data-solitaire-lesson]");
  return hasNoCell ? "Reload the page to go on." : "Run this cell again to go on.";
}
