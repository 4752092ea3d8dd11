/** A lesson's own toolbar, and the notice that holds its one button. */
import { drawing, element } from "../dom";

const ICONS = {
  course: "M14 6l-6 6 6 6",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
};

function button(name: keyof typeof ICONS, label: string): HTMLButtonElement {
  const icon = drawing("", "0 0 24 24", `<path d="${ICONS[name]}"/>`);
  const attributes = { type: "button", title: label, "aria-label": label };
  return element(
    "button",
    `sw-lesson-bar-${name}`,
    attributes,
    icon,
    element("span", "", {}, label),
  );
}

export class Bar {
  private readonly course = button("course", "Course");
  private readonly code = button("code", "Show code");
  private readonly status = element("span", "sw-lesson-bar-status", { role: "status" });
  private readonly notice = element("div", "sw-lesson-notice", { role: "alert" });

  constructor(
    private readonly host: HTMLElement,
    showCode: (show: boolean) => void,
  ) {
    this.course.hidden = true;
    this.code.role = "switch";
    this.code.ariaChecked = "false";
    this.code.onclick = () => {
      const show = this.code.ariaChecked === "false";
      this.code.ariaChecked = String(show);
      showCode(show);
    };
    const bar = element("div", "sw-lesson-bar", { role: "group", "aria-label": "Lesson" });
    bar.append(this.course, this.status, this.code);
    host.prepend(bar, this.notice);
  }

  leadToCourse(go: () => void): void {
    this.course.hidden = false;
    this.course.onclick = go;
  }

  wait(): void {
    this.show("starting");
    this.status.textContent = "Starting…";
  }

  offer(reason: string, label: string, act: () => void): void {
    const action = element("button", "", { type: "button" }, label);
    action.onclick = act;
    this.show("waiting", element("span", "", {}, reason), action);
  }

  clear(): void {
    this.show("live");
  }

  private show(state: string, ...notice: Node[]): void {
    if (state === "live" && this.host.dataset.solitaireLesson === state) return;
    this.host.dataset.solitaireLesson = state;
    this.status.textContent = "";
    this.notice.replaceChildren(...notice);
  }
}
