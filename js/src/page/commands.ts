/** The one table of what a page can do. Its buttons, its keys and its help all come from here. */

import { element, setAttribute, uniqueId } from "../dom";
import { enable, type Icon, icon, reveal } from "./buttons";

type Live<Value> = Value | (() => Value);

/** The menu, a box of the page's own, or the row of controls when it is this many pixels wide. */
export type Place = "menu" | HTMLElement | number;

export interface Command {
  label: Live<string>;
  /** It is given the key that was pressed, or "" by its button. */
  run(key: string): void;
  /** Such as "d", "arrowleft" and "ctrl+z". Of the commands that listen, the first gets a key. */
  keys?: string[];
  listens?: () => boolean;
  /** Its line in the help, if the label will not do. With "" it has none. */
  about?: string;
  /** How the help writes its keys, if a list of them will not do. */
  keysInWords?: string;
  /** Where its button stands. Without a place it is only a key. */
  place?: Place;
  icon?: Live<Icon>;
  /** Words under the label, in the menu. */
  note?: string;
  /** In the row it is a bare icon, or it begins the right-hand end. */
  look?: "bare" | "end" | "bare end";
  /** Quick clicks all count. Otherwise a double click acts once. */
  repeats?: boolean;
  shown?: () => boolean;
  enabled?: () => boolean;
  pressed?: () => boolean;
  /** The one to press next. */
  main?: () => boolean;
}

/** A control that is no button, such as a slider. */
export interface Field {
  node: HTMLElement;
  place: Place;
}

const KEY_NAMES: Record<string, string> = {
  arrowleft: "←",
  arrowright: "→",
  arrowup: "↑",
  arrowdown: "↓",
  escape: "Esc",
  " ": "Space",
};

function now<Value>(value: Live<Value>): Value {
  return value instanceof Function ? value() : value;
}

function keyNames({ keys = [] }: Command): string[] {
  return keys.map((key) => KEY_NAMES[key] ?? key.replace(/\b\w/g, (c) => c.toUpperCase()));
}

/** "T: Try again" */
export function keyAndLabel(command: Command): string {
  return `${keyNames(command)[0]}: ${now(command.label)}`;
}

export class Commands {
  private readonly groups: [title: string, commands: Command[]][] = [];
  private readonly buttons = new Map<Command, HTMLElement>();
  private readonly movable: Field[] = [];

  constructor(
    private readonly row: HTMLElement,
    private readonly menu: HTMLElement,
    private readonly focusBoard: () => void,
  ) {}

  /** Buttons stand in the order of adding. `title` heads these commands' keys in the help. */
  add(title: string, entries: (Command | Field)[]): void {
    const commands = entries.filter((entry) => "run" in entry);
    this.groups.push([title, commands]);
    for (const entry of entries) {
      const { place } = entry;
      if (place === undefined) continue;
      const node = "run" in entry ? this.button(entry) : entry.node;
      if (place instanceof HTMLElement) place.append(node);
      else this.movable.push({ node, place });
    }
  }

  /** Move to the menu whatever a row of this width has no room for. */
  arrange(width: number): void {
    const fits = ({ place }: Field) => typeof place === "number" && place <= width;
    for (const box of [this.row, this.menu]) {
      const nodes = this.movable
        .filter((each) => fits(each) === (box === this.row))
        .map(({ node }) => node);
      if (nodes.length === box.children.length) continue;
      if (box.matches(":focus-within")) this.focusBoard();
      box.replaceChildren(...nodes);
    }
  }

  /** The command that a key belongs to now. */
  forKey(key: string): Command | undefined {
    return this.groups
      .flatMap(([, commands]) => commands)
      .find(({ keys = [], listens }) => keys.includes(key) && listens?.() !== false);
  }

  /** For the help: each title, with its keys and their meanings. */
  get keyList(): Map<string, [keys: string, meaning: string][]> {
    const list = new Map<string, [string, string][]>();
    for (const [title, commands] of this.groups) {
      for (const command of commands.filter(({ keys, about }) => keys && about !== "")) {
        const keys = command.keysInWords ?? keyNames(command).join(", ");
        list.set(title, [...(list.get(title) ?? []), [keys, command.about ?? now(command.label)]]);
      }
    }
    return list;
  }

  /** Bring every button up to date. */
  refresh(): void {
    for (const [command, node] of this.buttons) {
      reveal(node, command.shown?.() ?? true, this.focusBoard);
      enable(node, command.enabled?.() ?? true);
      setAttribute(node, "aria-pressed", command.pressed && String(command.pressed()));
      node.classList.toggle("sw-main", command.main?.() === true);
      const label = now(command.label);
      if (label === node.ariaLabel) continue;
      // A button that changes its meaning must not keep the focus.
      if (node.matches(":focus")) this.focusBoard();
      this.write(node, command, label);
    }
  }

  private button(command: Command): HTMLElement {
    const node = element("button", "sw-button", { type: "button" });
    setAttribute(node, "data-look", command.look);
    node.toggleAttribute("data-repeats", command.repeats === true);
    node.addEventListener("click", () => command.run(""));
    this.buttons.set(command, node);
    return node;
  }

  private write(node: HTMLElement, command: Command, label: string): void {
    const [key] = keyNames(command);
    const words = element("span", "sw-label", {}, label);
    if (command.note) {
      const id = uniqueId();
      words.append(element("span", "sw-note", { id }, command.note));
      node.setAttribute("aria-describedby", id);
    }
    node.ariaLabel = label;
    node.title = [key ? `${label} (${key})` : label, command.note].filter(Boolean).join(". ");
    node.replaceChildren(
      command.icon ? icon(now(command.icon)) : "",
      words,
      key ? element("span", "sw-shortcut", { "aria-hidden": "true" }, key) : "",
    );
  }
}
