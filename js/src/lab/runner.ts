/** Runs a lesson's cells without moving the view, and brings it back when its kernel is gone. */
import { approve, approveEdit, mayRun } from "./approval";
import type { Bar } from "./bar";
import { codeCells, scrollerIn, showsCode, sourceOf } from "./cells";
import type { Cell, CodeCell, Jupyter, Kernel, Panel, SessionContext } from "./jupyter";
import { behindPicture, LostWidget, showPictures } from "./pictures";
import { isReading } from "./reading";

const GONE = ["restarting", "autorestarting", "terminating", "dead"];
/** With this tag, one cell's error does not cancel the cells queued behind it. */
const CARRY_ON = { tags: ["raises-exception"] };
const NOT_OURS =
  "This lesson has code that we did not write, or Python files in its folder. " +
  "It can do anything on this computer, so start it only if you trust it.";
const STOPPED =
  "This lesson has stopped, and shows old pictures. Your games and progress are saved.";

/** One go at running the lesson. Whatever is left of an earlier one is ignored. */
interface Attempt {
  /** The cells still to run, each with the code that was checked. */
  waiting: Map<CodeCell, string>;
  running: Set<CodeCell>;
  allowed: boolean;
}

export class Runner {
  private attempt: Attempt | undefined;
  /** The one that the lesson was last started on. */
  private kernel: Kernel | undefined;
  /** Code that was allowed since the file was last read. Any change to it is the reader's own. */
  private vouched: string[] | undefined;
  private readonly session: SessionContext;

  constructor(
    private readonly jupyter: Jupyter,
    private readonly panel: Panel,
    private readonly bar: Bar,
  ) {
    const session = panel.context.sessionContext;
    this.session = session;
    session.statusChanged.disconnect(panel._onSessionStatusChanged, panel); // our button says it
    session.statusChanged.connect((_, status) => GONE.includes(status) && this.stop());
    session.connectionStatusChanged.connect((_, now) => now === "disconnected" && this.stop());
    session.sessionChanged.connect(() => session.session || this.stop());
    session.kernelChanged.connect(() => this.kernel === session.session?.kernel || this.stop());

    const { executionScheduled } = jupyter.notebook.NotebookActions;
    const byHand = (_: unknown, { cell }: { cell: Cell }) => this.leaveToReader(cell);
    executionScheduled.connect(byHand);
    panel.disposed.connect(() => executionScheduled.disconnect(byHand));
    const { fileChanged } = jupyter.app.serviceManager.contents;
    const onFile = (_: unknown, { newValue }: { newValue: { path?: string } | null }) =>
      newValue?.path?.endsWith("course.toml") && this.showCourseAfresh();
    fileChanged.connect(onFile);
    panel.disposed.connect(() => fileChanged.disconnect(onFile));
    panel.context.saveState.connect((_, state) => state === "started" && this.approveEdits());
    scrollerIn(panel.content).addEventListener("scroll", () => this.advance());
  }

  /** The file has been read again, so its code may be anybody's. */
  startAfresh(): Promise<void> {
    this.vouched = undefined;
    return this.start();
  }

  /** Runs the lesson if its code may run by itself, and otherwise offers to. */
  async start(approved = false): Promise<void> {
    const attempt = this.plan();
    const code = [...attempt.waiting.values()];
    this.kernel = undefined;
    this.bar.wait();
    try {
      const kernel = await this.liveKernel();
      this.kernel = kernel;
      await (approved ? approve(kernel, code) : this.approveEdits());
      attempt.allowed = approved || (await mayRun(kernel, code));
      if (this.attempt !== attempt) return;
      // In a shared document, a change may be somebody else's.
      if (attempt.allowed && !this.panel.context.model.collaborative) this.vouched = code;
      if (attempt.allowed) this.advance();
      else if (attempt.waiting.size) this.bar.offer(NOT_OURS, "Start", () => this.start(true));
      else this.bar.clear();
    } catch (error) {
      if (this.attempt !== attempt) return;
      const reason = error instanceof Error ? error.message : error;
      this.bar.offer(`This lesson could not start: ${reason}`, "Try again", () => this.start());
    }
  }

