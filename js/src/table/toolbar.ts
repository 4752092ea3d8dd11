import { button, enable } from "../chrome/buttons";
import { element } from "../dom";
import type { Answered, GameInfo, Gesture, TableView } from "../types";

const LONGEST_NUMBER = 20;

export interface ToolbarActions {
  request(gesture: Gesture, after?: Answered): void;
  toggle(sheet: "games" | "options" | "help"): void;
  focusBoard(): void;
}

/** The choice of game and deal, and the buttons. */
export class Toolbar {
  readonly el: HTMLElement;
  private readonly variant = element("select", "sw-field", { "aria-label": "Game" });
  private readonly number = element("input", "sw-field", {
    "aria-label": "Deal number",
    title: "Type a deal number and press Enter",
    placeholder: "number",
    inputmode: "numeric",
    enterkeyhint: "go",
    autocomplete: "off",
  });
  private readonly restart: HTMLElement;
  private readonly undo: HTMLElement;
  private readonly redo: HTMLElement;
  private dealing = "";
  private view: TableView | undefined;

  constructor(
    games: Record<string, GameInfo>,
    private readonly actions: ToolbarActions,
  ) {
    const send = (action: string) => () => actions.request({ action });
    for (const [value, { layout }] of Object.entries(games)) {
      this.variant.append(element("option", "", { value }, layout.title));
    }
    this.variant.addEventListener("change", () => this.newDeal());
    this.number.addEventListener("focus", () => this.number.select());
    this.number.addEventListener("input", () => this.fitNumber());
    this.number.addEventListener("blur", () => this.showDeal());
    this.number.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.dealNumber();
    });
    this.restart = button("restart", "Restart", send("restart"));
    this.undo = button("undo", "Undo", send("undo"), "U");
    this.redo = button("redo", "Redo", send("redo"), "Y");
    const group = (...nodes: Node[]) => element("div", "sw-group", {}, ...nodes);
    this.el = element(
      "div",
      "sw-toolbar",
      { role: "group", "aria-label": "Game controls" },
      group(this.variant, element("label", "sw-deal", {}, "Deal", this.number)),
      group(
        button("deal", "New deal", () => this.newDeal()),
        this.restart,
        this.undo,
        this.redo,
        button("games", "Games", () => actions.toggle("games"), "G"),
        button("options", "Options", () => actions.toggle("options"), "O"),
        button("help", "Help", () => actions.toggle("help"), "?"),
      ),
    );
  }

  show(view: TableView): void {
    const newGame = view.game !== this.view?.game;
    this.view = view;
    if (newGame) this.showDeal();
    enable(this.restart, view.moves > 0);
    enable(this.undo, view.moves > 0);
    enable(this.redo, view.canRedo);
  }

  /** While a deal is being looked for, the choice of game shows which game it will be. */
  showDealing(variant: string): void {
    if (variant === this.dealing) return;
    this.dealing = variant;
    this.variant.value = variant || (this.view?.variant ?? "");
  }

  newDeal(): void {
    this.actions.request({ action: "deal", variant: this.variant.value }, () => this.showDeal());
  }

  private dealNumber(): void {
    const gesture = { action: "deal", variant: this.variant.value, number: this.number.value };
    this.actions.request(gesture, ({ refusal }) => refusal || this.actions.focusBoard());
  }

  private showDeal(): void {
    if (!this.view) return;
    this.variant.value = this.dealing || this.view.variant;
    this.number.value = this.view.number;
    this.fitNumber();
  }

  private fitNumber(): void {
    const digits = Math.min(Math.max(6, this.number.value.length), LONGEST_NUMBER);
    this.number.style.width = `calc(${digits}ch + 18px)`;
  }
}
