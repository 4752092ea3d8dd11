/** What the page and Python's worker say to each other, beside Jupyter's own messages. */

/** The builder writes this into the page. Addresses start from the site's folder. */
export interface Settings {
  app: string;
  worker: string;
  /** JupyterLite's script for a worker. */
  kernel: string;
  /** A folder. */
  pyodide: string;
  packages: string;
  course: string;
  /** How much a worker downloads, once unpacked. */
  bytes: number;
  firstLesson: string;
  hasAssignments: boolean;
}

/** A file of the reader's in the lessons' folder. With no content, it is gone. */
export interface Change {
  path: string;
  content?: Uint8Array | "folder";
}

export type Request = { is: "files"; changes: Change[] } | { is: "rest" };

export type News =
  | { is: "loading"; bytes: number }
  | { is: "failed"; cause: string }
  | { is: "unkept"; cause: string }
  | { is: "wrote"; changes: Change[] }
  /** Python has started, or has done what was requested. */
  | { is: "ready" };
