import type { AnyModel } from "@anywidget/types";
import { uniqueId } from "../dom";
import type { Answer } from "../types";

export type Gesture = { action: string } & Record<string, string | number | boolean>;

/** Called with Python's answer to a gesture. */
export type Answered = (answer: Pick<Answer, "refusal" | "result">) => void;

const SLOW_MS = 700;
const SILENT_MS = 6000;
const SLOW = "Waiting for Python, which may be busy with another cell…";
const SILENT = "Python has not answered. If it is only busy, your move is played when it is free.";
const DEAD = "Python has stopped, so nothing can be played.";

interface Listener {
  /** The version of the state that the page shows. */
  version(): number;
  /** Say why there is a wait, or with "" that it is over. */
  waiting(reason: string): void;
  /** How to bring Python back, here. */
  remedy(): string;
}

interface Pending {
  message: Gesture;
  sentAt: number;
  done: Answered;
  answer?: Answer;
}

/**
 * Gestures go to Python one at a time. Input that comes during the wait is queued and read
 * against the position that it follows, so fast play is neither lost nor misapplied.
 */
export class Channel {
  private readonly id = uniqueId();
  private sent = 0;
  private pending: Pending | undefined;
  private readonly queue: (() => void)[] = [];
  /** While a task runs: the tasks that it adds. They belong to its turn, ahead of later input. */
  private followUps: (() => void)[] | undefined;
  private timers: number[] = [];

  constructor(
    private readonly model: AnyModel,
    private readonly listener: Listener,
    signal: AbortSignal,
  ) {
    const receive = (answer: Answer) => {
      if (!this.pending || answer?.id !== this.pending.message.id) return;
      this.pending.answer = answer;
      this.catchUp();
    };
    model.on("msg:custom", receive);
    signal.addEventListener("abort", () => {
      model.off("msg:custom", receive);
      this.clearTimers();
    });
  }

  /** Run `task`, which may send one gesture, once all earlier ones are answered. */
  inTurn(task: () => void): void {
    if (this.followUps) {
      this.followUps.push(task);
      return;
    }
    this.queue.push(task);
    // A message can be lost while the connection is down. Python plays a repeat only once.
    if (this.pending && performance.now() - this.pending.sentAt > SILENT_MS) this.transmit();
    this.drain();
  }

  send(gesture: Gesture, done: Answered): void {
    const message = {
      ...gesture,
      id: `${this.id}-${++this.sent}`,
      version: this.listener.version(),
    };
    this.pending = { message, done, sentAt: 0 };
    const remedy = this.listener.remedy();
    this.timers = [
      setTimeout(() => this.listener.waiting(SLOW), SLOW_MS),
      setTimeout(() => this.listener.waiting(`${SILENT} If not: ${remedy}`), SILENT_MS),
    ];
    this.transmit();
  }

  /** Call when new state is shown: an answer can overtake the state that it speaks of. */
  catchUp(): void {
    const answer = this.pending?.answer;
    if (!answer || this.listener.version() < answer.version) return;
    if (answer.stale) this.queue.length = 0;
    this.finish(answer);
    this.drain();
  }

  private transmit(): void {
    if (!this.pending) return;
    this.pending.sentAt = performance.now();
    try {
      this.model.send(this.pending.message);
    } catch {
      this.queue.length = 0;
      this.finish({ refusal: `${DEAD} ${this.listener.remedy()}` });
    }
  }

  private finish(answer: Parameters<Answered>[0]): void {
    const done = this.pending?.done;
    this.pending = undefined;
    this.clearTimers();
    this.listener.waiting("");
    done?.(answer);
  }

  private drain(): void {
    while (!this.pending && !this.followUps && this.queue.length > 0) {
      this.followUps = [];
      try {
        this.queue.shift()?.();
      } finally {
        this.queue.unshift(...this.followUps);
        this.followUps = undefined;
      }
    }
  }

  private clearTimers(): void {
    for (const timer of this.timers) clearTimeout(timer);
  }
}
