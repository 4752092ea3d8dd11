import type { Pile } from "../board/pile";
import { element, setAttribute, withSuitColours } from "../dom";
import type { Gesture } from "../input/channel";
import type { Play } from "../input/play";
import { aloud } from "../page/aloud";
import { button, enable, icon, reveal } from "../page/buttons";
import type { Command } from "../page/commands";
import { download } from "../page/files";
import type { Shell } from "../page/shell";
import type { PackView, TextFile } from "../types";
import { PuzzleForm } from "./puzzle-form";

const SUITS = { s: "♠", h: "♥", c: "♣", d: "♦" };
const ALL_NAMED = "Every card that shows is named";

/** The pack of 52 small cards beside the table: to set up a position, or to name a real card. */
export class PackPanel {
  readonly el = element("div", "sw-pack", { role: "region", hidden: "" });
  readonly commands: Command[];
  private readonly title = element("b");
  private readonly contents = element("span", "sw-aside");
  private readonly cards = new Map<string, HTMLElement>();
  private readonly input: HTMLInputElement;
  private readonly faceDown = element("b", "sw-number");
  private readonly stepper: HTMLElement;
  private readonly pass = element("select", "sw-field", { "aria-label": "Pass" });
  private readonly isReal = element("input", "", { type: "checkbox" });
  private readonly earlier = button("Earlier set-up", () => this.send({ action: "draft-earlier" }));
  private readonly correct = button("Correct a card", () => this.toggleCorrecting());
  private readonly endings: HTMLElement[];
  private readonly form: PuzzleForm;
  /** Each part, with the modes in which it shows. */
  private readonly parts: [HTMLElement, string][] = [];
  private view: PackView = {};
  /** While a card is being corrected: "" until the wrong one is chosen, and then that. */
  private wrong: string | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    private readonly onChosen: () => void,
  ) {
    const { parts } = this;
    const part = (modes: string, node: HTMLElement) => {
      parts.push([node, modes]);
      return node;
    };
    const strip = (...children: (Node | string)[]) => element("div", "sw-strip", {}, ...children);
    const sends = (label: string, action: string) => button(label, () => this.send({ action }));
    const close = button("", () => this.send({ action: "draft-close" }), "Close the set-up");
    close.append(icon("close"));
    this.input = this.box();
    const [fewer, more] = [
      button(
        "−",
        () => this.toPile({ action: "draft-remove", faceDown: true }),
        "One fewer face down",
      ),
      button("+", () => this.toPile({ action: "draft-cards", text: "x" }), "One more face down"),
    ];
    const takeBack = () => this.toPile({ action: "draft-remove" });
    const remove = button("Remove", takeBack, "Remove the last card");
    for (const node of [fewer, more, remove]) node.toggleAttribute("data-repeats");
    this.stepper = element("span", "sw-stepper", {}, "Face down", fewer, this.faceDown, more);
    this.pass.onchange = this.isReal.onchange = () =>
      this.send({
        action: "draft-terms",
        passes: this.pass.selectedIndex + 1,
        isReal: this.isReal.checked,
      });
    this.endings = [
      sends("Play", "draft-play"),
      sends("Analyse", "draft-analyse"),
      sends("Make a puzzle", "draft-puzzle"),
      button("Save record", () =>
        play.request(
          { action: "draft-save" },
          ({ result }) => result && download(result as TextFile),
        ),
      ),
    ];
    this.endings[0]?.classList.add("sw-main");
    this.form = new PuzzleForm(play, shell.notices);
    const clear = sends("Clear the table", "draft-clear");
    const heading = element("span", "", {}, this.title, this.contents);
    const real = element(
      "label",
      "sw-tick",
      {},
      this.isReal,
      "Ask me for unnamed cards as they turn",
    );
    this.el.append(
      element("div", "sw-pack-head", {}, heading, part("set-up", close)),
      part("set-up naming following", this.grid()),
      part(
        "set-up naming following",
        strip(
          this.input,
          part("set-up", element("span", "sw-strip", {}, this.stepper, remove)),
          part("naming following", this.correct),
        ),
      ),
      part("set-up", strip(...this.endings.slice(0, -1))),
      part("set-up", strip(...this.endings.slice(-1), clear, this.earlier, this.pass, real)),
      part("puzzle", this.form.el),
    );
    const listens = () => this.view.mode === "set-up";
    const label = "In a set-up, remove the last card of this pile";
    this.commands = [{ label, keys: ["delete", "backspace"], listens, run: takeBack }];
    play.cursor.onPile = () => listens() && this.showPile();
  }

  /** The pile that a set-up's cards go to. */
  get chosen(): Pile | undefined {
    return this.view.mode === "set-up" ? this.play.spot?.pile : undefined;
  }

  show(view: PackView): void {
    const [was, { mode = "" }] = [this.view.mode, view];
    const { shell, input } = this;
    const hadKeys = input.matches(":focus");
    this.view = view;
    if (mode !== was) this.wrong = undefined;
    reveal(this.el, Boolean(mode), shell.focusBoard);
    setAttribute(shell.root, "data-pack", mode || undefined);
    for (const [node, modes] of this.parts) reveal(node, modes.includes(mode), shell.focusBoard);
    this.play.hand.onChoose = mode === "set-up" ? () => input.focus() : undefined;
    if (mode === "set-up") this.showTerms();
    if (mode === "set-up" && was !== mode) this.chooseFirstPile();
    if (mode === "puzzle") this.form.show(view);
    this.showPile();
    // On a phone, a keyboard would cover the pack.
    const isTouch = matchMedia("(pointer: coarse)").matches && shell.root.matches(".sw-pointing");
    const isHere = shell.root.matches(":focus-within") && !shell.covered;
    if (mode === "naming" && was !== mode && isHere && !isTouch)
      input.focus({ preventScroll: true });
    else if (mode === "following" && was !== mode && hadKeys) shell.focusBoard();
  }

  private chooseFirstPile(): void {
    this.play.cursor.go(this.shell.board.piles.find(({ place }) => place.key === "1"));
  }

  private grid(): HTMLElement {
    for (const [suit, sign] of Object.entries(SUITS)) {
      for (const rank of "A23456789TJQK") {
        const face = [rank.replace("T", "10"), element("i", "", {}, sign)];
        // The box below is the way by keys.
        const attributes = { type: "button", tabindex: "-1", "data-choose": rank + suit };
        const node = element("button", /[hd]/.test(suit) ? "sw-hot" : "", attributes, ...face);
        node.addEventListener("click", () => this.take(rank + suit));
        this.cards.set(rank + suit, node);
      }
    }
    const attributes = { role: "group", "aria-label": "The pack" };
    return element("div", "sw-pack-cards", attributes, ...this.cards.values());
  }

  private box(): HTMLInputElement {
    const input = element("input", "sw-field", {
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "done",
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      const text = input.value.trim();
      input.value = "";
      if (this.view.mode === "set-up") this.shell.focusBoard();
      if (text) this.take(text, true);
    });
    return input;
  }

  /** One card of the pack, or what was typed. */
  private take(text: string, isTyped = false): void {
    const { input, play, wrong } = this;
    const mend = ({ refusal }: { refusal?: string }) => {
      if (!(refusal && isTyped) || input.value) return;
      input.value = text;
      input.focus();
      input.select();
    };
    if (this.view.mode === "set-up") {
      play.inTurn(() => play.send({ action: "draft-cards", text, pile: this.pileNumber }, mend));
    } else if (wrong === undefined && this.view.mode === "naming") {
      play.request({ action: "name", text }, mend);
    } else if (!wrong && !/\S[\s,]+\S/.test(text)) {
      this.wrong = text;
      this.ask();
    } else {
      play.request({ action: "correct", text: `${wrong ?? ""} ${text}` }, ({ refusal }) => {
        this.wrong = refusal ? "" : undefined;
        this.showPile();
        if (!refusal && this.view.mode !== "naming") this.shell.focusBoard();
      });
    }
  }

  private toggleCorrecting(): void {
    this.wrong = this.wrong === undefined ? "" : undefined;
    if (this.correct.matches(":focus")) this.input.focus();
    this.ask();
  }

  private ask(): void {
    this.showPile();
    this.shell.notices.announce(this.title.textContent);
  }

  private send(gesture: Gesture): void {
    this.play.request(gesture);
  }

  private get pileNumber(): number {
    return Math.max(0, this.shell.board.piles.indexOf(this.play.spot?.pile as Pile));
  }

  private toPile(gesture: Gesture): void {
    this.play.inTurn(() => this.play.send({ ...gesture, pile: this.pileNumber }));
  }

  private showTerms(): void {
    const { passes: [pass, of] = [1, 1], isReal = false, isPossible = false } = this.view;
    if (this.pass.length !== of) {
      const options = Array.from({ length: of }, (_, n) => new Option(`Pass ${n + 1} of ${of}`));
      this.pass.replaceChildren(...options);
    }
    this.pass.selectedIndex = pass - 1;
    this.pass.hidden = of === 1;
    this.isReal.checked = isReal;
    reveal(this.earlier, this.view.hasEarlier === true, this.shell.focusBoard);
    for (const node of this.endings) enable(node, isPossible);
  }

  private showPile(): void {
    const { mode, placed = {}, piles } = this.view;
    const { wrong, shell } = this;
    const pile = piles?.[this.pileNumber];
    const [title, contents] = pile ? [pile.title, pile.contents] : this.question();
    this.title.textContent = title;
    this.contents.replaceChildren(...withSuitColours(contents));
    this.el.ariaLabel = { "set-up": "Set-up", puzzle: "Puzzle" }[mode as string] ?? "Real deck";
    this.input.ariaLabel = pile ? `Cards for ${pile.title}` : aloud(title);
    this.input.placeholder = pile ? "or type: x 9s" : "or type: 7s";
    this.play.hand.onPick = wrong === "" ? (face) => this.take(face) : undefined;
    this.faceDown.textContent = String(pile?.faceDown ?? "");
    reveal(this.stepper, typeof pile?.faceDown === "number", shell.focusBoard);
    this.correct.setAttribute("aria-pressed", String(wrong !== undefined));
    for (const [code, node] of mode ? this.cards : []) {
      const where = shell.board.piles.find(({ place }) => place.name === placed[code]);
      const isOn = pile ? where !== undefined && where === this.chosen : code === wrong;
      node.ariaLabel = shell.board.deck.name(code) + (where ? `, in ${where.name}` : "");
      node.setAttribute("aria-pressed", String(isOn));
      node.toggleAttribute("data-faint", wrong === "" ? !where : Boolean(where));
    }
    this.onChosen();
  }

  private question(): [string, string] {
    const { mode } = this.view;
    if (mode === "puzzle") return ["Make a puzzle", "Play its answer on the table."];
    if (this.wrong === "") return ["Which card is wrong?", "Choose it on the table."];
    if (this.wrong) {
      return [
        `What is the ${this.shell.board.deck.name(this.wrong)} really?`,
        "Choose the card that you have.",
      ];
    }
    if (mode === "naming") return ["Which card is it?", "The faint ones have been named."];
    return [ALL_NAMED, "Make each move here and with your cards."];
  }
}
