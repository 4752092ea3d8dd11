import type { RenderProps } from "@anywidget/types";
import { foot } from "./course/foot";
import { Host, NO_PYTHON } from "./course/host";
import { map } from "./course/map";
import { element } from "./dom";
import { recoverFromSlowStart } from "./page/private";
import type { FootView, MapView } from "./types";
import "./course/course.css";

function render({ model, el }: RenderProps): () => void {
  recoverFromSlowStart(model);
  const warning = element("div", "swc-warning", { role: "status" });
  const root = element("div", "swc tex2jax_ignore mathjax_ignore");
  const host = new Host(model, el, () => warning.replaceChildren(NO_PYTHON));
  const first: MapView | FootView = model.get("_view");
  const update = "lessons" in first ? map(root, host, first) : foot(root, host, first);
  const show = () => {
    const view = model.get("_view");
    update(view);
    warning.textContent = view.warning;
  };
  root.append(warning);
  el.append(root);
  show();
  model.on("change:_view", show);
  return () => {
    model.off("change:_view", show);
    host.close();
  };
}

export default { render };
