import { element } from "../dom";
import type { Play } from "../input/play";
import type { Shell } from "../page/shell";
import type { GameInfo, TableView } from "../types";

const LONGEST_NUMBER = 20;

/** The choice of game and deal. */
export class DealPicker {
  readonly variant = element("select", "sw-field", { "aria-label": "Game" });
  private readonly number = element("input", "sw-field", {
    "aria-label": "Deal number",
    title: "Type a deal number, or a Greenfelt number or address, and press Enter",
    placeholder: "number",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    autocomplete: "off",
  });
  readonly deal = element("label", "sw-deal", {}, "Deal", this.number);
  private dealing = "";
  private view: TableView | undefined;

  constructor(
    games: Record<string, GameInfo>,
    private readonly shell: Shell,
    private readonly play: Play,
  ) {
    for (const [value, { layout }] of Object.entries(games)) {
      this.variant.append(element("option", "", { value }, layout.title));
    }
    this.variant.addEventListener("change", () => this.ask("switch"));
    this.number.addEventListener("focus", () => this.number.select());
    this.number.addEventListener("blur", () => this.showDeal());
    this.number.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.dealNumber();
    });
  }

  show(view: TableView): void {
    const newGame = view.game !== this.view?.game;
    this.view = view;
    if (newGame) this.showDeal();
  }

  /** While a deal is being looked for, the choice of game shows which game it will be. */
  showDealing(variant: string): void {
    if (variant === this.dealing) return;
    this.dealing = variant;
    this.variant.value = variant || (this.view?.variant ?? "");
  }

  newDeal(): void {
    this.ask("deal");
  }

  private ask(action: "deal" | "switch"): void {
    this.play.request({ action, variant: this.variant.value }, () => this.showDeal());
    this.shell.closeSheet();
  }

  private dealNumber(): void {
    const gesture = { action: "deal", variant: this.variant.value, number: this.number.value };
    this.play.request(gesture, ({ refusal }) => refusal || this.shell.focusBoard());
    this.shell.closeSheet(); // the menu would hide a refusal
  }

  private showDeal(): void {
    if (!this.view) return;
    this.variant.value = this.dealing || this.view.variant;
    this.number.value = this.view.number;
    // Never while typing: leaving the box would then pull a button from under the click.
    const digits = Math.min(Math.max(6, this.number.value.length), LONGEST_NUMBER);
    this.number.style.width = `calc(${digits}ch + 18px)`;
  }
}
