/** A link from a lesson to another notebook opens in the lesson's place, as on a web site. */
import type { Jupyter, Panel } from "./jupyter";
import { site } from "./site";

export const COURSE_MAP = "#cell-id=course";
const FIRST_LESSON = "01-start-here.ipynb";

export interface Target {
  path: string;
  fragment: string;
}

/** The game and deal that a fragment such as "#game=beehive&deal=7" names, if it does. */
export function dealIn(fragment: string): { variant: string; number: string } | undefined {
  const named = new URLSearchParams(fragment.slice(1));
  const [variant, number] = [named.get("game"), named.get("deal")];
  return variant || number ? { variant: variant ?? "", number: number ?? "" } : undefined;
}

/** `link` starts from the lesson's folder, or with a slash from the top of Jupyter's. */
async function find({ app }: Jupyter, panel: Panel, link: string): Promise<Target | undefined> {
  const [file = "", fragment] = link.split("#");
  try {
    const url = file.startsWith("/") ? file.slice(1) : panel.context.urlResolver.resolveUrl(file);
    const path = decodeURIComponent(await url);
    await app.serviceManager.contents.get(path, { content: false });
    return { path, fragment: fragment ? `#${fragment}` : "" };
  } catch {
    return undefined;
  }
}

/** The map of the course that a lesson belongs to. The annotated games are one folder down. */
export function courseOf(jupyter: Jupyter, panel: Panel): Promise<Target | undefined> {
  const up = /(^|\/)games\/[^/]+$/.test(panel.context.path) ? "../" : "";
  const first = site ? `/${encodeURI(site.firstLesson)}` : up + FIRST_LESSON;
  return find(jupyter, panel, first + COURSE_MAP);
}

/** Jupyter turns a link in prose into an address for download. A widget's may stay relative. */
function notebookLink({ coreutils }: Jupyter, anchor: HTMLAnchorElement): string | undefined {
  const files = new URL(`${coreutils.PageConfig.getBaseUrl()}files`).href;
  const href = anchor.getAttribute("href") ?? "";
  const link = anchor.href.startsWith(`${files}/`) ? anchor.href.slice(files.length) : href;
  const [, file, fragment = ""] = /^(?!\/\/)([^:?#]+\.ipynb)(?:\?[^#]*)?(#.*)?$/.exec(link) ?? [];
  return file && file + fragment;
}

export function catchLinks(jupyter: Jupyter, panel: Panel, go: (target: Target) => void): void {
  const onClick = async (event: MouseEvent) => {
    const anchor = (event.target as Element).closest("a");
    const link = anchor instanceof HTMLAnchorElement && notebookLink(jupyter, anchor);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const target = await find(jupyter, panel, link);
    if (target) go(target);
  };
  panel.content.node.addEventListener("click", onClick, true);
}
