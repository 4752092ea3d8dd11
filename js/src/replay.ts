import type { AnyModel, RenderProps } from "@anywidget/types";
import { element } from "./dom";
import type { ReplayPackage } from "./page/embed";
import { Shell } from "./page/shell";
import { localModel } from "./replay/local-model";
import { ReplayPage } from "./replay/replay-page";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/sheets.css";
import "./styles/replay.css";
import "./styles/review.css";

function open(model: AnyModel, host: HTMLElement, live: boolean, leave?: () => void): () => void {
  const shell = new Shell(model, host, "replay", "Solitaire replay");
  new ReplayPage(model, shell, live, leave);
  return () => shell.close();
}

/** Fill `host` with a replay, which needs no kernel unless it has a model. Returns its clean-up. */
export function mount(host: HTMLElement, pack: ReplayPackage): () => void {
  const style = element("style", "", {}, pack.style);
  host.replaceChildren(style);
  const close = open(pack.model ?? localModel(pack.state), host, !!pack.model, pack.leave);
  return () => {
    close();
    style.remove();
  };
}

export default { render: ({ model, el }: RenderProps) => open(model, el, true) };
