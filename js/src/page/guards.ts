/** Keeps a widget's keys from the notebook, and a double click from acting twice. */

const SUPPRESS = "data-lm-suppress-shortcuts";
/** The keys that each kind of control needs for itself. A text box needs them all. */
const OWN_KEYS: [selector: string, keys: RegExp][] = [
  ["input:not([type=range], [type=radio]), textarea, select", /^(?!escape$)/],
  ["button, .sw-more", /^(enter| )$/],
];
const SCROLLING_KEY = /^(enter| |arrow.*|home|end|page.*)$/;
const DOUBLE_CLICK_MS = 400;
const SAME_SPOT_PX = 12;

/** `press` gets keys such as "d", "arrowleft" and "ctrl+z", and reports if it used one. */
export function takeKeys(
  root: HTMLElement,
  host: HTMLElement,
  board: HTMLElement,
  press: (key: string) => boolean,
): void {
  const tree = host.getRootNode();
  for (const node of [root, tree instanceof ShadowRoot ? tree.host : host]) {
    node.setAttribute(SUPPRESS, "true");
  }
  // Notebook 7 gets each key first, and its shortcuts match the focused element itself.
  root.addEventListener("focusin", ({ target }) =>
    (target as Element).setAttribute(SUPPRESS, "true"),
  );
  root.addEventListener("pointerdown", () => root.classList.add("sw-pointing"));
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node)) root.classList.remove("sw-pointing");
  });
  root.addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (key === "tab") {
      root.classList.remove("sw-pointing");
      return;
    }
    event.stopPropagation();
    const target = event.target as HTMLElement;
    const onControl = target !== root && target !== board;
    const own = OWN_KEYS.find(([selector]) => target.matches(selector))?.[1] ?? SCROLLING_KEY;
    if (onControl && own.test(key)) return;
    const used = press(key);
    if (used || (!onControl && SCROLLING_KEY.test(key))) event.preventDefault();
    if (!used) return;
    root.classList.remove("sw-pointing");
    root.scrollIntoView({ block: "nearest" });
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault(); // a long press is the start of a drag
    event.stopPropagation();
  });
}

/** The second half of a double click on a button must not hit it again, or what took its place. */
export function actOnce(root: HTMLElement): void {
  let first: MouseEvent | undefined;
  const follows = (event: MouseEvent) =>
    first !== undefined && Math.hypot(event.x - first.x, event.y - first.y) < SAME_SPOT_PX;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const capture = { capture: true };
  // The cards act on presses, which do not count clicks.
  root.addEventListener(
    "pointerdown",
    (event) => {
      const soon = event.timeStamp - (first?.timeStamp ?? 0) < DOUBLE_CLICK_MS;
      if (soon && follows(event)) swallow(event);
    },
    capture,
  );
  root.addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && follows(event)) return swallow(event);
      const button = (event.target as Element).closest("button");
      const repeats = button?.matches("[data-repeats]:not(.sw-more *)");
      first = button && !repeats && event.detail > 0 ? event : undefined;
    },
    capture,
  );
}

function keyName(event: KeyboardEvent): string {
  const key = (event.key ?? "").toLowerCase();
  if (event.getModifierState?.("AltGraph")) return key;
  if (event.altKey) return `alt+${key}`;
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${key}`;
  return key;
}
