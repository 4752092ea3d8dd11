import { drawing, element } from "../dom";
import type { Stop } from "../types";
import type { Host } from "./host";

/** Marks a lesson done or not. It changes only once Python has kept the change. */
export function tick(host: Host, { title, link }: Stop, ...label: Node[]): HTMLElement {
  const attributes = { type: "button", role: "checkbox", "aria-label": `Done: ${title}` };
  const mark = drawing("", "0 0 24 24", '<path d="m6.5 12.5 3.8 3.8 7.2-8.1"/>');
  const button = element("button", "swc-tick", attributes, mark, ...label);
  button.onclick = () =>
    host.request({ action: "mark", link, done: button.ariaChecked !== "true" });
  return button;
}

export function showTick(button: HTMLElement, { state }: Stop): void {
  button.setAttribute("aria-checked", String(state === "done"));
  button.title = state === "done" ? "Mark as not done" : "Mark as done";
}
