/** The site's own page: it starts Python and JupyterLab side by side, and says how that goes. */
import { element } from "../dom";
import type { Site } from "../lab/site";
import { done } from "./home";
import { kernelPlugin } from "./kernel";
import type { News, Settings } from "./messages";
import { Python, Pythons } from "./python";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const settings: Settings = JSON.parse(byId("sw-settings").textContent);
const root = new URL(".", location.href).href;
const [cover, notice] = [byId("sw-cover"), byId("sw-notice")];
const [status, words] = [byId("sw-status"), byId("sw-words")];
const progress = byId("sw-progress") as HTMLProgressElement;
let hasWarned = false;

function say(text: string, label: string, act: () => void): void {
  const button = element("button", "", { type: "button" }, label);
  button.onclick = act;
  notice.replaceChildren(element("span", "", {}, text), button);
}

function showProgress(text: string, share?: number): void {
  if (words.textContent !== text) words.textContent = text; // or it would be spoken again
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
  status.hidden = !text;
}

function hear(news: News): void {
  if (news.is === "loading" && news.bytes < settings.bytes) {
    showProgress("Downloading the game…", news.bytes / settings.bytes);
  } else if (news.is === "loading") showProgress("Setting up the table…");
  else if (news.is === "ready") showProgress(cover.isConnected ? "Opening the lesson…" : "");
  else if (news.is === "failed") {
    status.remove();
    say(`The game could not start: ${news.cause}`, "Try again", () => location.reload());
  } else if (news.is === "unkept" && !news.cause) {
    if (hasWarned) notice.replaceChildren();
    hasWarned = false;
  } else if (news.is === "unkept" && !hasWarned) {
    hasWarned = true;
    const text =
      `Your games and progress are not being kept: ${news.cause}. You can play on. ` +
      "To keep a copy, use Hand in on the course page before you leave.";
    say(text, "OK", () => notice.replaceChildren());
  }
}

/** Jupyter reads these unguarded, and a browser that refuses storage throws. */
function standInForStorage(): void {
  for (const name of ["localStorage", "sessionStorage"] as const) {
    try {
      void window[name].length;
    } catch {
      const value = { getItem: () => null, setItem() {}, removeItem() {} };
      Object.defineProperty(window, name, { value });
    }
  }
}

/** JupyterLite would add these one by one, and hangs if a file is read meanwhile. */
async function makeStores(name: string): Promise<void> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    for (const store of ["files", "counters", "checkpoints"])
      opening.result.createObjectStore(store);
  };
  (await done(opening)).close();
}

async function startJupyter(): Promise<void> {
  const config = byId("jupyter-config-data");
  config.textContent = config.textContent.replaceAll('"SITE/', `"${new URL(root).pathname}`);
  await makeStores(JSON.parse(config.textContent).contentsStorageName).catch(() => {
    config.textContent = config.textContent.replaceAll("asyncStorage", "memoryStorageDriver");
  });
  // With this, JupyterLite's kernel would speak to its worker in another way.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  // A lesson that a teacher has changed must not come from the browser's cache.
  const plain = fetch;
  window.fetch = (address, options) => plain(address, { cache: "no-cache", ...options });
  const app = element("script", "", { src: settings.app });
  app.onerror = () => hear({ is: "failed", cause: "a download failed." });
  document.head.append(app);
}

const pythons = new Pythons(() => new Python(settings, root, hear));
const site: Site = {
  firstLesson: settings.firstLesson,
  hasAssignments: settings.hasAssignments,
  kernelPlugin: (shared) => kernelPlugin(pythons, shared),
  uncover() {
    cover.remove();
    if (words.textContent === "Opening the lesson…") showProgress("");
  },
};
Object.assign(window, { solitaireSite: site });
standInForStorage();
void startJupyter();
