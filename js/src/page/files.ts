import { element } from "../dom";
import type { TextFile } from "../types";

/** Hand a file to the browser's downloads. */
export function download({ name, text }: TextFile): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", "", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 10_000);
}
