/** Pythons, as the page sees them. One that a lesson has finished with serves the next. */
import type { Change, News, Request, Settings } from "./messages";

/** A Python that does not answer in this time is in a long cell, and a new one is quicker. */
const REST_TIMEOUT = 2000;

export class Python {
  readonly ready: Promise<void>;
  readonly worker: Worker;
  /** For each of the reader's files that it has, when that was saved. */
  readonly files = new Map<string, string>();
  onWrite: (changes: Change[]) => void = () => {};
  private readonly port: MessagePort;
  private readonly waiting: (() => void)[] = [];

  constructor(settings: Settings, root: string, hear: (news: News) => void) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = new Worker(new URL(settings.worker, root), { type: "module" });
    this.worker.postMessage({ ...settings, root }, [port2]);
    this.worker.onerror = (event) =>
      event instanceof ErrorEvent || hear({ is: "failed", cause: "a download failed." });
    this.ready = new Promise((resolve) => this.waiting.push(resolve));
    port1.onmessage = ({ data: news }: MessageEvent<News>) => {
      if (news.is === "ready") this.waiting.shift()?.();
      if (news.is === "wrote") this.onWrite(news.changes);
      hear(news);
    };
  }

  ask(request: Request): Promise<void> {
    this.port.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

export class Pythons {
  private spare: Promise<Python | undefined> | undefined;

  constructor(private readonly start: () => Python) {
    this.spare = Promise.resolve(start());
  }

  /** With `isFresh`, it has run nothing yet. */
  async take(isFresh: boolean): Promise<Python> {
    const spare = this.spare;
    this.spare = undefined;
    if (isFresh) void spare?.then((python) => python?.worker.terminate());
    return (isFresh ? undefined : await spare) ?? this.start();
  }

  /** Only one is kept, since each takes much memory. */
  giveBack(python: Python): void {
    void this.spare?.then((other) => other?.worker.terminate());
    this.spare = python.ready.then(async () => {
      const rested = python.ask({ is: "rest" }).then(() => python);
      const late = new Promise<undefined>((resolve) => setTimeout(resolve, REST_TIMEOUT));
      const spare = await Promise.race([rested, late]);
      if (!spare) python.worker.terminate();
      return spare;
    });
  }
}
