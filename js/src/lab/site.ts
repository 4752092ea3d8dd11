/** On the web site, the address says which lesson is open, so that reloading and Back work. */
import type { Shared } from "../site/kernel";
import type { Jupyter, Panel } from "./jupyter";
import { COURSE_MAP, dealIn, type Target } from "./links";

/** What the site's page offers to the extension. */
export interface Site {
  firstLesson: string;
  hasAssignments: boolean;
  kernelPlugin(shared: Shared): Promise<object>;
  /** Take away the picture that shows while Jupyter loads. */
  uncover(): void;
}

export const site = (window as { solitaireSite?: Site }).solitaireSite;

export async function followAddress(
  { app }: Jupyter,
  { firstLesson, hasAssignments, uncover }: Site,
  visit: (target: Target) => Promise<Panel | undefined>,
): Promise<void> {
  const lessonNamed = () => new URLSearchParams(location.search).get("lesson") ?? firstLesson;
  const addressOf = (path: string) =>
    path === firstLesson ? location.pathname : `?${new URLSearchParams({ lesson: path })}`;

  const go = async () => {
    const fragment = `#${location.search.slice(1)}`;
    const target = dealIn(fragment)
      ? { path: "play.ipynb", fragment }
      : { path: lessonNamed(), fragment: location.hash };
    const isThere = await app.serviceManager.contents
      .get(target.path, { content: false })
      .catch(() => false);
    if (!isThere) target.path = firstLesson;
    history.replaceState(null, "", addressOf(target.path)); // a reload must not deal again
    return visit(target);
  };
  app.shell.currentChanged?.connect(() => {
    const path = (app.shell.currentWidget as Panel | null)?.context?.path;
    if (path && path !== lessonNamed()) history.pushState(null, "", addressOf(path));
  });
  addEventListener("popstate", go);
  await app.restored;
  app.shell.collapseLeft?.();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (hasAssignments && arrival?.type === "navigate" && !location.search && !location.hash) {
    history.replaceState(null, "", COURSE_MAP);
  }
  const opened = await go();
  await opened?.revealed;
  requestAnimationFrame(() => {
    uncover();
    // Jupyter knows which lesson is current by the focus, which it may have given too early.
    if (!app.shell.currentWidget) opened?.content.node.focus({ preventScroll: true });
  });
}
