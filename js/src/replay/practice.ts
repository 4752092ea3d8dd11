import type { AnyModel } from "@anywidget/types";
import type { Answered, Gesture } from "../input/channel";
import { FINISH, Play, REDO, UNDO } from "../input/play";
import type { Command } from "../page/commands";
import type { Shell } from "../page/shell";
import type { Playhead } from "./playhead";

/** Lets the learner move the cards in a replay. Python alone knows what is being practised. */
export class Practice {
  readonly play: Play;

  constructor(
    model: AnyModel,
    private readonly shell: Shell,
    private readonly head: Playhead,
  ) {
    this.play = new Play(model, shell, () => head.view?.version ?? 0);
  }

  /** Whether the learner plays on freely, in a try or a retry. */
  get playing(): boolean {
    return (this.head.practice?.mode ?? "guess") !== "guess";
  }

  request(gesture: Gesture, after?: Answered): void {
    this.head.report();
    this.play.request(gesture, after);
  }

  /** While cards can be moved, these take their keys from the replay's own commands. */
  addCommands(): void {
    const { play, head } = this;
    const { bar, commands } = this.shell;
    const playing = () => this.playing;
    const begun = () => Boolean(head.practice?.tried);
    const inPlay = (action: string) => ({
      place: bar,
      shown: playing,
      listens: playing,
      run: play.sender(action),
    });
    const buttons: Command[] = [
      {
        ...inPlay("finish"),
        ...FINISH,
        shown: () => playing() && !!head.practice?.cards.canFinish,
      },
      { ...inPlay("undo"), ...UNDO, enabled: begun },
      { ...REDO, listens: playing, run: play.sender("redo") },
      {
        ...inPlay("keep"),
        label: "Keep this line",
        icon: "keep",
        shown: () => head.practice?.mode === "try", // a retry is kept as it is played
        enabled: begun,
      },
      {
        ...inPlay("return"),
        label: "Return",
        icon: "close",
        keys: ["escape"],
        about: "Return to the replay",
        listens: () => playing() && !play.holding,
      },
      {
        label: "Show the move",
        icon: "xray",
        place: bar,
        shown: () => head.asking && !playing(),
        run: () => this.request({ action: "show-move", at: head.id }),
      },
    ];
    const cards = play.commands(
      () => false,
      () => head.practice !== undefined,
    );
    commands.add("Keys while you try or guess", [...buttons, ...cards]);
  }

  toggleTrying(): void {
    this.shell.focusBoard();
    this.request(this.playing ? { action: "return" } : { action: "try", at: this.head.id });
  }

  /** Play from here, or from just before a marked move, and have each move judged. */
  retry(): void {
    if (!this.canRetry) return;
    const { film, id } = this.head;
    const { parent, step, mark } = film.frame(id);
    const noted = (move: number) =>
      film.lineOf(id) === 0 && film.data.review?.marks.some((at) => at.step === move);
    const goesBack = (mark || noted(step)) && !noted(step + 1);
    this.shell.focusBoard();
    this.request({ action: "retry", at: goesBack ? Math.max(parent, 0) : id });
  }

  get canRetry(): boolean {
    return !this.head.practice && !this.head.asking;
  }
}
