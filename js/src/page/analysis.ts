import type { AnyModel } from "@anywidget/types";
import { element, setAttribute, setNumbers, uniqueId, withSuitColours } from "../dom";
import type { Gesture } from "../input/channel";
import type { AnalysisView, PlanStep, PlanView } from "../types";
import { aloud } from "./aloud";
import { button, icon, reveal } from "./buttons";
import type { Command } from "./commands";
import type { Section } from "./help";
import type { Shell } from "./shell";

const GAUGE = "M4 18a9.5 9.5 0 1 1 16 0M12 14l4-6M12 14v.01";
const RANKS = { best: "Best", equal: "Equal best", worse: "" };
const DROPPED = "With more samples, this plan is no longer among the best few.";
const OVERDUE = "Waiting for Python, which may be busy with another cell…";
const OVERDUE_MS = 2000;
const MOST_STEPS_LISTED = 16;
const STEPS_SAID_UNASKED = 2;
const ORDINALS = ["1st", "2nd", "3rd"];

export const ANALYSIS_HELP: Section = [
  "Analysis",
  [
    "The chance is how often the expert wins from here, without peeking. Using it counts as help.",
    "In Vegas the figure is how many cards the expert ends with up, and a plan is one step.",
    "A plan runs to the next new card. Its ± is its margin of error: plans too close to part are equal.",
    "An arrow names a card that is still to come up. Press a step to play only that far.",
  ],
];

/** What the panel needs of a table or a replay. */
interface Host {
  /** The label of the button that plays a plan. */
  verb: string;
  /** The position on show, as Python names it. */
  place(): string;
  request(gesture: Gesture): void;
  draw(steps: PlanStep[] | undefined): void;
}

function stepInWords({ turns, move }: PlanStep): string {
  return turns ? `${turns}, ${move}` : move;
}

function andMore(steps: PlanStep[], given: number): string {
  const rest = (steps.at(-1)?.played ?? 0) - (steps[given - 1]?.played ?? Infinity);
  return rest > 0 ? `and ${rest} more move${rest > 1 ? "s" : ""}` : "";
}

function planInWords({ chance, margin, rank, steps }: PlanView, most: number): string {
  const figures = [RANKS[rank], chance, margin && `give or take ${margin}`];
  const moves = [...steps.slice(0, most).map(stepInWords), andMore(steps, most)];
  return aloud(`${figures.filter(Boolean).join(", ")}: ${moves.filter(Boolean).join("; ")}.`);
}

/** One plan's line in the list. */
class Row {
  readonly input: HTMLInputElement;
  readonly el = element("label", "sw-plan");
  private readonly face = element("span", "", { "aria-hidden": "true" });

  constructor(
    public plan: PlanView,
    group: string,
  ) {
    this.input = element("input", "sw-unseen", { type: "radio", name: group });
    this.el.append(this.input, this.face);
  }

  /** A plan that is not among the latest loses its figures, which are out of date. */
  show(latest: PlanView[]): void {
    const at = latest.findIndex(({ key }) => key === this.plan.key);
    const plan = latest[at];
    // Reasons speak of the first plan and the second, and the rows may be held in an older order.
    const ordinal = plan && latest.length > 1 ? (ORDINALS[at] ?? `${at + 1}th`) : "";
    this.plan = plan ?? { ...this.plan, chance: "–", margin: 0, rank: "worse", reason: DROPPED };
    const { chance, margin, rank, reason, title } = this.plan;
    this.el.dataset.rank = rank;
    setNumbers(this.el, { share: plan?.share ?? 0, margin: plan?.marginShare ?? 0 });
    this.input.ariaLabel = `${ordinal} ${planInWords(this.plan, MOST_STEPS_LISTED)}`.trim();
    this.input.setAttribute("aria-description", aloud(reason));
    this.face.replaceChildren(
      element("b", "", {}, chance, element("small", "", {}, margin ? ` ±${margin}` : "")),
      element("span", "sw-plan-moves", {}, ...withSuitColours(title)),
      element("small", "sw-ordinal", {}, ordinal),
      element("span", "sw-meter"),
      element("span", "sw-rank", {}, rank === "equal" ? "Equal" : RANKS[rank]),
    );
  }
}

