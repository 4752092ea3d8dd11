/** Picks the lessons out from the notebooks that open, and puts their parts together. */
import { element } from "../dom";
import { Bar } from "./bar";
import type { App, Context, Jupyter, Panel, Tracker } from "./jupyter";
import { endKernelWith } from "./kernel-life";
import css from "./lesson.css";
import { COURSE_MAP, catchLinks, courseOf, dealIn, type Target } from "./links";
import { showPictures, sizePictures } from "./pictures";
import { goTo, goToFragment, keepPlace, placeIn } from "./place";
import { guardReading, markEditable, setReading } from "./reading";
import { keepMakingRoom, makeRoom } from "./room";
import { Runner } from "./runner";
import { saveOnlyEdits } from "./saving";
import { site } from "./site";

const style = element("style", "", {}, css);
const lessons = new Set<Panel>();
/** A second view of a lesson shares the first one's model and kernel. */
const kernelEnders = new WeakMap<Context, () => Promise<void>>();
/** Where in a lesson the link that opened it pointed. */
const fragments = new WeakMap<Panel, string>();

export function watchForLessons(jupyter: Jupyter, tracker: Tracker): void {
  const consider = async (panel: Panel) => {
    await panel.context.ready;
    if (!panel.isDisposed && panel.context.model.getMetadata("solitaire_widget")?.lesson === true) {
      // With the last one closed, the list of files is the way back to the course.
      // The site's readers need not know of files, and get the course itself.
      const wayBack = () =>
        site
          ? visit(jupyter, { path: site.firstLesson, fragment: COURSE_MAP })
          : jupyter.app.shell.activateById("filebrowser");
      panel.disposed.connect(() => setTimeout(() => tracker.size || wayBack()));
      await open(jupyter, panel);
    }
  };
  tracker.forEach(consider);
  tracker.widgetAdded.connect((_, panel) => consider(panel));
  keepMakingRoom(jupyter.app);
}

async function open(jupyter: Jupyter, panel: Panel): Promise<void> {
  const { app } = jupyter;
  const { content, context } = panel;
  const isFirst = jupyter.coreutils.PageConfig.getOption("treePath") === context.path;
  const isAddressed = !app.shell.mode || (isFirst && dealIn(location.hash));
  const fragment = fragments.get(panel) ?? (isAddressed ? location.hash : "");
  document.head.append(style);
  if (content.notebookConfig.windowingMode === "full") {
    // It would take cells out of the page, and guess at their heights.
    content.notebookConfig = { ...content.notebookConfig, windowingMode: "defer" };
  }
  lessons.add(panel);
  panel.disposed.connect(() => lessons.delete(panel));

  const read = (reading: boolean) => {
    setReading(panel, reading);
    markEditable(jupyter, panel);
    makeRoom(app);
  };
  const bar = new Bar(panel.node, (show) => {
    const place = placeIn(content);
    read(!show);
    void goTo(content, place);
  });
  bar.wait();
  read(true);
  guardReading(panel);
  showPictures(content);
  sizePictures(content);

  const go = (target: Target) => follow(jupyter, panel, target);
  catchLinks(jupyter, panel, go);
  void courseOf(jupyter, panel).then((course) => course && bar.leadToCourse(() => go(course)));
  void app.restored.then(() => {
    if (isFirst) app.shell.collapseLeft?.(); // this brings back the side bar's tabs
    makeRoom(app);
  });

  let runner: Runner | undefined;
  if (!kernelEnders.has(context)) {
    kernelEnders.set(context, endKernelWith(app, context));
    saveOnlyEdits(context, () => {
      markEditable(jupyter, panel);
      void runner?.startAfresh();
    });
    runner = new Runner(jupyter, panel, bar);
  } else bar.clear();
  await shown(app, panel);
  await Promise.all([keepPlace(panel, fragment), runner?.start()]);
}

/** A lesson in a tab behind another waits to be looked at. */
async function shown({ restored, shell }: App, panel: Panel): Promise<void> {
  await Promise.all([restored, panel.revealed]);
  if (!panel.isVisible) {
    await new Promise((resolve) =>
      shell.currentChanged?.connect(() => panel.isVisible && resolve(0)),
    );
  }
  await new Promise(requestAnimationFrame);
}

async function follow(jupyter: Jupyter, from: Panel, target: Target): Promise<void> {
  const { app, coreutils } = jupyter;
  const { path, fragment } = target;
  if (path === from.context.path) return goToFragment(from, fragment);
  if (!app.shell.mode && !from.context.model.dirty) {
    await kernelEnders.get(from.context)?.();
    const address = path.split("/").map(encodeURIComponent).join("/");
    return location.assign(`${coreutils.PageConfig.getBaseUrl()}notebooks/${address}${fragment}`);
  }
  await visit(jupyter, target, from);
}

/** Closes the lessons left behind, and with them their kernels, but none with unsaved edits. */
export async function visit({ app }: Jupyter, { path, fragment }: Target, from?: Panel) {
  const opened = (await app.commands.execute("docmanager:open", { path })) as Panel | undefined;
  if (!opened) return undefined;
  fragments.set(opened, fragment);
  if (fragment && lessons.has(opened)) void goToFragment(opened, fragment);
  for (const lesson of lessons) {
    const isBehind = lesson === from || !lesson.isVisible;
    if (!isBehind || lesson === opened || lesson.context.model.dirty) continue;
    if (site) void kernelEnders.get(lesson.context)?.(); // in time for the new one to use its Python
    lesson.close();
  }
  return opened;
}
