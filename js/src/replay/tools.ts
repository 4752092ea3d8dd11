import type { AnyModel } from "@anywidget/types";
import type { Command } from "../page/commands";
import { download } from "../page/files";
import { OptionsSheet } from "../page/options";
import type { Shell } from "../page/shell";
import type { TextFile } from "../types";
import { Editor } from "./editor";
import type { Playhead } from "./playhead";
import { Practice } from "./practice";

/** The parts of a replay that need Python: practice, x-ray, annotating and downloads. */
export class Tools {
  readonly practice: Practice;
  readonly editor: Editor;
  readonly options: OptionsSheet;
  readonly commands: Command[];

  constructor(model: AnyModel, shell: Shell, head: Playhead, pause: () => void) {
    const practice = new Practice(model, shell, head);
    const { play } = practice;
    this.practice = practice;
    this.editor = new Editor(play, shell.focusBoard);
    this.options = new OptionsSheet(model, shell, play);
    play.box.whyNot = "No card can be moved now. T lets you play on from here.";
    const paused = (act: () => void) => () => {
      pause();
      act();
    };
    const switches = (trait: "guess" | "xray") => ({
      pressed: () => model.get(trait),
      run: () => {
        head.toggle(trait);
        // Asking for nothing costs little, and shows a busy kernel. A stopped one undoes the switch.
        play.request({ action: "ping" }, ({ refusal }) => refusal && head.toggle(trait));
      },
    });
    const saves = (kind: string) => ({
      place: "menu" as const,
      run: () =>
        play.request(
          { action: "download", kind },
          ({ result }) => result && download(result as TextFile),
        ),
    });
    const isReview = Boolean(model.get("_review"));
    const retry: Command = {
      label: "Retry from here",
      icon: "restart",
      keys: ["r"],
      place: shell.bar,
      shown: () => practice.canRetry,
      main: () => true,
      run: paused(() => practice.retry()),
    };
    this.commands = [
      ...(isReview ? [retry] : []),
      {
        label: "Try it from here",
        icon: "try",
        keys: ["t"],
        place: isReview ? "menu" : 1040, // a review's timeline needs the row
        pressed: () => practice.view?.mode === "try",
        run: paused(() => practice.start()),
      },
      {
        ...switches("guess"),
        label: "Guess the move",
        icon: "guess",
        keys: ["g"],
        place: isReview ? "menu" : 1200,
      },
      { ...switches("xray"), label: "X-ray", icon: "xray", keys: ["x"], place: "menu" },
      {
        label: "Annotate",
        icon: "annotate",
        keys: ["n"],
        place: "menu",
        run: paused(() => this.editor.open(head.film, head.id)),
      },
      { ...saves("record"), label: "Save record", icon: "record" },
      { ...saves("page"), label: "Save web page", icon: "page" },
    ];
  }
}
