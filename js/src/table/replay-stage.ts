import type { AnyModel } from "@anywidget/types";
import { button } from "../chrome/buttons";
import { embedReplay, type ReplayPackage } from "../chrome/embed";
import type { Shell } from "../chrome/shell";
import { element } from "../dom";

/** Shows a replay in place of the table, until the player goes back. */
export class ReplayStage {
  private readonly back = button("back", "Back to the table", () => this.close());
  readonly el = element("div", "sw-embedded", {}, this.back);
  private cleanUp = () => {};

  constructor(
    private readonly shell: Shell,
    private readonly model: AnyModel,
  ) {
    this.el.hidden = true;
    shell.signal.addEventListener("abort", () => this.cleanUp());
  }

  get open(): boolean {
    return !this.el.hidden;
  }

  show(pack: ReplayPackage): void {
    this.cleanUp();
    const host = element("div");
    this.el.append(host);
    const mounted = this.embed(host, pack).catch((error) => {
      this.close();
      this.shell.notices.refuse(`The replay could not start: ${error}`);
    });
    this.cleanUp = () => {
      this.cleanUp = () => {};
      host.remove();
      mounted.then((end) => end?.());
    };
    this.el.hidden = false;
    this.back.focus({ preventScroll: true });
  }

  private async embed(host: HTMLElement, pack: ReplayPackage): Promise<() => void> {
    const state = { ...pack.state, _deck: this.model.get("_deck") };
    if (!pack.widget) return embedReplay(host, { ...pack, state });
    const model = await this.model.widget_manager.get_model(pack.widget);
    return embedReplay(host, { script: pack.script, style: model.get("_css"), state: {}, model });
  }

  close(): void {
    this.el.hidden = true;
    this.shell.focusBoard();
    this.cleanUp();
  }
}