  private async approveEdits(): Promise<void> {
    const [kernel, code] = [
      this.session.session?.kernel,
      codeCells(this.panel.content).map(sourceOf),
    ];
    if (kernel && this.vouched && JSON.stringify(code) !== JSON.stringify(this.vouched)) {
      await approveEdit(kernel, this.vouched, code);
    }
  }

  private plan(): Attempt {
    showPictures(this.panel.content);
    const waiting = new Map(codeCells(this.panel.content).map((cell) => [cell, sourceOf(cell)]));
    this.attempt = { waiting, running: new Set(), allowed: false };
    return this.attempt;
  }

  private async liveKernel(): Promise<Kernel> {
    await this.session.ready;
    const old = this.session.session?.kernel;
    if (!old) await this.session.startKernel();
    else if (old.status === "dead" || old.connectionStatus === "disconnected") {
      await this.session.changeKernel({ name: old.name });
    }
    const kernel = this.session.session?.kernel;
    if (!kernel) throw new Error("it has no kernel.");
    return kernel;
  }

  /**
   * Queues every cell down to the reader's place. Below that they go one at a time, so that a
   * move never waits long, and code that is on show waits for the reader: it may be a long race.
   */
  private advance(): void {
    const attempt = this.attempt;
    if (!attempt?.allowed || this.panel.isDisposed) return;
    const cells = this.panel.content.widgets;
    const reached = attempt.waiting.size ? this.lastReached() : -1;
    for (const [cell, code] of attempt.waiting) {
      if (cells.indexOf(cell) > reached && (attempt.running.size || showsCode(cell))) break;
      attempt.waiting.delete(cell);
      if (!cell.isDisposed && sourceOf(cell) === code) void this.run(cell, attempt);
    }
    if (!attempt.running.size) this.bar.clear();
  }

  private lastReached(): number {
    const view = scrollerIn(this.panel.content).getBoundingClientRect();
    return this.panel.content.widgets.findLastIndex(({ node }) => {
      const { top, height } = node.getBoundingClientRect();
      return height > 0 && top < view.bottom;
    });
  }

  private async run(cell: CodeCell, attempt: Attempt): Promise<void> {
    const { CodeCell } = this.jupyter.cells;
    attempt.running.add(cell);
    try {
      const execute = () => CodeCell.execute(cell, this.session, CARRY_ON);
      await behindPicture(cell, execute, () => !attempt.running.has(cell));
    } catch (error) {
      // Anything else is a run cut short: by the reader running the cell, or by the kernel's end.
      if (error instanceof LostWidget && this.attempt === attempt) this.stop();
    }
    attempt.running.delete(cell);
    this.advance();
  }

  private showCourseAfresh(): void {
    for (const cell of codeCells(this.panel.content)) {
      const code = sourceOf(cell);
      if (code.includes("Course(") && this.vouched?.includes(code))
        this.attempt?.waiting.set(cell, code);
    }
    this.advance();
  }

  /** Once the reader has run every cell, there is nothing left to offer. */
  private leaveToReader(cell: Cell): void {
    const { content, context, node } = this.panel;
    // With Jupyter's toolbar out of sight, nobody would think of saving what they had tried.
    const isEdit = content.widgets.includes(cell) && isReading(node) && context.model.dirty;
    if (isEdit) void context.save().catch(() => {}); // Jupyter says why not
    const waiting = this.attempt?.waiting;
    this.attempt?.running.delete(cell as CodeCell);
    if (waiting?.delete(cell as CodeCell) && !waiting.size) this.bar.clear();
  }

  private stop(): void {
    if (!this.kernel || this.panel.isDisposed) return;
    if (this.panel.node.contains(document.fullscreenElement)) void document.exitFullscreen();
    this.plan();
    this.bar.offer(STOPPED, "Bring it back", () => this.start());
  }
}
