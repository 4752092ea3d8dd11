import type { AnyModel } from "@anywidget/types";
import { element } from "../dom";
import { UNDO } from "../input/play";
import { AnalysisPanel } from "../page/analysis";
import type { Command, Field } from "../page/commands";
import { download } from "../page/files";
import { OptionsSheet } from "../page/options";
import type { Shell } from "../page/shell";
import type { PlanStep, TextFile } from "../types";
import { Editor } from "./editor";
import type { Playhead } from "./playhead";
import { Practice } from "./practice";

/** The parts of a replay that need Python: practice, analysis, x-ray, annotating and downloads. */
export class Tools {
  readonly practice: Practice;
  readonly analysis: AnalysisPanel;
  readonly editor: Editor;
  readonly options: OptionsSheet;
  readonly commands: (Command | Field)[];
  /** Under the comment: what can be done with the notes, and where they are. */
  readonly notes = element("div", "sw-notes");
  readonly whereabouts = element("div", "sw-whereabouts");

  constructor(
    model: AnyModel,
    shell: Shell,
    head: Playhead,
    pause: () => void,
    draw: (steps: PlanStep[] | undefined) => void,
    isAtTable: boolean,
  ) {
    const practice = new Practice(model, shell, head);
    const { play } = practice;
    this.practice = practice;
    this.editor = new Editor(practice, shell.focusBoard, () =>
      this.notes.scrollIntoView({ block: "nearest" }),
    );
    this.analysis = new AnalysisPanel(model, shell, {
      verb: "Try it",
      place: () => `${head.id} ${head.practice?.tried ?? ""}`,
      request: (gesture) => {
        pause();
        practice.request(gesture);
      },
      draw,
    });
    this.options = new OptionsSheet(model, shell, play);
    play.box.whyNot = "No card can be moved now. T lets you play on from here.";
    const paused = (act: () => void) => () => {
      pause();
      act();
    };
    // What is still being typed belongs in the file too.
    const saves =
      (action: string, kind = "") =>
      () =>
        this.editor.finish(() =>
          practice.request(
            { action, kind },
            ({ result }) => result && download(result as TextFile),
          ),
        );
    const isReview = Boolean(head.film.data.review);
    const edit = () => this.editor.open(head);
    const removable = () => head.film.isKept(head.id) && !head.practice;
    const restorable = () => Boolean(head.remark && head.view?.canPutBack);
    this.commands = [
      ...this.analysis.commands(isReview ? { place: 610 } : { place: 940, look: "bare" }),
      {
        label: "Try it from here",
        icon: "try",
        keys: ["t"],
        place: 1040,
        pressed: () => head.practice?.mode === "try",
        run: paused(() => practice.toggleTrying()),
      },
      {
        label: "Guess the move",
        icon: "guess",
        keys: ["g"],
        place: 1200,
        pressed: () => model.get("guess"),
        run: () => {
          head.toggleGuessing();
          // Asking for nothing shows a busy kernel. A stopped one undoes the switch.
          play.request({ action: "ping" }, ({ refusal }) => refusal && head.toggleGuessing());
        },
      },
      {
        label: "Retry from here",
        icon: "restart",
        keys: ["r"],
        place: isReview ? shell.bar : "menu",
        shown: () => practice.canRetry && !restorable(),
        main: () => isReview,
        run: paused(() => practice.retry()),
      },
      {
        label: "X-ray",
        icon: "xray",
        keys: ["x"],
        place: "menu",
        pressed: () => head.view?.xray === true,
        run: () => practice.request({ action: "xray" }),
      },
      {
        label: "Annotate",
        icon: "annotate",
        keys: ["n"],
        place: "menu",
        // A move that is still on its way is the one meant.
        run: paused(() => (practice.playing ? play.inTurn(edit) : edit())),
      },
      {
        label: "Remove this line",
        keys: ["delete"],
        about: "Remove the kept line that is shown",
        place: this.notes,
        shown: removable,
        listens: removable,
        run: paused(() => practice.request({ action: "remove", at: head.id })),
      },
      {
        ...UNDO,
        about: "",
        place: shell.bar,
        shown: restorable,
        listens: restorable,
        run: () => practice.request({ action: "put-back" }),
      },
      { node: this.whereabouts, place: this.notes },
      {
        label: () => `Save them in ${head.view?.file}`,
        place: this.notes,
        shown: () => Boolean(head.view?.file),
        run: saves("save-in-file"),
      },
      {
        label: "Set up from here",
        icon: "annotate",
        place: "menu",
        shown: () => isAtTable,
        run: paused(() => practice.request({ action: "edit", at: head.id })),
      },
      { label: "Save record", icon: "record", place: "menu", run: saves("download", "record") },
      { label: "Save web page", icon: "page", place: "menu", run: saves("download", "page") },
    ];
  }
}
