/** Stand-ins for the board, with only what its pure logic reads. */

export const SCALE = 2;

export function pile(name: string, x: number, y: number, views: object[] = []) {
  const el = { classList: { add() {}, remove() {} } };
  const cards = views.map((view, index) => ({
    el,
    name: `card ${index}`,
    view: { x: 0, y: 0, ...view },
  }));
  const base = { ...el, getBoundingClientRect: () => ({ x: x * SCALE, y: y * SCALE }) };
  return { name, label: name, place: { key: name }, x, y, base, cards, top: cards.at(-1) };
}

/** A point of the window, given in units. */
export function at(x: number, y: number) {
  return { x: x * SCALE, y: y * SCALE };
}
