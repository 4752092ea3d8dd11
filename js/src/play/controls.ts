import type { AnyModel } from "@anywidget/types";
import type { Shell } from "../chrome/shell";
import type { Answered, Gesture } from "../types";
import { Channel } from "./channel";
import { Cursor } from "./cursor";
import { Hand } from "./hand";
import { cardKey } from "./keyboard";
import { MoveBox } from "./move-box";
import { Pointer } from "./pointer";

/** Makes a board playable by pointer and keyboard. */
export class Controls {
  readonly box: MoveBox;
  private readonly channel: Channel;
  private readonly hand: Hand;
  private readonly cursor: Cursor;
  private readonly pointer: Pointer;

  constructor(
    model: AnyModel,
    private readonly shell: Shell,
    version: () => number,
    onResult?: (result: unknown) => void,
  ) {
    const { board, notices, signal } = shell;
    const waiting = (reason: string) => notices.wait(reason);
    this.channel = new Channel(model, { version, waiting }, signal);
    this.hand = new Hand(board, this.channel, notices, onResult);
    this.box = new MoveBox(this.hand, () => shell.focusBoard());
    this.cursor = new Cursor(board);
    this.pointer = new Pointer(this.hand, (spot) => this.cursor.go(spot.pile, spot.card), signal);
  }

  /** Send a gesture after those already made. */
  request(gesture: Gesture, after?: Answered): void {
    this.inTurn(() => this.send(gesture, after));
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

  /** Act on a key, and report whether it meant anything. `taken` may claim it when its turn comes. */
  press(key: string, taken = () => false): boolean {
    if (key === "/") {
      this.box.open();
      return true;
    }
    const action = cardKey(key, this.hand, this.cursor);
    if (!action) return false;
    this.pointer.cancel();
    this.shell.focusBoard();
    this.channel.inTurn(() => {
      if (taken()) return;
      action();
      this.cursor.reveal();
    });
    return true;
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
}
