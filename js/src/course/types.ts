/** What Python sends: see views/course_map.py. */

export interface Stop {
  title: string;
  /** A relative address, which also names the lesson to Python. */
  link: string;
  summary: string;
  length: string;
  score: string;
  state: "done" | "next" | "";
}

export interface MapView {
  title: string;
  headline: string;
  share: number;
  lessons: Stop[];
  games: Stop[];
  practice: { text: string; offer: { action: string; label: string } | null };
}

export interface FootView {
  here: Stop;
  about: string;
  following: Stop | null;
  home: string | null;
}

export type View = (MapView | FootView) & { warning: string };
