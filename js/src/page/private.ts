/** Every use of a private name of ipywidgets or anywidget. Losing one breaks nothing else. */

import type { AnyModel } from "@anywidget/types";
import { uniqueId } from "../dom";

type Receiver = (message: unknown) => Promise<void>;

/** The ipywidgets model behind the one that anywidget hands out. */
interface JupyterModel {
  _handle_comm_msg?: Receiver;
  comm?: { on_msg(receive: Receiver): void; send(data: unknown): void };
}

/**
 * If a widget's script takes over two seconds to load, as when a slow machine runs a whole lesson,
 * anywidget draws it but drops all that Python sends it from then on. This notices, hands the
 * messages straight to ipywidgets, and asks for what was missed.
 */
export function recoverFromSlowStart(model: AnyModel): void {
  if (!("comm_target_name" in (model.widget_manager ?? {}))) return; // not a Jupyter host
  const check = (real?: JupyterModel) =>
    real?._handle_comm_msg?.({ content: { data: {} } })?.catch(() => {
      const plain: JupyterModel = Object.getPrototypeOf(Object.getPrototypeOf(real));
      real._handle_comm_msg = plain._handle_comm_msg?.bind(real);
      if (real._handle_comm_msg) real.comm?.on_msg(real._handle_comm_msg);
      real.comm?.send({ method: "request_state" });
    });
  // Only a change event gives the model itself. Python ignores this key.
  model.on("change:_started", check);
  model.set("_started", uniqueId());
  model.off("change:_started", check);
}
