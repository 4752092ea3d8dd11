const RANKS: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };
const SUITS: Record<string, string> = {
  "♣": "clubs",
  "♦": "diamonds",
  "♥": "hearts",
  "♠": "spades",
};

/** Screen readers skip the suit symbols, or call them "black spade suit". */
export function aloud(text: string): string {
  return text
    .replace(
      /(10|[2-9AJQK])([♣♦♥♠])/g,
      (_, rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`,
    )
    .replace(/ ×(\d+)/g, " $1 times")
    .replace(/([<>])(\d+%)/g, (_, sign, odds) => `${sign === "<" ? "under" : "over"} ${odds}`)
    .replaceAll("→up", " to its foundation")
    .replace(/ ?→ ?/g, " to ");
}
