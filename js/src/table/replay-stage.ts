import type { AnyModel } from "@anywidget/types";
import { element } from "../dom";
import type { Play } from "../input/play";
import type { Shell } from "../page/shell";
import type { ReplayCode } from "../types";

type ReplayModule = typeof import("../replay");

const SHARED = ["_deck", "_appearance"];
type Listener = (message: unknown) => void;

/** The replay that a table shows now, through the table's own model. It freezes once closed. */
function embeddedModel(table: AnyModel): AnyModel {
  const replay: number = table.get("_replay");
  const isOpen = () => table.get("_replay") === replay;
  const trait = (name: string) =>
    SHARED.includes(name) ? name : `_replay_${name.replace(/^_/, "")}`;
  const event = (name: string) => name.replace(/^change:(.+)/, (_, own) => `change:${trait(own)}`);
  const last = new Map<string, unknown>();
  const guarded = new Map<Listener, Listener>();
  const model = {
    get(name: string) {
      if (isOpen()) last.set(name, table.get(trait(name)));
      return last.get(name);
    },
    set: (name: string, value: unknown) => isOpen() && table.set(trait(name), value),
    on(name: string, listener: Listener) {
      const guard = guarded.get(listener) ?? ((message) => isOpen() && listener(message));
      guarded.set(listener, guard);
      table.on(event(name), guard);
    },
    off: (name: string, listener: Listener) => table.off(event(name), guarded.get(listener)),
    save_changes: () => table.save_changes(),
    send: (gesture: object) => table.send({ ...gesture, replay }),
  };
  return model as unknown as AnyModel;
}

function load({ script }: ReplayCode): Promise<ReplayModule> {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

/** Shows the replay that Python has open, in place of the table, until the player goes back. */
export function stageReplays(model: AnyModel, shell: Shell, play: Play): void {
  const { root } = shell;
  const hasFocus = () => root.matches(":focus-within");
  let loading: Promise<ReplayModule> | undefined;
  let host: HTMLElement | undefined;
  let replay: Shell | undefined;
  const close = () => {
    if (!host) return;
    const hadFocus = hasFocus();
    replay?.close();
    host.remove();
    host = replay = undefined;
    shell.cover(false);
    if (hadFocus) shell.focusBoard();
  };
  const leave = () => {
    close(); // at once, since Python may be busy or stopped
    play.request({ action: "close-replay" });
  };
  const follow = async () => {
    close();
    if (!model.get("_replay")) return;
    shell.closeSheet();
    if (hasFocus()) root.focus({ preventScroll: true }); // no key may reach the notebook meanwhile
    shell.cover(true);
    const own = root.appendChild(element("div", "sw-embedded"));
    host = own;
    try {
      const code: ReplayCode = model.get("_replay_code");
      loading ??= load(code);
      const { mount } = await loading;
      if (host !== own) return;
      replay = mount(own, { ...code, model: embeddedModel(model), leave });
      if (hasFocus()) replay.focusBoard();
    } catch (error) {
      close();
      shell.notices.refuse(`The replay could not start: ${error}`);
    }
  };
  shell.watch("_replay", follow);
  shell.signal.addEventListener("abort", close);
  follow();
}
