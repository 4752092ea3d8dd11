import assert from "node:assert/strict";
import { test } from "node:test";
import { aloud } from "../src/page/aloud";
import { Commands, keyAndLabel } from "../src/page/commands";

const command = (label: unknown, more = {}) => ({ label, run() {}, ...more });

test("of the commands that listen, the first gets a key", () => {
  let isTrying = false;
  const stop = command("Stop", { keys: ["escape"], listens: () => isTrying });
  const close = command("Close", { keys: ["q", "escape"] });
  const commands = new Commands();
  commands.add("Trying", [command("No key"), stop]);
  commands.add("Page", [close]);
  assert.equal(commands.forKey("escape"), close);
  isTrying = true;
  assert.equal(commands.forKey("escape"), stop);
  assert.equal(commands.forKey("x"), undefined);
});

test("the help lists keys by title, as they are printed on a keyboard", () => {
  const commands = new Commands();
  commands.add("Play", [command("Undo", { keys: ["u", "ctrl+z"] }), command("No key")]);
  commands.add("Hidden", [command("Secret", { keys: ["s"], about: "" })]);
  commands.add("Play", [
    command("Next", { keys: ["arrowright", " "], about: "One move on" }),
    command(() => "Column", { keys: ["1", "2", "3"], keysInWords: "1 to 3" }),
  ]);
  assert.deepEqual(Object.fromEntries(commands.keyList), {
    Play: [
      ["U, Ctrl+Z", "Undo"],
      ["→, Space", "One move on"],
      ["1 to 3", "Column"],
    ],
  });
});

test("a command is named by its first key and its label of the moment", () => {
  assert.equal(keyAndLabel(command(() => "Back", { keys: ["escape", "b"] })), "Esc: Back");
});

test("cards and arrows are spoken in words", () => {
  assert.equal(
    aloud("10♦→J♠, then A♣→up"),
    "10 of diamonds to Jack of spades, then Ace of clubs to its foundation",
  );
});
