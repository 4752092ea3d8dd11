/** A lesson's kernel ends with the lesson, unless another browser tab still has it open. */
import type { App, Context } from "./jupyter";
import { site } from "./site";

/** Returns a function that ends it sooner, for a page that is about to be left. */
export function endKernelWith(app: App, context: Context): () => Promise<void> {
  const { sessionContext } = context;
  let id = sessionContext.session?.id;
  sessionContext.sessionChanged.connect(() => {
    id = sessionContext.session?.id ?? id;
  });
  const shutDown = async () => {
    if (id) await app.serviceManager.sessions.shutdown(id).catch(() => {}); // gone already
  };

  let close = () => {};
  const closed = new Promise<void>((resolve) => {
    close = resolve;
  });
  context.disposed.connect(close);
  const name = `solitaire-widget:${context.path}`;
  // They are absent on plain HTTP to another host. On the site, each tab has its own kernels.
  const locks: LockManager | undefined = site ? undefined : navigator.locks;
  const ended = locks
    ? locks
        .request(name, { mode: "shared" }, () => closed)
        .then(() => locks.request(name, { ifAvailable: true }, (alone) => alone && shutDown()))
    : closed.then(shutDown);
  return async () => {
    close();
    await ended;
  };
}
