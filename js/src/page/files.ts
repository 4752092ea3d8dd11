import { element } from "../dom";
import type { TextFile } from "../types";

/** Hand a file to the browser's downloads. */
export function download({ name, text }: TextFile): void {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", "", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 10_000);
}

/** A hidden input, which asks for a file when it is clicked. */
export function filePicker(take: (file: File) => void): HTMLInputElement {
  const picker = element("input", "", { type: "file", hidden: "" });
  picker.onchange = () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = ""; // so that the same file can be chosen again
  };
  return picker;
}

/** Python gets the bytes, and works out the encoding. Undefined if they cannot be read. */
export function base64Of(file: Blob): Promise<string | undefined> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onerror = () => resolve(undefined);
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
  });
}
