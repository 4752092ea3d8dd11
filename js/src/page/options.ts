import type { AnyModel } from "@anywidget/types";
import { element, uniqueId } from "../dom";
import type { Play } from "../input/play";
import type { Option } from "../types";
import { reveal } from "./buttons";
import { Sheet } from "./sheet";
import type { Shell } from "./shell";

/** A group of radio buttons for each option that Python lists. */
export class OptionsSheet extends Sheet {
  constructor(model: AnyModel, shell: Shell, play: Play) {
    super("Options");
    const options = (): Option[] => [...(model.get("_options") ?? []), ...model.get("_appearance")];
    const action = (option: Option) =>
      model.get("_appearance").some(({ name }: Option) => name === option.name)
        ? "appearance"
        : "option";
    const groups = options().map((option) =>
      radioGroup(option, (choice) =>
        play.request({ action: action(option), name: option.name, choice }, ({ refusal }) => {
          this.message.textContent = refusal ?? "";
          if (refusal) update();
        }),
      ),
    );
    const update = () => {
      for (const [index, { chosen, applies }] of options().entries()) {
        const group = groups[index] as HTMLElement;
        (group.querySelectorAll("input")[chosen] as HTMLInputElement).checked = true;
        reveal(group, applies, () => this.el.focus());
      }
    };
    this.body.append(...groups);
    shell.watch("_options", update);
    shell.watch("_appearance", update);
    update();
  }
}

function radioGroup(option: Option, choose: (choice: string) => void): HTMLElement {
  const id = uniqueId();
  const choices = option.choices.map((choice) => {
    const input = element("input", "", { type: "radio", name: id });
    input.onchange = () => choose(choice);
    return element("label", "sw-radio", {}, input, choice);
  });
  return element(
    "div",
    "sw-option",
    { role: "radiogroup", "aria-label": option.title, "aria-describedby": id },
    element("b", "", {}, option.title),
    element("div", "sw-strip", {}, ...choices),
    element("div", "sw-aside", { id }, option.about),
  );
}
