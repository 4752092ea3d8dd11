import type { AnyModel } from "@anywidget/types";
import { element } from "../dom";
import { embedReplay, type ReplayPackage } from "../page/embed";
import type { Shell } from "../page/shell";

/** Shows a replay in place of the table, until the player goes back. */
export class ReplayStage {
  private cleanUp = () => {};

  constructor(
    private readonly shell: Shell,
    private readonly model: AnyModel,
  ) {
    shell.signal.addEventListener("abort", () => this.cleanUp());
  }

  show(pack: ReplayPackage): void {
    const { shell } = this;
    this.cleanUp();
    shell.closeSheet();
    const host = shell.root.appendChild(element("div", "sw-embedded"));
    shell.root.focus({ preventScroll: true }); // no key may reach the notebook while it loads
    shell.cover(true);
    const mounted = this.embed(host, pack).catch((error) => {
      this.close();
      shell.notices.refuse(`The replay could not start: ${error}`);
    });
    this.cleanUp = () => {
      this.cleanUp = () => {};
      host.remove();
      mounted.then((end) => end?.());
    };
  }

  private async embed(host: HTMLElement, pack: ReplayPackage): Promise<() => void> {
    const leave = () => this.close();
    const state = { ...pack.state, _deck: this.model.get("_deck") };
    if (!pack.widget) return embedReplay(host, { ...pack, state, leave });
    const model = await this.model.widget_manager.get_model(pack.widget);
    return embedReplay(host, { ...pack, style: model.get("_css"), model, leave });
  }

  private close(): void {
    this.cleanUp();
    this.shell.cover(false);
    this.shell.focusBoard();
  }
}
