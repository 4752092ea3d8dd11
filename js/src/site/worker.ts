/**
 * Python's worker. It starts while JupyterLab is still loading, and then serves JupyterLite's
 * kernel, with our own ways of loading packages and keeping files.
 */
import { type FileSystem, filesIn, put } from "./file-system";
import { Home } from "./home";
import type { Change, News, Request, Settings } from "./messages";

const COURSE = "/course";
const HOME = "/home/solitaire";
const [TYPE, WASM] = ["content-type", "application/wasm"];
const LESSONS = "solitaire_widget.widgets.browser";

interface Pyodide {
  FS: FileSystem;
  pyimport<Module>(name: string): Module;
  runPython(code: string): unknown;
  unpackArchive(data: ArrayBuffer, format: string, options?: { extractDir: string }): void;
}

/** solitaire_widget/widgets/browser.py */
interface Lessons {
  prepare(inTurn: (work: () => unknown) => Promise<unknown>): void;
  begin(folder: string): void;
  end(): void;
}

type Step = (this: { _pyodide: Pyodide }, ...values: never[]) => Promise<unknown>;

addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<Settings & { root: string }>) => {
    const tell = (news: News) => port?.postMessage(news);
    start(data, tell).then(
      (answer) => {
        if (port) port.onmessage = ({ data: request }) => answer(request);
        tell({ is: "ready" });
      },
      (error) => tell({ is: "failed", cause: String(error?.message ?? error) }),
    );
  },
  { once: true },
);

/** Pyodide fetches its own files, and never gives up on them. So every download is watched. */
function watchDownloads(tell: (news: News) => void): void {
  const plain = fetch;
  let bytes = 0;
  const count = (chunk: Uint8Array) => {
    bytes += chunk.length;
    tell({ is: "loading", bytes });
  };
  const fail = () => tell({ is: "failed", cause: "a download failed." });
  globalThis.fetch = async (address, options) => {
    // Asking the host each time means that a new version of the site comes whole.
    const response = await plain(address, { ...options, cache: "no-cache" }).catch(Response.error);
    const counting = new WritableStream({ write: count });
    if (response.ok) response.clone().body?.pipeTo(counting).catch(fail);
    else fail();
    const isMistyped = response.url.endsWith(".wasm") && response.headers.get(TYPE) !== WASM;
    return isMistyped ? new Response(response.body, { headers: { [TYPE]: WASM } }) : response;
  };
}

async function loadPyodide(folder: string): Promise<Pyodide> {
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
  const [loader, { default: createPyodideModule }] = await Promise.all(scripts);
  const env = { SOLITAIRE_WIDGET_HOME: HOME };
  return loader.loadPyodide({ indexURL: folder, createPyodideModule, env });
}

/** With the bytecode of the last visit, where the browser keeps that. */
async function importAll(pyodide: Pyodide, key: string): Promise<void> {
  const file = "/tmp/bytecode";
  const cache = await (async () => caches.open("solitaire-widget"))().catch(() => undefined);
  const kept = await cache
    ?.match(key)
    .then((found) => found?.arrayBuffer())
    .catch(() => undefined);
  if (kept) pyodide.FS.writeFile(file, new Uint8Array(kept));
  type Bytecode = { import_all(file: string, ...modules: string[]): boolean };
  const { import_all } = pyodide.pyimport<Bytecode>("solitaire_widget.site.bytecode");
  if (import_all(file, LESSONS, "solitaire_widget.widgets.table")) {
    void cache?.put(key, new Response(pyodide.FS.readFile(file) as BodyInit)).catch(() => {});
  }
}

async function start(settings: Settings & { root: string }, tell: (news: News) => void) {
  const at = (path: string) => new URL(path, settings.root).href;
  const plainFetch = fetch;
  watchDownloads(tell);
  const download = async (path: string) => (await fetch(at(path))).arrayBuffer();
  const [pyodide, packages, course, { PyodideComlinkKernel }] = await Promise.all([
    loadPyodide(at(settings.pyodide)),
    download(settings.packages),
    download(settings.course),
    import(at(settings.kernel)),
  ]);
  globalThis.fetch = plainFetch;
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]") as string;
  pyodide.unpackArchive(packages, "zip", { extractDir });
  pyodide.unpackArchive(course, "zip", { extractDir: COURSE });

  const { FS } = pyodide;
  const name = `solitaire-widget ${new URL(settings.root).pathname}`;
  const home = new Home(FS, HOME, name, (cause) => tell({ is: "unkept", cause }));
  await importAll(pyodide, at(`${settings.pyodide}bytecode`));
  const lessons = pyodide.pyimport<Lessons>(LESSONS);
  lessons.prepare((work) => home.inTurn(work));

  let known = filesIn(FS, COURSE);
  const reportFiles = () => {
    const [before, now] = [known, filesIn(FS, COURSE)];
    known = now;
    const changes: Change[] = [...before.keys()]
      .filter((p) => !now.has(p))
      .map((path) => ({ path }));
    for (const [path, stamp] of now) {
      if (stamp === before.get(path)) continue;
      changes.push({ path, content: stamp ? FS.readFile(`${COURSE}/${path}`) : "folder" });
    }
    if (changes.length > 0) tell({ is: "wrote", changes });
  };

  const kernel: Record<string, Step> = PyodideComlinkKernel.prototype;
  kernel.initPackageManager = async () => {};
  kernel.initRuntime = async function () {
    this._pyodide = pyodide;
  };
  kernel.initKernel = async ({ location }: { location: string }) => {
    pyodide.runPython("import pyodide_kernel");
    lessons.begin(`${COURSE}/${location}`);
  };
  for (const message of ["execute", "commMsg"]) {
    const handle = kernel[message] as Step;
    kernel[message] = function (...values) {
      return home.inTurn(() => handle.apply(this, values)).finally(reportFiles);
    };
  }

  return async (request: Request) => {
    if (request.is === "rest") await home.inTurn(() => lessons.end());
    else {
      for (const change of request.changes) put(FS, COURSE, change);
      known = filesIn(FS, COURSE);
    }
    tell({ is: "ready" });
  };
}
