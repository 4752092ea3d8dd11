import { element } from "../dom";
import type { MapView } from "../types";
import { type Host, heading } from "./host";

/** Today's training, or the way to close an assignment's puzzles. */
export function practice(root: HTMLElement, host: Host): (view: MapView) => void {
  const text = element("div", "", { role: "status" });
  const title = heading("");
  const words = element("div", "", {}, title, text);
  const button = element("button", "swc-go", { type: "button" });
  const panel = element("div", "swc-panel swc-training", { tabindex: "-1" }, words, button);
  root.append(panel);

  button.onclick = ({ detail }) => {
    if (detail > 1) return; // the second click would meet Close
    const { action = "" } = button.dataset;
    if (action === "practise") host.openPuzzles({ action });
    else host.request({ action });
  };
  return ({ practice: { title: name, text: said, offer } }) => {
    title.textContent = name;
    if (text.textContent !== said) text.textContent = said; // or it would be spoken again
    if (!offer && button.matches(":focus")) panel.focus();
    button.hidden = !offer;
    button.textContent = offer?.label ?? "";
    button.dataset.action = offer?.action ?? "";
  };
}
