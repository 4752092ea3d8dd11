import type { Play } from "../input/play";
import type { Command } from "../page/commands";
import type { Shell } from "../page/shell";
import type { Advice } from "../types";
import { ICONS } from "./icons";
import { Watching } from "./watching";

const PEEKS = "Looks at the hidden cards";
/** Offers that stop something. They must not look like the next thing to press. */
const ENDINGS = ["stop", "dismiss", "end-tour"];

interface Table {
  playing(): boolean;
  /** Write the line above the cards again. */
  restate(): void;
}

/** The questions that a player can ask. Answers go in the line above the cards. */
export class Adviser {
  current: Advice | undefined;
  readonly watching: Watching;
  readonly commands: Record<"hint" | "watch" | "canWin" | "review" | "offer", Command>;
  private awaitsReview = false;

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    private readonly table: Table,
  ) {
    const watching = new Watching(
      shell,
      () => play.request({ action: "play-on" }, ({ result }) => this.paceAfter(result)),
      () => shell.commands.refresh(),
    );
    const asks = (action: string) => ({ enabled: table.playing, run: () => this.ask(action) });
    this.watching = watching;
    this.commands = {
      hint: {
        ...asks("hint"),
        label: "Hint",
        icon: "guess",
        keys: ["h"],
        about: "Hint. Press again for the move, and again for the reason",
        repeats: true,
      },
      watch: {
        label: () => (watching.playing ? "Pause the coach" : "Watch the coach"),
        icon: () => (watching.playing ? ICONS.pause : "play"),
        keys: ["p"],
        about: "Watch the coach play, or pause it",
        enabled: table.playing,
        run: () => this.toggleWatching(),
      },
      canWin: {
        ...asks("can-win"),
        label: "Can I still win?",
        icon: "xray",
        keys: ["c"],
        note: PEEKS,
        about: "Can I still win? This looks at the hidden cards",
      },
      review: {
        label: "Review",
        icon: "comment",
        keys: ["r"],
        note: PEEKS,
        about: "Review the game so far: where it was lost, and why",
        run: () => this.ask("review"),
      },
      offer: {
        label: () => this.current?.offer?.label ?? "",
        keys: ["m"],
        about: "Press the button beside an answer, such as Take it back",
        shown: () => Boolean(this.current?.offer),
        main: () => !ENDINGS.includes(this.current?.offer?.action ?? ""),
        run: () => this.accept(),
      },
    };
  }

  /** While the coach is watched, its pause stands beside its words. */
  get pause(): Command {
    return {
      label: () => (this.watching.playing ? "Pause" : "Go on"),
      shown: () => Boolean(this.current?.wait),
      run: () => this.toggleWatching(),
    };
  }

  show(advice: Advice): void {
    this.current = advice;
    if (!advice.wait) this.watching.pause();
    this.say();
    if (advice.offer?.action !== "show-review" || !this.awaitsReview) return;
    this.awaitsReview = false;
    // It must not take the focus from someone who has gone on to another cell.
    if (this.shell.root.matches(":focus-within")) this.accept();
  }

  private toggleWatching(): void {
    if (this.watching.playing) {
      this.watching.pause();
      this.shell.notices.announce("Paused. P goes on.");
      return;
    }
    this.play.request({ action: "watch" }, ({ result }) => {
      if (!result) return;
      const { wait, spoken } = result as Advice;
      this.watching.play(wait);
      this.shell.notices.announce(wait ? `The coach plays. P pauses, M stops. ${spoken}` : spoken);
    });
  }

  private paceAfter(result: unknown): void {
    if (this.watching.playing) this.watching.play((result as Advice | undefined)?.wait ?? 0);
  }

  private accept(): void {
    if (this.current?.offer) this.ask(this.current.offer.action);
  }

  private ask(action: string): void {
    const before = this.current;
    this.awaitsReview = action === "review";
    this.play.request({ action }, ({ refusal }) => {
      if (refusal || this.shell.covered) return; // a replay may have opened
      if (action === "dismiss") this.shell.notices.announce("Stopped.");
      else if (this.current === before) this.say(); // asked again: say it again
    });
  }

  private say(): void {
    this.table.restate();
    const { spoken = "", offer, wait, followsMove } = this.current ?? {};
    const key = offer && !wait ? ` Press M for ${offer.label}.`.replace("?.", "?") : "";
    this.shell.notices.announce(spoken + key, followsMove);
  }
}
