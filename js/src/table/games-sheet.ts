import { element } from "../dom";
import type { Gesture } from "../input/channel";
import type { Play } from "../input/play";
import { button, enable } from "../page/buttons";
import { base64Of, download, filePicker } from "../page/files";
import type { Notices } from "../page/notices";
import { Sheet } from "../page/sheet";
import type { HistoryEntry, HistoryPage, TextFile } from "../types";

const LARGEST_FILE = 5_000_000;
const HEADINGS = ["Game", "Deal", "When", "Moves", "Result", "Actions"];

const part = (role: string, ...children: (Node | string)[]) =>
  element("div", `sw-games-${role}`, { role }, ...children);

/** The history, and records in and out, on a sheet over the felt. */
export class GamesSheet extends Sheet {
  private readonly list = element("div", "", { role: "table", "aria-label": "History" });
  private readonly range = element("span");
  private readonly newer = button("Newer", () => this.turn(-1));
  private readonly older = button("Older", () => this.turn(1));
  private readonly pager = element("div", "sw-strip", {}, this.range, this.newer, this.older);
  private readonly figures = element("div", "sw-figures", { tabindex: "-1", hidden: "" });
  private readonly statistics = button("Statistics", () => this.toggleStatistics());
  private page: HistoryPage | undefined;

  constructor(
    private readonly notices: Notices,
    private readonly play: Play,
  ) {
    super("Games", "Your games");
    for (const node of [this.newer, this.older]) node.toggleAttribute("data-repeats");
    const picker = filePicker((file) => this.send(file));
    const files = element(
      "div",
      "sw-strip",
      {},
      button("Deal of the day", () => this.ask({ action: "daily" }, () => this.close())),
      button("Download this game", () => this.ask<TextFile>({ action: "download" }, download)),
      button("Open a record…", () => picker.click()),
      this.statistics,
    );
    this.body.append(files, picker, this.list, this.pager, this.figures);
    this.pager.hidden = true;
  }

  override fill(): void {
    this.fetch(0);
  }

  private ask<Result>(gesture: Gesture, use: (result: Result) => void): void {
    this.play.request(gesture, ({ refusal, result }) => {
      this.message.textContent = refusal ?? "";
      if (!refusal) use(result as Result);
    });
  }

  private toggleStatistics(): void {
    if (!this.figures.hidden) this.fetch(this.page?.first ?? 0);
    else {
      this.ask<string>({ action: "statistics" }, (markup) => {
        this.figures.innerHTML = markup; // our own tables, which hold no text of a user's
        this.showFigures(true);
        this.figures.focus({ preventScroll: true });
      });
    }
  }

  private showFigures(shown: boolean): void {
    this.list.hidden = this.pager.hidden = shown;
    this.figures.hidden = !shown;
    this.statistics.setAttribute("aria-pressed", String(shown));
  }

  private say(text: string): void {
    this.message.textContent = text;
    this.notices.announce(text);
  }

  private async send(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) {
      this.say("That file is over 5 MB, too large for a record.");
      return;
    }
    const base64 = await base64Of(file);
    if (base64 === undefined) this.say("That file cannot be read.");
    else this.ask({ action: "open", base64 }, () => this.close());
  }

  private turn(by: number): void {
    if (!this.page) return;
    const first = this.page.first + by * this.page.length;
    if (first >= 0 && first < this.page.total) this.fetch(first);
  }

  private fetch(from: number): void {
    this.ask<HistoryPage>({ action: "history", first: from }, (page) => {
      const { entries, first, total } = page;
      const last = first + entries.length;
      this.page = page;
      if (this.list.matches(":focus-within")) this.el.focus();
      this.list.replaceChildren(
        part("row", ...HEADINGS.map((heading) => part("columnheader", heading))),
        ...entries.map((entry) => this.row(entry, entry.row === page.current)),
      );
      this.showFigures(false);
      this.list.hidden = total === 0;
      this.newer.hidden = this.older.hidden = total <= page.length;
      enable(this.newer, first > 0);
      enable(this.older, last < total);
      this.range.textContent = total
        ? `${first + 1} to ${last} of ${total}`
        : "Each game that you play is kept here.";
      this.message.textContent = page.news;
      this.notices.announce(page.news || this.range.textContent);
    });
  }

  private row(
    { row, game, deal, when, moves, result, title }: HistoryEntry,
    current: boolean,
  ): Node {
    const time = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const act = (label: string) =>
      button(
        label,
        () => this.ask({ action: label.toLowerCase(), row }, () => this.close()),
        `${label} ${game}, deal ${deal || "from a record"}`,
      );
    return part(
      "row",
      part("cell", game, element("div", "", {}, title)),
      ...[deal || "–", time, moves].map((text) => part("cell", text)),
      part("cell", current && result === "Unfinished" ? "In play" : result),
      part("cell", act("Resume"), act("Replay")),
    );
  }
}
