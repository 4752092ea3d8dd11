import { element } from "../dom";
import type { FootView } from "../types";
import type { Host } from "./host";
import { showTick, tick } from "./tick";

/** Build the end of a lesson, and return what brings it up to date. */
export function foot(root: HTMLElement, host: Host, first: FootView): (view: FootView) => void {
  const { here, following, home } = first;
  const [label, about] = [element("strong"), element("div", "swc-quiet")];
  const done = tick(host, here, label);
  const ways = element("div", "swc-ways");
  if (following) {
    const next = element("a", "swc-go", { title: following.summary }, `Next: ${following.title}`);
    host.link(ways.appendChild(next), following.link);
  }
  if (home) host.link(ways.appendChild(element("a", "swc-back", {}, "Back to the course")), home);
  root.append(element("div", "swc-panel swc-foot", {}, element("div", "", {}, done, about), ways));
  return (view) => {
    showTick(done, view.here);
    label.textContent = view.here.state === "done" ? "Done" : "Mark as done";
    about.textContent = view.about;
  };
}
