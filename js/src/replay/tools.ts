import type { AnyModel } from "@anywidget/types";
import { button } from "../chrome/buttons";
import { download, type TextFile } from "../chrome/files";
import { OptionsSheet } from "../chrome/options-sheet";
import type { Shell } from "../chrome/shell";
import { element } from "../dom";
import { Editor } from "./editor";
import type { Playhead } from "./playhead";
import { Practice } from "./practice";

/** The parts of a replay that need Python: practice, x-ray, annotating and downloads. */
export class Tools {
  readonly buttons: HTMLElement[];
  readonly practice: Practice;
  readonly editor: Editor;
  readonly options: OptionsSheet;
  /** What each key does. */
  readonly keys: Record<string, () => void>;
  private readonly tryIt: HTMLElement;
  private readonly guess: HTMLElement;
  private readonly xray: HTMLElement;

  constructor(
    private readonly model: AnyModel,
    shell: Shell,
    head: Playhead,
    pause: () => void,
  ) {
    this.practice = new Practice(model, shell, head);
    const { controls } = this.practice;
    this.editor = new Editor(
      (gesture, after) => controls.request(gesture, after),
      () => shell.focusBoard(),
    );
    this.options = new OptionsSheet(model, shell, (...asked) => controls.request(...asked));
    controls.box.whyNot = "No card can be moved now. T lets you play on from here.";
    const paused = (act: () => void) => () => {
      pause();
      act();
    };
    // Asking for nothing costs little, and shows a busy kernel. A stopped one undoes the switch.
    const toggle = (trait: "guess" | "xray") => () => {
      head.toggle(trait);
      controls.request({ action: "ping" }, ({ refusal }) => refusal && head.toggle(trait));
    };
    const keys = {
      t: paused(() => this.practice.start()),
      r: paused(() => this.practice.retry()),
      "/": () => controls.box.open(),
      g: toggle("guess"),
      x: toggle("xray"),
      n: paused(() => this.editor.open(head.film, head.id)),
    };
    const save = (kind: string) => () =>
      controls.request(
        { action: "download", kind },
        ({ result }) => result && download(result as TextFile),
      );
    this.keys = keys;
    this.tryIt = button("try", "Try it from here", keys.t, "T");
    this.guess = button("guess", "Guess the move", keys.g, "G");
    this.xray = button("xray", "X-ray", keys.x, "X");
    this.buttons = [
      this.tryIt,
      this.guess,
      this.xray,
      button("annotate", "Annotate", keys.n, "N"),
      element("span", "sw-spacer"),
      button("record", "Save record", save("record")),
      button("page", "Save web page", save("page")),
    ];
  }

  show(): void {
    this.tryIt.setAttribute("aria-pressed", String(this.practice.view?.mode === "try"));
    this.guess.setAttribute("aria-pressed", String(this.model.get("guess")));
    this.xray.setAttribute("aria-pressed", String(this.model.get("xray")));
    this.practice.show();
  }
}
