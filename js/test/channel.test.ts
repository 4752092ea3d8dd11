import assert from "node:assert/strict";
import { test } from "node:test";
import { Channel } from "../src/input/channel";

/** A channel to a Python that answers only when the test says so. */
function connect(context) {
  const page = { version: 1, isDead: false, sent: [], answers: [] };
  let receive = (_answer: object) => {};
  const model = {
    on(_event: string, listener: typeof receive) {
      receive = listener;
    },
    off() {},
    send(message: object) {
      if (page.isDead) throw new Error("no kernel");
      page.sent.push(message);
    },
  };
  const closing = new AbortController();
  context.after(() => closing.abort());
  const listener = { version: () => page.version, waiting() {}, remedy: () => "Restart it." };
  const channel = new Channel(model, listener, closing.signal);
  return Object.assign(page, {
    channel,
    play: (action: string) =>
      channel.inTurn(() => channel.send({ action }, (answer) => page.answers.push(answer))),
    answer: (more = {}) => receive({ id: page.sent.at(-1).id, version: page.version, ...more }),
    actions: () => page.sent.map(({ action, version }) => `${action}@${version}`),
  });
}

test("hurried gestures go one at a time, each on the position that it follows", (context) => {
  const page = connect(context);
  page.play("a");
  page.play("b");
  assert.deepEqual(page.actions(), ["a@1"]);
  page.version = 2;
  page.answer();
  assert.deepEqual(page.actions(), ["a@1", "b@2"]);
  assert.notEqual(page.sent[0].id, page.sent[1].id);
});

test("an answer that overtakes its position waits for it", (context) => {
  const page = connect(context);
  page.play("a");
  page.answer({ version: 2 });
  assert.equal(page.answers.length, 0);
  page.version = 2;
  page.channel.catchUp();
  assert.equal(page.answers.length, 1);
});

test("another view's answer is passed over", (context) => {
  const page = connect(context);
  page.play("a");
  page.answer({ id: "other-1" });
  assert.deepEqual(page.answers, []);
});

test("a stale gesture drops the input queued behind it", (context) => {
  const page = connect(context);
  page.play("a");
  page.play("b");
  page.answer({ stale: true });
  page.play("c");
  assert.deepEqual(page.actions(), ["a@1", "c@1"]);
});

test("what a task adds comes before later input", (context) => {
  const page = connect(context);
  page.play("a");
  page.channel.inTurn(() => page.play("b"));
  page.play("c");
  page.answer();
  page.answer();
  assert.deepEqual(page.actions(), ["a@1", "b@1", "c@1"]);
});

test("an unanswered gesture is sent again, under its id, at the next input", (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now);
  const page = connect(context);
  page.play("a");
  now = 60_000;
  page.play("b");
  assert.deepEqual(page.sent, [page.sent[0], page.sent[0]]);
});

test("with no kernel a gesture is refused, with the remedy", (context) => {
  const page = connect(context);
  page.isDead = true;
  page.play("a");
  assert.match(page.answers[0].refusal, /Python has stopped.* Restart it\.$/);
});
