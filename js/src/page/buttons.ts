import { drawing, element, setAttribute } from "../dom";

const ICONS = {
  restart: "M5 9a8 8 0 1 1-.7 5M4.5 4v5h5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  options: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.01",
  finish: "m4 13 5 5L20 7",
  close: "m6 6 12 12M18 6 6 18",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M7 4v16l13-8z",
  comment: "M4 5h16v11H11l-4 4v-4H4zM9 10.5h6m-2-2.5 2.5 2.5L13 13",
  try: "M9 12V5a1.5 1.5 0 0 1 3 0v5l5 1a2 2 0 0 1 2 2l-1 7H9l-4-6 1.5-1.5L9 15z",
  guess: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  xray: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  annotate: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  keep: "M6 4h12v16l-6-4-6 4z",
  record: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  more: "M4 7h16M4 12h16M4 17h16",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  page: "M4 5h16v14H4zM4 9h16",
};
/** One of those, or a path. */
export type Icon = keyof typeof ICONS | `M${string}`;

export function icon(name: Icon): SVGSVGElement {
  const path = ICONS[name as keyof typeof ICONS] ?? name;
  return drawing("sw-icon", "0 0 24 24", `<path d="${path}"/>`);
}

/** A button that belongs to one sheet or form. The page's own come from its commands. */
export function button(label: string, act: () => void, name = label): HTMLButtonElement {
  const node = element("button", "sw-button", { type: "button", "aria-label": name }, label);
  node.addEventListener("click", act);
  return node;
}

/** Not `disabled`: a disabled button drops the focus, and the next key would reach the notebook. */
export function enable(node: HTMLElement, enabled: boolean): void {
  setAttribute(node, "aria-disabled", enabled ? undefined : "true");
}

/** Show or hide a node, calling `rescueFocus` first if the focus would vanish with it. */
export function reveal(node: HTMLElement, shown: boolean, rescueFocus: () => void): void {
  if (!shown && node.matches(":focus-within")) rescueFocus();
  node.hidden = !shown;
}
