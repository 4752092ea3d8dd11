import type { AnyModel } from "@anywidget/types";
import { Board } from "../board/board";
import { Deck } from "../board/deck";
import { element } from "../dom";
import type { DeckArt } from "../types";
import { aloud } from "./aloud";
import { type Icon, reveal } from "./buttons";
import { type Command, Commands } from "./commands";
import { frameHeight, scrollerOf } from "./frame";
import { isFullScreen, toggleFullScreen } from "./full-screen";
import { actOnce, takeKeys } from "./guards";
import { Help, type Section } from "./help";
import { Notices } from "./notices";
import { recoverFromSlowStart } from "./private";
import { Sheet } from "./sheet";

const FIRST_KEYS = "L reads the table. Question mark lists the keys. Tab leaves.";
/** In pixels. A frame is "tall" if nothing fits beside the cards, and "short" on a phone's side. */
const LEAST_WIDE = 780;
const LEAST_HEIGHT = 400;
const WIDE_RATIO = 1.3;

/** What a page tells the shell once it has added its own commands. */
interface Opening {
  help(): Section[];
  sheets: [sheet: Sheet, icon: Icon, key: string][];
  /** The width from which Full screen stands in the row. */
  fullScreenFrom: number;
}

/** The one page that every card widget fills in: controls, a line of words, the felt and sheets. */
export class Shell {
  readonly root: HTMLElement;
  /** The line above the cards, with any buttons that answer it. */
  readonly bar = element("div", "sw-bar");
  readonly felt = element("div", "sw-felt");
  readonly board: Board;
  readonly notices = new Notices();
  readonly commands: Commands;
  private readonly life = new AbortController();
  readonly signal = this.life.signal;
  readonly focusBoard = (): void => this.board.el.focus({ preventScroll: true });
  /** Pixels of the row that are taken by a control which the page's widths do not allow for. */
  reserved = 0;
  private readonly page: HTMLElement;
  private readonly menu = new Sheet("More");
  private readonly sheetKeys = new Set<Command>();
  private sheet: Sheet | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly host: HTMLElement,
    kind: string,
    label: string,
  ) {
    const { bar, felt, notices, signal } = this;
    recoverFromSlowStart(model);
    this.board = new Board(new Deck(model.get("_deck") as DeckArt, signal), signal);
    this.watch("_deck", () => this.board.restyle(model.get("_deck")));
    this.describe("");
    const row = element("div", "sw-controls", { role: "group", "aria-label": "Controls" });
    this.commands = new Commands(row, this.menu.body, this.focusBoard);
    bar.append(notices.line);
    felt.append(this.board.el);
    this.page = element("div", "sw-page", {}, row, bar, felt);
    // With a tabindex, a click anywhere inside leaves the focus inside.
    const attributes = {
      "data-solitaire": kind,
      role: "group",
      "aria-label": label,
      tabindex: "-1",
    };
    const className = "sw tex2jax_ignore mathjax_ignore";
    this.root = element("div", className, attributes, notices.live, this.page);
    host.classList.add("sw-host");
    host.append(this.root);
    notices.onWait = (reason) => this.sheet?.message.replaceChildren(reason);
    takeKeys(this.root, host, this.board.el, (key) => this.press(key));
    actOnce(this.root);
    this.root.addEventListener("click", (event) => this.clicked(event), { capture: true });
  }

  /** Put the page's own parts beside the felt. Its styles say where. */
  append(...parts: HTMLElement[]): void {
    this.page.append(...parts);
  }

  /** Add what every page ends with, and lay it all out. */
  open({ help, sheets, fullScreenFrom }: Opening): void {
    const { root, signal } = this;
    const all: Opening["sheets"] = [...sheets, [new Help(help, this.commands), "help", "?"]];
    const toggles = all.map(([sheet, icon, key]): Command => {
      const about = `Show or hide ${sheet.name}`;
      const run = () => this.toggle(sheet);
      return { label: sheet.name, icon, keys: [key], about, place: "menu", run };
    });
    for (const toggle of toggles) this.sheetKeys.add(toggle);
    this.commands.add("Other keys", [
      ...toggles,
      {
        label: "Full screen",
        icon: "grow",
        pressed: () => isFullScreen(root),
        keys: ["+"],
        about: "Enter or leave full screen",
        place: fullScreenFrom,
        look: "bare end",
        run: () => void toggleFullScreen(root).finally(() => this.resize()),
      },
      { label: "More", icon: "more", place: 0, look: "end", run: () => this.toggle(this.menu) },
    ]);
    for (const sheet of [this.menu, ...all.map(([each]) => each)]) {
      sheet.close = () => sheet.open && this.closeSheet();
      root.append(sheet.el);
    }
    const ruler = root.appendChild(element("div", "sw-ruler"));
    const observer = new ResizeObserver(() => {
      if (root.isConnected) observer.observe(scrollerOf(root));
      this.resize();
    });
    observer.observe(ruler);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("resize", () => this.resize(), { signal });
    // Keys would go to the notebook from then on, and could not close the sheet.
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().includes(root)) this.closeSheet();
    };
    document.addEventListener("pointerdown", closeIfOutside, { signal, capture: true });
    this.resize();
  }

  /** Call `listener` on each change of a trait, while this view lives. */
  watch(trait: string, listener: () => void): void {
    this.model.on(`change:${trait}`, listener);
    this.signal.addEventListener("abort", () => this.model.off(`change:${trait}`, listener));
  }

  /** What a screen reader says on reaching the cards, before the keys that it needs first. */
  describe(text: string): void {
    this.board.el.setAttribute("aria-description", aloud(`${text} ${FIRST_KEYS}`.trim()));
  }

  /** What lies under a sheet or a replay is out of reach of Tab and of screen readers. */
  cover(covered: boolean): void {
    this.page.inert = covered;
  }

  get covered(): boolean {
    return this.page.inert;
  }

  closeSheet(): void {
    if (!this.sheet) return;
    this.cover(false);
    reveal(this.sheet.el, false, this.focusBoard);
    this.sheet = undefined;
  }

  close(): void {
    this.life.abort();
    this.root.remove();
  }

  private toggle(sheet: Sheet): void {
    const wasOpen = sheet.open;
    this.closeSheet();
    if (wasOpen) return;
    this.sheet = sheet;
    sheet.message.replaceChildren();
    sheet.el.hidden = false;
    sheet.el.focus({ preventScroll: true });
    this.cover(true);
    sheet.fill();
  }

  private clicked({ target, detail }: MouseEvent): void {
    const button = (target as Element).closest("button");
    if (button?.closest(".sw") !== this.root) {
      if (target !== this.root) return;
      this.closeSheet(); // the page is inert, so a click beside a sheet comes here
      this.focusBoard();
    } else if (this.menu.body.contains(button)) this.closeSheet();
    // After a click the keys play cards: Space must not press New deal again.
    else if (detail > 0 && !this.covered) this.focusBoard();
  }

  private press(key: string): boolean {
    const { sheet, menu } = this;
    const command = this.commands.forKey(key);
    if (sheet === menu && (key === "arrowup" || key === "arrowdown")) this.stepInMenu(key);
    else if (sheet && key === "escape") this.closeSheet();
    else if (command && sheet && this.sheetKeys.has(command)) command.run(key);
    else if (!command || (this.covered && sheet !== menu)) return false;
    else {
      this.closeSheet();
      command.run(key);
    }
    return true;
  }

  private stepInMenu(key: string): void {
    const items = [...this.menu.body.querySelectorAll<HTMLElement>("button:not([hidden])")];
    const at = items.findIndex((item) => item.matches(":focus"));
    items.at(key === "arrowup" ? Math.max(at, 0) - 1 : (at + 1) % items.length)?.focus();
  }

  private resize(): void {
    const { root } = this;
    if (root.isConnected && root.clientWidth === 0) return; // its tab is hidden
    // Until it is in the page, there is no telling what will scroll it.
    if (root.isConnected) root.style.setProperty("--frame", `${frameHeight(this.host)}px`);
    const [width, height] = [root.clientWidth, root.clientHeight];
    const short = height < LEAST_HEIGHT;
    const wide = width > height * WIDE_RATIO && (short || width >= LEAST_WIDE);
    root.dataset.shape = wide ? (short ? "short" : "wide") : "tall";
    this.commands.arrange(Math.max(0, width - this.reserved));
    this.commands.refresh();
  }
}
