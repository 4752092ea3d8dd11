import type { AnyModel, RenderProps } from "@anywidget/types";
import type { ReplayPackage } from "./chrome/embed";
import { Shell } from "./chrome/shell";
import { element } from "./dom";
import { localModel } from "./replay/local-model";
import { ReplayPage } from "./replay/replay-page";
import "./styles/shell.css";
import "./styles/board.css";
import "./styles/help.css";
import "./styles/options.css";
import "./styles/pointing.css";
import "./styles/replay.css";
import "./styles/review.css";

function open(model: AnyModel, host: HTMLElement, hasKernel: boolean): () => void {
  const shell = new Shell(model, host, "replay", "Solitaire replay");
  new ReplayPage(model, shell, hasKernel);
  return () => shell.close();
}

/** Fill `host` with a replay, which needs no kernel unless it has a model. Returns its clean-up. */
export function mount(host: HTMLElement, pack: ReplayPackage): () => void {
  const style = element("style", "", {}, pack.style);
  host.replaceChildren(style);
  const close = open(pack.model ?? localModel(pack.state), host, pack.model !== undefined);
  return () => {
    close();
    style.remove();
  };
}

export default { render: ({ model, el }: RenderProps) => open(model, el, true) };
