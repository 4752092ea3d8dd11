/** A replay that needs no kernel. Its script comes with it, so the table does not carry it. */
export interface ReplayPackage {
  script: string;
  style: string;
  state: Record<string, unknown>;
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
