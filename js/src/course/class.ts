/** The course page's part in a class: the assignments, and handing in. */
import { element, uniqueId } from "../dom";
import { base64Of, download, filePicker } from "../page/files";
import type { AssignmentView, HandedIn, MapView } from "../types";
import { type Host, heading } from "./host";

const LARGEST_FILE = 25_000_000;
const ABOUT =
  "One file holds your games, with their times and any help, and your puzzle results. " +
  "It is also your backup, to restore on another computer. It is no proof against cheating.";

function chip(node: HTMLElement, title: string): (state: string, tone: string) => void {
  const words = element("span", "swc-quiet");
  node.append(element("strong", "", {}, title), " ", words);
  return (state, tone) => {
    words.textContent = state;
    node.dataset.tone = tone;
  };
}

export function assignment(
  root: HTMLElement,
  host: Host,
  first: AssignmentView,
  number: number,
): (view: MapView) => void {
  const chips = element("div", "swc-chips");
  const deals = first.deals.map(({ title, link }) => {
    return chip(chips.appendChild(element("a", "swc-chip", { href: link })), title);
  });
  const puzzles = element("button", "swc-chip", { type: "button" });
  const showPuzzles = chip(puzzles, "Puzzles");
  if (first.puzzles) chips.append(puzzles);
  puzzles.onclick = ({ detail }) =>
    detail > 1 || host.openPuzzles({ action: "puzzles", assignment: number });
  const terms = element("div", "swc-quiet", {}, first.terms);
  const title = heading(`Assignment: ${first.title}`);
  const words = element("div", "", { dir: "auto" }, title, first.summary, terms);
  root.append(element("div", "swc-panel swc-assignment", {}, words, chips));
  return ({ assignments }) => {
    const view = assignments[number] ?? first;
    for (const [at, { state, tone }] of view.deals.entries()) deals[at]?.(state, tone);
    showPuzzles(view.puzzles, view.solved ? "done" : "");
  };
}

export function handIn(host: Host, player: string): HTMLElement {
  const id = uniqueId();
  const name = element("input", "", { id, autocomplete: "name", maxlength: "60", dir: "auto" });
  const label = element("label", "", { for: id }, "Your name");
  const give = element("button", "swc-go", { type: "submit" }, "Hand in");
  const restore = element("button", "swc-go", { type: "button" }, "Restore…");
  const said = element("div", "swc-said", { role: "status" });
  name.value = player;

  let isBusy = false;
  const ask = async <Result>(waiting: string, gesture: object, use: (result: Result) => string) => {
    if (isBusy) return;
    isBusy = true;
    said.textContent = waiting;
    const { refusal, result } = await host.ask({ ...gesture, name: name.value });
    said.textContent = refusal ?? use(result as Result);
    said.toggleAttribute("data-refused", Boolean(refusal));
    if (refusal && !name.value.trim()) name.focus();
    setTimeout(() => (isBusy = false), 500); // a double click must not download twice
  };
  const picker = filePicker(async (file) => {
    if (file.size > LARGEST_FILE)
      return said.replaceChildren("That file is over 25 MB, too large.");
    const packed = file.stream().pipeThrough(new CompressionStream("deflate"));
    const base64 = await new Response(packed).blob().then(base64Of, () => undefined);
    if (!base64) said.textContent = "That file cannot be read.";
    else {
      void ask<[string, string]>("Restoring…", { action: "restore", base64 }, ([owner, words]) => {
        name.value = owner;
        return words;
      });
    }
  });
  restore.onclick = () => picker.click();

  const form = element("form", "swc-chips", {}, label, name, give, restore, picker);
  // In a notebook, Enter does not submit a form by itself.
  name.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) form.requestSubmit();
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    void ask<HandedIn>("Gathering your work…", { action: "hand-in" }, (result) => {
      download(result.file);
      return result.said;
    });
  };
  const words = element(
    "div",
    "",
    {},
    heading("Your work"),
    element("div", "swc-quiet", {}, ABOUT),
  );
  return element("div", "swc-panel swc-hand-in", {}, words, form, said);
}
