import type { AnyModel, RenderProps } from "@anywidget/types";
import { element } from "./dom";
import type { Shell } from "./page/shell";
import { localModel } from "./replay/local-model";
import { openReplay } from "./replay/replay-page";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/sheets.css";
import "./styles/analysis.css";
import "./styles/replay.css";
import "./styles/review.css";

/** A saved web page gives the `state`. A table gives a `model`, and the way back to itself. */
interface Mounting {
  style: string;
  state?: object;
  model?: AnyModel;
  leave?: () => void;
}

export function mount(host: HTMLElement, { style, state, model, leave }: Mounting): Shell {
  host.replaceChildren(element("style", "", {}, style));
  return openReplay(model ?? localModel({ ...state }), host, leave);
}

function render({ model, el }: RenderProps): () => void {
  const shell = openReplay(model, el);
  return () => shell.close();
}

export default { render };