/** The chance of winning and the plans, at a table or in a replay. Python says if it is open. */
export class AnalysisPanel {
  readonly el = element("div", "sw-analysis", { role: "region", "aria-label": "Analysis" });
  private readonly chance = element("b");
  private readonly caption = element("span");
  private readonly state = element("small");
  private readonly actions = element("div", "sw-analysis-head");
  private readonly list = element("div", "sw-plans", { role: "radiogroup", "aria-label": "Plans" });
  private readonly reason = element("div", "sw-reason");
  private readonly steps = element("div", "sw-steps");
  private readonly group = uniqueId();
  private rows: Row[] = [];
  private selected: Row | undefined;
  /** The plan that the player picked, of which the next position may offer the rest. */
  private picked = "";
  private place = "";
  private drawn = "";
  private heard = "";
  private overdue: number | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    private readonly host: Host,
  ) {
    const close = button("", () => this.toggle(), "Close analysis");
    close.append(icon("close"));
    close.title = "Close (E)";
    const caption = element("span", "", {}, this.caption, this.state);
    this.actions.append(this.chance, caption, close);
    const attributes = { role: "group", "aria-label": "The chosen plan", tabindex: "0" };
    const detail = element("div", "sw-detail", attributes, this.reason, this.steps);
    this.el.append(this.actions, this.list, detail);
    this.el.hidden = true;
    this.el.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && this.show(),
    );
    // After a click the keys play cards again, as they do after a button.
    this.list.addEventListener("click", ({ detail }) => detail && setTimeout(shell.focusBoard));
    shell.append(this.el);
    shell.watch("_analysis", () => this.show());
  }

  /** The page says where the first one stands. */
  commands(stand: Pick<Command, "place" | "look">): Command[] {
    const hasPlan = () => this.selected !== undefined;
    const listens = () => this.open;
    return [
      {
        label: "Analysis",
        icon: GAUGE,
        keys: ["e"],
        note: "Your chance, and the best plans",
        about: "Show or hide the analysis",
        ...stand,
        pressed: listens,
        run: () => this.toggle(),
      },
      {
        label: "Choose the next plan, and read it out",
        keys: ["j"],
        listens,
        run: () => this.next(),
      },
      {
        label: this.host.verb,
        keys: ["k"],
        about: "Play the chosen plan through",
        place: this.actions,
        listens,
        enabled: hasPlan,
        main: hasPlan,
        run: () => this.play(this.selected?.plan.steps.at(-1)),
      },
    ];
  }

  get open(): boolean {
    return !this.el.hidden;
  }

  /** Call whenever the page's place may have changed. An answer for another is never shown. */
  show(): void {
    const sent: AnalysisView = this.model.get("_analysis");
    const [wasOpen, place] = [this.open, this.host.place()];
    const view: AnalysisView = sent.place === place ? sent : { working: true };
    reveal(this.el, sent.place !== undefined, this.shell.focusBoard);
    this.shell.root.toggleAttribute("data-analysing", this.open);
    if (!(wasOpen || this.open)) return;
    if (place !== this.place || !view.plans) this.clear();
    this.place = place;
    this.chance.textContent = view.chance ?? "–";
    this.caption.textContent = sent.caption ?? "";
    const doing = view.plans ? "Refining…" : "Analysing…";
    this.state.textContent = view.working ? doing : view.plans ? "for the expert" : "";
    if (view.plans) this.listPlans(view.plans);
    this.showSelected(view.words);
    clearTimeout(this.overdue);
    if (this.open && view !== sent)
      this.overdue = setTimeout(() => this.showSelected(OVERDUE), OVERDUE_MS);
    if (this.open !== wasOpen) this.heard = "";
    if (!this.open) this.shell.notices.announce("Analysis closed.");
    else if (!this.shell.covered) this.speak(view, !wasOpen);
  }

  private toggle(): void {
    this.picked = "";
    this.host.request({ action: "analyse" });
  }

  private clear(): void {
    if (this.list.matches(":focus-within")) this.shell.focusBoard();
    this.list.replaceChildren();
    [this.rows, this.selected] = [[], undefined];
  }

  /** While the pointer or the focus is in the panel, no plan changes its place. */
  private listPlans(plans: PlanView[]): void {
    const held = this.el.matches(":hover, :focus-within");
    const isPicked = this.selected?.plan.key === this.picked;
    const fresh = plans.map(
      (plan) => this.rows.find((row) => row.plan.key === plan.key) ?? this.row(plan),
    );
    const kept = isPicked && this.selected ? [this.selected] : [];
    const rows = [...new Set(held ? [...this.rows, ...fresh] : [...fresh, ...kept])];
    for (const row of rows) row.show(plans);
    if (held) this.list.append(...rows.slice(this.rows.length).map(({ el }) => el));
    else this.list.replaceChildren(...rows.map(({ el }) => el));
    this.rows = rows;
    if (!this.selected) {
      this.selected = rows.find(({ plan }) => this.picked.endsWith(` ${plan.key}`));
      this.picked = this.selected?.plan.key ?? "";
    } else if (!(held || isPicked) && this.selected.plan.rank === "worse") {
      this.selected = undefined;
    }
    if (!(this.selected && rows.includes(this.selected))) this.selected = rows[0];
  }

  private row(plan: PlanView): Row {
    const row = new Row(plan, this.group);
    row.input.addEventListener("click", () => this.pick(row));
    return row;
  }

  private pick(row: Row): void {
    [this.selected, this.picked] = [row, row.plan.key];
    this.showSelected();
  }

  private next(): void {
    const { rows, selected } = this;
    const at = selected ? (rows.indexOf(selected) + 1) % rows.length : 0;
    const row = rows[at];
    if (row) this.pick(row);
    this.shell.notices.announce(`${row?.input.ariaLabel ?? ""} ${this.reason.textContent}`.trim());
  }

  private showSelected(words = ""): void {
    const plan = this.selected?.plan;
    if (this.selected) this.selected.input.checked = true;
    this.reason.replaceChildren(...withSuitColours(plan?.reason ?? words));
    setAttribute(this.list, "hidden", plan ? undefined : "");
    this.shell.commands.refresh();
    const drawn = plan ? `${this.place} ${plan.key}` : String(this.open);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    const steps = plan?.steps ?? [];
    const buttons = steps.slice(0, MOST_STEPS_LISTED).map((step, at) => {
      const name = aloud(`Play up to step ${at + 1}: ${stepInWords(step)}`);
      const attributes = { type: "button", "aria-label": name, title: "Play up to here" };
      const turns = element("small", "", {}, step.turns && `${step.turns}, `);
      const text = element("span", "", {}, turns, ...withSuitColours(step.move));
      const node = element("button", "", attributes, element("b", "", {}, String(at + 1)), text);
      node.addEventListener("click", () => this.play(step));
      return node;
    });
    if (this.steps.matches(":focus-within")) this.shell.focusBoard();
    this.steps.replaceChildren(
      ...buttons,
      element("span", "sw-aside", {}, andMore(steps, MOST_STEPS_LISTED)),
    );
    this.host.draw(plan?.steps);
  }

  private play(last: PlanStep | undefined): void {
    if (!(last && this.selected)) return;
    this.picked = this.selected.plan.key;
    this.host.request({ action: "play-plan", plan: this.picked, moves: last.played });
  }

  /** Once for each position, after its move. Refinements are silent. */
  private speak({ plans, words = "", working }: AnalysisView, opened: boolean): void {
    const plan = this.selected?.plan;
    const topic = plans ? this.place : words;
    if (!opened && (topic === this.heard || (working && !plans))) return;
    const keys = plan && !this.heard ? " J reads the next plan, and K plays it." : "";
    this.heard = working && !plans ? "" : topic;
    const news = plan ? planInWords(plan, STEPS_SAID_UNASKED) + keys : words;
    this.shell.notices.announce(opened ? `Analysis. ${news}` : news, !opened);
  }
}
