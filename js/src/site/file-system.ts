/** The files that Python sees, which are only in the worker's memory. */
import type { Change } from "./messages";

/** The parts of Emscripten's that we use. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  lstat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  rmdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, content: Uint8Array): void;
}

/** Each path below a folder, with a stamp that changes when it does. A folder's is "". */
export function filesIn(fs: FileSystem, folder: string, below = ""): Map<string, string> {
  const found = new Map<string, string>();
  for (const name of fs.readdir(`${folder}/${below}`)) {
    if (name === "." || name === ".." || name === "__pycache__") continue;
    const { mode, ino, size, mtime } = fs.lstat(`${folder}/${below}${name}`);
    found.set(below + name, fs.isDir(mode) ? "" : `${ino} ${size} ${mtime.getTime()}`);
    if (!fs.isDir(mode)) continue;
    for (const entry of filesIn(fs, folder, `${below}${name}/`)) found.set(...entry);
  }
  return found;
}

export function put(fs: FileSystem, folder: string, { path, content }: Change): void {
  const whole = `${folder}/${path}`;
  if (content === "folder") fs.mkdirTree(whole);
  else if (content) {
    fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    fs.writeFile(whole, content);
  } else if (fs.analyzePath(whole).exists) remove(fs, whole);
}

function remove(fs: FileSystem, path: string): void {
  const isFolder = fs.isDir(fs.lstat(path).mode);
  for (const name of isFolder ? fs.readdir(path) : []) {
    if (name !== "." && name !== "..") remove(fs, `${path}/${name}`);
  }
  if (isFolder) fs.rmdir(path);
  else fs.unlink(path);
}
