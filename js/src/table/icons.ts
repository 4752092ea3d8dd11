/** The icons that only a table has, kept out of the other pages' bundles. */
export const ICONS = {
  deal: "M8 6V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-1M6 7h8a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M10 11v6M7 14h6",
  games: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  threes: "M7 11h10v10H7zM7 11V7h10v4M7 7V3h10v4",
  setUp: "M6 3h9a2 2 0 0 1 2 2v4M4 5v14a2 2 0 0 0 2 2h4M4 5a2 2 0 0 1 2-2M13 21l1-4 6-6 3 3-6 6z",
  follow:
    "M8 7h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M3 15V5a2 2 0 0 1 2-2h10M11 12a2 2 0 1 1 2 2.5M13 17.5v.01",
  pause: "M8 5v14M16 5v14",
} as const;
