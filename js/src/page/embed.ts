import type { AnyModel } from "@anywidget/types";

/** A replay. Its script comes with it, so the table does not carry it. */
export interface ReplayPackage {
  script: string;
  style: string;
  state: Record<string, unknown>;
  /** The id of a live replay, which Python sends in place of `style` and `state`. */
  widget?: string;
  /** A live widget's, in place of `state`. Without one the replay needs no kernel. */
  model?: AnyModel;
  /** Inside a table: go back to it. */
  leave?: () => void;
}

/** Show the replay in `host` and focus it. Resolves to its clean-up. */
export async function embedReplay(host: HTMLElement, pack: ReplayPackage): Promise<() => void> {
  const address = URL.createObjectURL(new Blob([pack.script], { type: "text/javascript" }));
  try {
    const replay: { mount(host: HTMLElement, pack: ReplayPackage): () => void } = await import(
      address
    );
    const close = replay.mount(host, pack);
    host.querySelector<HTMLElement>(".sw-board")?.focus({ preventScroll: true });
    return close;
  } finally {
    URL.revokeObjectURL(address);
  }
}
