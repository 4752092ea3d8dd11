/** The site's kernel: JupyterLite's own, on one of our Pythons and under the desktop's name. */
import type { Change } from "./messages";
import type { Python, Pythons } from "./python";

export type Shared = <Module>(name: string) => Promise<Module>;

interface Saved {
  path: string;
  type: string;
  format: string;
  content: unknown;
  last_modified: string;
}

interface Contents {
  /** Only what the reader has saved, and not the site's own files. */
  defaultDrive: { storage: Promise<{ iterate(visit: (file: Saved) => void): Promise<void> }> };
  save(path: string, model: object): Promise<Saved>;
  delete(path: string): Promise<void>;
  createCheckpoint(path: string): Promise<object>;
}

interface Message {
  header: { msg_type: string };
  metadata: object;
  content: { stop_on_error?: boolean };
}

interface Options {
  id: string;
  sendMessage(message: Message): void;
}

declare class PyodideKernel {
  constructor(options: object);
  parent?: Message;
  initWorker(): object;
  executeRequest(content: object): Promise<unknown>;
}

const SPEC = { name: "python3", display_name: "Python 3", language: "python", resources: {} };

export async function kernelPlugin(pythons: Pythons, shared: Shared): Promise<object> {
  const [{ IKernelSpecs }, lite] = await Promise.all([
    shared<{ IKernelSpecs: unknown }>("@jupyterlite/services"),
    shared<{ PyodideKernel: typeof PyodideKernel }>("@jupyterlite/pyodide-kernel"),
  ]);
  const begun = new Set<string>();

  async function create(options: Options, contents: Contents): Promise<PyodideKernel> {
    const isRestart = begun.has(options.id);
    begun.add(options.id);
    const python = await pythons.take(isRestart);
    let saving: Promise<unknown> = Promise.resolve();
    python.onWrite = (changes) => {
      saving = saving.then(() => save(changes, python, contents)).catch(console.warn);
    };

    class Kernel extends lite.PyodideKernel {
      override initWorker() {
        return borrowed(python, () => pythons.giveBack(python));
      }

      override async executeRequest(content: object) {
        await saving;
        await python.ask({ is: "files", changes: await changesFor(python, contents) });
        return super.executeRequest(content);
      }
    }
    // JupyterLite drops all that is queued behind an error, unless that has this cause.
    const sendMessage = (message: Message) => {
      const isReply = message.header.msg_type === "execute_reply";
      const goesOn = isReply && kernel.parent?.content.stop_on_error === false;
      options.sendMessage(goesOn ? { ...message, metadata: { cause: "interrupt" } } : message);
    };
    const kernel = new Kernel({ ...options, sendMessage, pyodideUrl: "" });
    return kernel;
  }

  return {
    id: "solitaire-widget:kernel",
    description: "Runs Python in the browser, and keeps its games and files.",
    autoStart: true,
    requires: [IKernelSpecs],
    activate(
      app: { serviceManager: { contents: Contents } },
      specs: { register(_: object): void },
    ) {
      const { contents } = app.serviceManager;
      // Jupyter makes one as a lesson opens. If storage were full, the lesson would never start.
      const checkpoint = contents.createCheckpoint.bind(contents);
      contents.createCheckpoint = (path) => checkpoint(path).catch(() => ({}));
      specs.register({ spec: SPEC, create: (options: Options) => create(options, contents) });
    },
  };
}

/** What a kernel takes for its own worker. Ending it leaves the real one running. */
function borrowed({ worker, ready }: Python, giveBack: () => void): object {
  const loan = new AbortController();
  const { signal } = loan;
  return {
    postMessage: (message: unknown) =>
      ready.then(() => signal.aborted || worker.postMessage(message)),
    addEventListener: (type: string, listener: EventListener) =>
      worker.addEventListener(type, listener, { signal }),
    removeEventListener: worker.removeEventListener.bind(worker),
    terminate() {
      loan.abort();
      giveBack();
    },
  };
}

/** What the reader has saved, uploaded or deleted in Jupyter since this Python last heard. */
async function changesFor(python: Python, contents: Contents): Promise<Change[]> {
  const saved = new Map<string, Saved>();
  const storage = await contents.defaultDrive.storage;
  await storage.iterate((file) => void saved.set(file.path, file));
  const changes: Change[] = [];
  for (const path of python.files.keys()) {
    if (!saved.has(path) && python.files.delete(path)) changes.push({ path });
  }
  for (const [path, file] of saved) {
    if (python.files.get(path) !== file.last_modified) changes.push({ path, content: read(file) });
    python.files.set(path, file.last_modified);
  }
  return changes;
}

function read({ type, format, content }: Saved): Change["content"] {
  if (type === "directory") return "folder";
  if (format === "base64") return Uint8Array.from(atob(`${content}`), (c) => c.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : `${content}`);
}

async function save(changes: Change[], python: Python, contents: Contents): Promise<void> {
  for (const { path, content } of changes) {
    python.files.delete(path);
    if (!content)
      await contents.delete(path).catch(() => {}); // gone with its folder
    else python.files.set(path, (await contents.save(path, model(path, content))).last_modified);
  }
}

function model(path: string, content: Uint8Array | "folder"): object {
  if (content === "folder") return { type: "directory", format: "json", content: [] };
  if (path.endsWith(".ipynb")) {
    return { format: "json", content: JSON.parse(new TextDecoder().decode(content)) };
  }
  const bytes = Array.from(content, (byte) => String.fromCharCode(byte));
  return { format: "base64", content: btoa(bytes.join("")) };
}
