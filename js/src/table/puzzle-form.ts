import { element, withSuitColours } from "../dom";
import type { Play } from "../input/play";
import { button, enable } from "../page/buttons";
import { download } from "../page/files";
import type { Notices } from "../page/notices";
import type { PackView, TextFile } from "../types";

const LABELS = { Title: "Title", Prompt: "Question", Answer: "Why it is right" };
const TYPING_MS = 500;
const SAVED = "Saved with your downloads. Lesson 12 shows how to set it for a class.";

/** A puzzle's words and goal, and what checking it found. Its answer is played on the table. */
export class PuzzleForm {
  readonly el = element("div", "sw-puzzle-form");
  private readonly fields = new Map<string, HTMLInputElement>();
  private readonly goal = element("select", "sw-field");
  private readonly remarks = element("div", "sw-remarks");
  private readonly check: HTMLElement;
  private readonly save: HTMLElement;
  private said = "";

  constructor(
    play: Play,
    private readonly notices: Notices,
  ) {
    const write = (key: string, text: string) => play.request({ action: "puzzle-text", key, text });
    const row = (label: string, field: HTMLElement) =>
      this.el.append(element("label", "", {}, element("span", "", {}, label), field));
    for (const [key, label] of Object.entries(LABELS)) {
      const input = element("input", "sw-field", { maxlength: "400", autocomplete: "off" });
      let timer = 0;
      input.onchange = () => {
        clearTimeout(timer);
        write(key, input.value);
      };
      input.oninput = () => {
        clearTimeout(timer);
        timer = setTimeout(() => write(key, input.value), TYPING_MS);
      };
      this.fields.set(key, input);
      row(label, input);
    }
    row("Goal", this.goal);
    this.goal.onchange = () => write("Goal", this.goal.value);
    this.check = button("Check", play.sender("puzzle-check"));
    this.save = button("Save puzzle", () =>
      play.request({ action: "puzzle-save" }, ({ result }) => {
        if (!result) return;
        download(result as TextFile);
        const isFair = this.remarks.dataset.check === "fair";
        this.say([isFair ? SAVED : "Saved, though it is not fair yet."]);
      }),
    );
    const back = button("Change the cards", play.sender("edit"));
    this.el.append(element("div", "sw-strip", {}, this.check, this.save, back), this.remarks);
  }

  show({ texts = {}, goals = {}, goal = "", check, remarks = [] }: PackView): void {
    for (const [key, input] of this.fields) {
      if (!input.matches(":focus")) input.value = texts[key] ?? "";
    }
    const offers = Object.entries(goal ? goals : { "": "Play the answer first" });
    this.goal.replaceChildren(...offers.map(([kind, offer]) => new Option(offer, kind)));
    this.goal.value = goal;
    enable(this.check, Boolean(goal));
    enable(this.save, Boolean(check));
    this.check.classList.toggle("sw-main", Boolean(goal) && !check);
    this.save.classList.toggle("sw-main", check === "fair");
    this.remarks.dataset.check = check ?? "";
    this.say(check === "faulty" ? ["This puzzle is not fair yet.", ...remarks] : remarks);
  }

  private say(remarks: string[]): void {
    const text = remarks.join(" ");
    if (text === this.said) return;
    this.said = text;
    const lines = remarks.map((remark) => element("div", "", {}, ...withSuitColours(remark)));
    this.remarks.replaceChildren(...lines);
    this.notices.announce(text);
  }
}
