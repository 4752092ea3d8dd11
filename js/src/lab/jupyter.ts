/** The parts of JupyterLab 4 that we use. Its own types would bring hundreds of packages. */

export interface Signal<Value = unknown> {
  connect(slot: (sender: unknown, value: Value) => void): void;
  disconnect(slot: unknown, receiver?: unknown): void;
}

export interface Widget {
  node: HTMLElement;
  isDisposed: boolean;
  isHidden: boolean;
  isVisible: boolean;
  disposed: Signal;
  children(): Iterable<Widget>;
  setHidden(hidden: boolean): void;
  fit(): void;
  update(): void;
  close(): void;
}

export interface Output {
  data?: Record<string, unknown>;
}

export interface NotebookFile {
  metadata: Record<string, unknown>;
  cells: { outputs?: Output[] }[];
}

export interface CellModel {
  id: string;
  type: string;
  sharedModel: { getSource(): string };
  getMetadata(key: "tags"): unknown;
}

export interface Cell extends Widget {
  model: CellModel;
  /** Only prose has this. It is false while the Markdown source shows. */
  rendered?: boolean;
  isPlaceholder(): boolean;
}

export interface CodeCell extends Cell {
  model: CellModel & {
    outputs: { length: number; toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  };
  outputArea: Widget;
}

export interface Notebook extends Widget {
  widgets: readonly Cell[];
  activeCell: Cell | null;
  mode: "command" | "edit";
  notebookConfig: { windowingMode: string };
  stateChanged: Signal;
}

export interface NotebookModel {
  dirty: boolean;
  collaborative?: boolean;
  cells: Iterable<CellModel>;
  stateChanged: Signal;
  contentChanged: Signal;
  getMetadata(key: "solitaire_widget"): { lesson?: unknown } | undefined;
  toJSON(): NotebookFile;
  fromJSON(file: NotebookFile): void;
}

export interface Kernel {
  name: string;
  status: string;
  connectionStatus: string;
  requestExecute(request: { code: string; silent: boolean; stop_on_error: boolean }): {
    onIOPub(message: { content: { text?: string } }): void;
    done: Promise<{ content: { status: string; evalue?: string } }>;
  };
}

export interface SessionContext {
  ready: Promise<void>;
  session: { id: string; kernel: Kernel | null } | null;
  statusChanged: Signal<string>;
  connectionStatusChanged: Signal<string>;
  sessionChanged: Signal;
  kernelChanged: Signal;
  startKernel(): Promise<unknown>;
  changeKernel(options: { name: string }): Promise<unknown>;
}

export interface Context {
  path: string;
  isReady: boolean;
  ready: Promise<void>;
  model: NotebookModel;
  sessionContext: SessionContext;
  saveState: Signal<"started" | "completed" | "failed">;
  disposed: Signal;
  save(): Promise<void>;
  urlResolver: { resolveUrl(url: string): Promise<string> };
}

export interface Panel extends Widget {
  content: Notebook;
  context: Context;
  toolbar: Widget;
  revealed: Promise<void>;
  setFragment(fragment: string): void;
  /** Private: opens the dialog that says a kernel has died. */
  _onSessionStatusChanged?: unknown;
}

export interface Tracker {
  size: number;
  widgetAdded: Signal<Panel>;
  forEach(visit: (panel: Panel) => void): void;
}

export interface App {
  restored: Promise<void>;
  commands: { execute(command: string, options: object): Promise<unknown> };
  serviceManager: {
    contents: {
      get(path: string, options: { content: false }): Promise<unknown>;
      fileChanged: Signal<{ newValue: { path?: string } | null }>;
    };
    sessions: { shutdown(id: string): Promise<void> };
  };
  shell: Widget & {
    currentWidget: Widget | null;
    currentChanged?: Signal;
    collapseLeft?(): void;
    activateById(id: string): void;
    /** Only JupyterLab has this. Notebook 7 gives each document a page of its own. */
    mode?: string;
  };
}

/** The packages that the host shares with extensions, by their names after "@jupyterlab/". */
export interface Packages {
  notebook: {
    INotebookTracker: unknown;
    NotebookActions: {
      executionScheduled: Signal<{ cell: Cell }>;
      runCells(notebook: Notebook, cells: Cell[], session: SessionContext): Promise<boolean>;
    };
  };
  cells: {
    CodeCell: {
      execute(cell: CodeCell, session: SessionContext, metadata: object): Promise<unknown>;
    };
  };
  coreutils: { PageConfig: { getBaseUrl(): string; getOption(name: string): string } };
}

export interface Jupyter extends Packages {
  app: App;
}
