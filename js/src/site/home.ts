/**
 * Keeps Python's data folder in the browser's database, and lets one tab at a time use it.
 *
 * Python runs only inside a transaction, which the browser gives to one tab at a time. It begins
 * by taking in what another tab wrote, and ends by storing the blocks that changed.
 */
import { type FileSystem, filesIn, put } from "./file-system";

const STORE = "home";
const VERSION = "version";
const BLOCK = 16384;
const CLOCK_STEP = 100;
const REFUSED = "this browser does not let the site store anything";
const FULL = "this browser has no room left for the site";

/** The key of a block is its file's path and its number. */
type Key = [string, number];
const BLOCKS = () => IDBKeyRange.lowerBound([]);

export function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Home {
  private database: Promise<IDBDatabase> | undefined;
  /** Names what was last stored or taken in here. */
  private version: unknown;
  private stored = new Map<string, { stamp: string; bytes: Uint8Array }>();
  /** A write failed, so the browser still has this earlier version. */
  private behind: { version: unknown } | undefined;
  private isInTurn = false;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly fs: FileSystem,
    private readonly folder: string,
    private readonly name: string,
    /** With "", all has been stored after all. */
    private readonly onUnkept: (cause: string) => void,
  ) {
    fs.mkdirTree(folder);
  }

  /** A cell that awaits keeps its turn, and the work that it waits for runs inside that. */
  async inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (this.isInTurn) return work();
    const turn = this.last.then(() => this.take(work));
    this.last = turn.catch(() => {});
    return turn;
  }

  private async take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const store = await this.begin().catch(() => this.onUnkept(REFUSED));
    this.isInTurn = true;
    const result = (async () => work())().finally(() => {
      this.isInTurn = false;
    });
    result.catch(() => {}); // it is thrown below, once the turn is over
    try {
      // A transaction lasts only while it has something to do.
      while (store && (await done(store.count(VERSION))) >= 0 && this.isInTurn);
      if (store) this.keep(store);
    } catch {
      // The browser ended it, as it may a long one. The next turn stores what this one changed.
    }
    return result;
  }

  private async begin(): Promise<IDBObjectStore> {
    const store = await this.connect().catch(() => {
      this.database = undefined; // a phone closes it while the page is out of sight
      return this.connect();
    });
    const version = await done(store.get(VERSION));
    if (version === this.version || (this.behind && version === this.behind.version)) return store;
    // With no version it was cleared, and this tab has the only copy.
    if (version === undefined) this.behind = { version };
    else await this.takeIn(store, version);
    return store;
  }

  private async connect(): Promise<IDBObjectStore> {
    if (!this.database) {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.database = done(opening);
    }
    return (await this.database).transaction(STORE, "readwrite").objectStore(STORE);
  }

  private async takeIn(store: IDBObjectStore, version: unknown): Promise<void> {
    const [keys, blocks] = await Promise.all([
      done(store.getAllKeys(BLOCKS())) as Promise<Key[]>,
      done<Uint8Array[]>(store.getAll(BLOCKS())),
    ]);
    const files = new Map<string, Uint8Array>();
    for (const [at, [path, number]] of [...keys.entries()].reverse()) {
      const block = blocks[at] as Uint8Array;
      if (!files.has(path)) files.set(path, new Uint8Array(number * BLOCK + block.length));
      files.get(path)?.set(block, number * BLOCK);
    }
    // Each is made anew, which tells Python to open it again.
    for (const path of filesIn(this.fs, this.folder).keys()) put(this.fs, this.folder, { path });
    for (const [path, content] of files) put(this.fs, this.folder, { path, content });
    const stamps = filesIn(this.fs, this.folder);
    this.stored = new Map(
      [...files].map(([path, bytes]) => [path, { stamp: stamps.get(path) ?? "", bytes }]),
    );
    this.version = version;
    this.behind = undefined;
  }

  private keep(store: IDBObjectStore): void {
    const stamps = new Map([...filesIn(this.fs, this.folder)].filter(([, stamp]) => stamp));
    const paths = new Set([...stamps.keys(), ...this.stored.keys()]);
    const changed = [...paths].filter((path) => stamps.get(path) !== this.stored.get(path)?.stamp);
    if (changed.length === 0) return;
    const behind = this.behind ?? { version: this.version };
    if (this.behind) {
      store.transaction.oncomplete = () => this.onUnkept("");
      store.clear();
      this.stored.clear();
    }
    for (const path of this.behind ? paths : changed) this.keepFile(store, path, stamps.get(path));
    const version = Math.random();
    store.put(version, VERSION);
    this.version = version;
    this.behind = undefined;
    store.transaction.onabort = () => {
      this.behind = behind;
      this.onUnkept(store.transaction.error?.name === "QuotaExceededError" ? FULL : REFUSED);
    };
    store.transaction.commit(); // at once, in case the tab is about to close
  }

  private keepFile(store: IDBObjectStore, path: string, stamp: string | undefined): void {
    const before = this.stored.get(path)?.bytes;
    let number = 0;
    if (stamp) {
      const file = `${this.folder}/${path}`;
      const bytes = this.fs.readFile(file);
      for (; number === 0 || number * BLOCK < bytes.length; number++) {
        const span = [number * BLOCK, (number + 1) * BLOCK] as const;
        const [now, old] = [bytes.subarray(...span), before?.subarray(...span)];
        if (!old || indexedDB.cmp(old as BufferSource, now as BufferSource)) {
          store.put(now.slice(), [path, number]);
        }
      }
      // A clock may be coarse, so the next write could leave the same stamp.
      const isFresh = Date.now() - this.fs.lstat(file).mtime.getTime() < CLOCK_STEP;
      this.stored.set(path, { stamp: isFresh ? "fresh" : stamp, bytes });
    } else this.stored.delete(path);
    store.delete(IDBKeyRange.bound([path, number], [path, Infinity]));
  }
}
