import type { AnyModel } from "@anywidget/types";
import { reveal } from "../chrome/buttons";
import { Sheet } from "../chrome/sheet";
import type { Shell } from "../chrome/shell";
import { element, uniqueId } from "../dom";
import type { Answered, Gesture, Option } from "../types";

/** A group of radio buttons for each option that Python lists. */
export class OptionsSheet extends Sheet {
  constructor(model: AnyModel, shell: Shell, request: (gesture: Gesture, after: Answered) => void) {
    super("Options", "sw-options", () => shell.focusBoard());
    const options = (): Option[] => model.get("_options");
    const message = element("div", "sw-message");
    const groups = options().map((option) =>
      radioGroup(option, (choice) =>
        request({ action: "option", name: option.name, choice }, ({ refusal }) => {
          message.textContent = refusal ?? "";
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
    this.el.append(this.header("Options"), message, ...groups);
    shell.watch("_options", update);
    update();
  }

  show(): void {
    this.raise();
  }
}

function radioGroup(option: Option, choose: (choice: string) => void): HTMLElement {
  const id = uniqueId();
  const choices = option.choices.map((choice) => {
    const input = element("input", "", { type: "radio", name: id });
    input.onchange = () => choose(choice);
    return element("label", "sw-choice", {}, input, choice);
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
