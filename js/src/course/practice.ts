import { element } from "../dom";
import type { MapView } from "../types";
import type { Host } from "./host";

/** Today's training. Python puts the puzzles in a widget just after this one. */
export function practice(
  root: HTMLElement,
  host: Host,
  heading: HTMLElement,
): (view: MapView["practice"]) => void {
  const text = element("div", "", { role: "status" });
  const words = element("div", "", {}, heading, text);
  const button = element("button", "swc-go", { type: "button" });
  const panel = element("div", "swc-panel swc-training", { tabindex: "-1" }, words, button);
  root.append(panel);

  const arrival = new MutationObserver((changes) => {
    const puzzles = host.el.nextElementSibling?.querySelector<HTMLElement>("[data-solitaire]");
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (!puzzles || !added.some((node) => node.contains(puzzles))) return;
    arrival.disconnect();
    puzzles.focus({ preventScroll: true });
    puzzles.scrollIntoView({ block: "nearest" });
  });
  host.signal.addEventListener("abort", () => arrival.disconnect());

  button.onclick = ({ detail }) => {
    if (detail > 1) return; // the second click would meet Close
    const { action = "" } = button.dataset;
    const box = host.el.parentElement;
    if (action === "practise" && box) arrival.observe(box, { childList: true, subtree: true });
    host.request({ action });
  };
  return ({ text: said, offer }) => {
    if (text.textContent !== said) text.textContent = said; // or it would be spoken again
    if (!offer && button.matches(":focus")) panel.focus();
    button.hidden = !offer;
    button.textContent = offer?.label ?? "";
    button.dataset.action = offer?.action ?? "";
  };
}
