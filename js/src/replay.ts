import type { RenderProps } from "@anywidget/types";
import { button, enable } from "./chrome/buttons";
import { Shell } from "./chrome/shell";
import { element } from "./dom";
import type { CardView, Layout, PileView } from "./types";
import "./styles/shell.css";
import "./styles/board.css";
import "./styles/replay.css";

interface Film {
  layout: Layout;
  cards: CardView[];
  piles: (Omit<PileView, "cards"> & { cards: number[] })[];
  frames: { piles: number[]; said: string }[];
}

function render({ model, el }: RenderProps): () => void {
  const shell = new Shell(model, el, "replay", "Solitaire replay");
  const film: Film = model.get("_film");
  const last = film.frames.length - 1;
  const go = (step: number) => {
    model.set("step", Math.max(0, Math.min(step, last)));
    model.save_changes();
  };
  const keys = {
    home: () => go(0),
    arrowleft: () => go(model.get("step") - 1),
    arrowright: () => go(model.get("step") + 1),
    end: () => go(last),
  };
  const backward = [button("first", "First", keys.home), button("back", "Back", keys.arrowleft)];
  const forward = [button("next", "Next", keys.arrowright), button("last", "Last", keys.end)];
  const counter = element("span", "sw-counter");
  const show = () => {
    const step: number = model.get("step");
    const frame = film.frames[step];
    if (!frame) return;
    const piles = frame.piles.flatMap((number) => film.piles[number] ?? []);
    shell.board.show(
      piles.map((p) => ({ ...p, cards: p.cards.flatMap((n) => film.cards[n] ?? []) })),
    );
    shell.notices.stand(frame.said, "plain");
    shell.notices.announce(frame.said);
    counter.textContent = `Move ${step} of ${last}`;
    for (const node of backward) enable(node, step > 0);
    for (const node of forward) enable(node, step < last);
  };
  shell.root.append(
    element(
      "div",
      "sw-toolbar",
      {},
      element("div", "sw-group", {}, ...backward, ...forward),
      counter,
    ),
    element("div", "sw-felt", {}, element("div", "sw-bar", {}, shell.notices.line), shell.board.el),
  );
  shell.board.reset(film.layout);
  shell.onKey((key) => {
    const action = keys[key as keyof typeof keys];
    action?.();
    return action !== undefined;
  });
  shell.watch("step", show);
  show();
  return () => shell.close();
}

export default { render };
