/** The icons that only a table has, kept out of the other pages' bundles. */
export const ICONS = {
  deal: "M8 6V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-1M6 7h8a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M10 11v6M7 14h6",
  games: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  threes: "M7 11h10v10H7zM7 11V7h10v4M7 7V3h10v4",
  pause: "M8 5v14M16 5v14",
} as const;
