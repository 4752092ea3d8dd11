import type { AnyModel, RenderProps } from "@anywidget/types";
import type { ReplayPackage } from "./chrome/embed";
import { Shell } from "./chrome/shell";
import { element } from "./dom";
import { localModel } from "./replay/local-model";
import { ReplayPage } from "./replay/replay-page";
import "./styles/shell.css";
import "./styles/board.css";
import "./styles/help.css";
import "./styles/replay.css";

function open(model: AnyModel, host: HTMLElement, hasKernel: boolean): () => void {
  const shell = new Shell(model, host, "replay", "Solitaire replay");
  new ReplayPage(model, shell, hasKernel);
  return () => shell.close();
}

/** Fill `host` with a replay that needs no kernel. Returns its clean-up. */
export function mount(host: HTMLElement, pack: ReplayPackage): () => void {
  const style = element("style", "", {}, pack.style);
  host.replaceChildren(style);
  const close = open(localModel(pack.state), host, false);
  return () => {
    close();
    style.remove();
  };
}

export default { render: ({ model, el }: RenderProps) => open(model, el, true) };
