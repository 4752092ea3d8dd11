import type { AnyModel } from "@anywidget/types";

/** Stands in for a widget's model where there is no kernel. */
export function localModel(state: Record<string, unknown>): AnyModel {
  const events = new EventTarget();
  const model = {
    get: (name: string) => state[name],
    set(name: string, value: unknown) {
      state[name] = value;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event: string, listener: () => void) => events.addEventListener(event, listener),
    off: (event: string, listener: () => void) => events.removeEventListener(event, listener),
    save_changes() {},
  };
  return model as unknown as AnyModel;
}
