// How a recording is told: its sentences, its listing and its picture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readExamples } from "../../scripts/lib/examples.mjs";
import { programsIn } from "./recordings.mjs";
import { MESSAGES, watch } from "./watching.mjs";

const { en, zh } = MESSAGES;
const examples = readExamples();
const example = (name) => watch(examples.find((one) => one.name === name));
const script = (source, input = "") => watch({ language: "javascript", source, input });
const told = ({ watchable, steps }, text = en) => steps.map((step) => watchable.sentence(step, text));
const columnsOf = (text) => text.length + (text.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0);

/** A template of lit-html as markup. */
function markup(part) {
  if (Array.isArray(part)) return part.map(markup).join("");
  if (part?.strings) return String.raw({ raw: part.strings }, ...part.values.map(markup));
  return part === undefined || typeof part === "symbol" ? "" : `${part}`;
}

/** Each cell as `face:state`, and where it stands. */
function cellsAt({ watchable, steps }, step) {
  const drawn = markup(watchable.picture(steps.at(step), en).content);
  const cells = [
    ...drawn.matchAll(/class="letter (\S*)" transform="translate\((.+?)\)".*?<text.*?>(.*?)</gs),
  ];
  return {
    faces: cells.map(([, state, , face]) => `${face}:${state}`),
    places: cells.map(([, , place]) => place.split(" ").map(Number)),
  };
}

const HUGE = `
function aFunctionWhoseNameGoesOnAndOnAndOnAndOnAndOn(depth, 很长很长很长很长很长很长很长很长很长很长的名字) {
  if (depth === 2) return found.push(text.repeat(3) + path.length), path;
  for (const piece of [text, "汉字".repeat(300), [text, text]]) {
    if (piece === text && text.length > 1 && path.length > depth && grid.length > 1 && depth > 0) continue;
    path.push(piece);
    grid[depth + 38][39] = piece;
    aFunctionWhoseNameGoesOnAndOnAndOnAndOnAndOn(depth + 1, piece);
    grid[depth + 38][39] = 0;
    path.pop();
  }
}
const text = "<b>long\\n".repeat(200), found = [], path = Array(300).fill(123456);
const grid = Array.from({ length: 40 }, () => Array(40).fill(0));
aFunctionWhoseNameGoesOnAndOnAndOnAndOnAndOn(0, text);`;

test("every step of every program has a whole sentence that fits three lines, and a picture of one size", async () => {
  const corpus = ["python", "javascript"].flatMap((language) =>
    programsIn(language).map((program) => ({ ...program, language })),
  );
  assert.ok(corpus.length > 60);
  const huge = { name: "huge", language: "javascript", source: HUGE, input: "" };
  for (const program of [...examples, ...corpus, huge]) {
    const run = await watch(program, 80);
    const { watchable, steps } = run;
    for (const text of [en, zh]) {
      for (const sentence of told(run, text)) {
        const where = `${program.name}: ${sentence}`;
        assert.match(sentence, /^\S.{3,}[.。]$/, where);
        // A JavaScript variable may well be undefined.
        assert.doesNotMatch(sentence, /(?<!= |=|, |,|\[)undefined|\[object|NaN|“”| {2}[a-z]/, where);
        assert.ok(columnsOf(sentence) <= 110, where);
        assert.equal(
          /\p{Script=Han}/u.test(sentence) || text === en || sentence.startsWith("“"),
          true,
          where,
        );
      }
    }
    const anchors = watchable.listing().lines.flatMap((line) => line.anchors);
    for (const step of steps) {
      assert.ok(
        step.anchors.slice(1).every((anchor) => anchors.includes(anchor)),
        program.name,
      );
      if (!watchable.picture) continue;
      const { width, height, description, content } = watchable.picture(step, en);
      assert.deepEqual([width, height, description.length > 0], [440, 330, true]);
      assert.doesNotMatch(markup(content), /=-?(NaN|Infinity)|\(NaN/, program.name);
    }
  }
});

test("a prune, a choice and an undo are told in the program's names and values", async () => {
  const run = await example("banned-squares");
  const [english, chinese] = [told(run), told(run, zh)];
  assert.equal(english[2], 'Choose: “board[r][c] = "Q"”, so board[0][1] = "Q".');
  assert.equal(english[6], "Try c=1: call place(r=1).");
  assert.equal(english[8], "Skip c=1, as “c in cols” is true: c = 1, cols = {1}.");
  assert.equal(chinese[8], "跳过 c=1，因为“c in cols”成立：c = 1，cols = {1}。");
  assert.ok(english.includes("Undo: “cols.remove(c)”, so cols = set()."));
  assert.equal(english.at(-1), "The search is over: 2 solutions.");
});

test("a helper's own test is given as the reason", async () => {
  assert.equal(
    told(await example("colouring"))[5],
    'Skip R, as on line 6 “painted[other] === colour” is true: painted[other] = "R", colour = "R".',
  );
});

test("a step lights its lines, and a line leads to its next step", async () => {
  const { steps, timeline, watchable, report } = await example("phone-letters");
  const { lines, label } = watchable.listing();
  assert.equal(`${lines.map(({ code }) => code).join("\n")}\n`, report.source);
  assert.equal(label, "javascript");
  assert.deepEqual(
    [1, 2, 5, 7].map((step) => steps[step].anchors.join(" ")),
    ["choose line:16", "enter line:10 line:17", "solution line:12", "undo line:18"],
  );
  assert.deepEqual(lines[0].anchors, []);
  assert.equal(await timeline.call("findAnchor", lines[11].anchors.join(" "), 5, 58), 10);
});

test("the stack and the memo have the values that were returned", async () => {
  const { steps, timeline, watchable } = await script(
    `const memo = new Map();
     function debt(n) {
       if (memo.has(n)) return memo.get(n);
       const owed = n < 2 ? -0.5 : debt(n - 1) + debt(n - 2);
       memo.set(n, owed);
       return owed;
     }`,
    "n = 4",
  );
  assert.equal(watchable.returned(steps.at(-1).focus), "-2.5");
  const { latest } = await timeline.call("memo", steps.at(-1).step, 3);
  assert.deepEqual(
    latest.map((row) => `${row.call} ${watchable.returned(row)}`),
    ["debt(n=4) -2.5", "debt(n=3) -1.5", "debt(n=2) -1"],
  );
  assert.equal(watchable.picture, undefined);
  assert.ok(!watchable.counters.includes("pruned"));
});

test("tiles keep their places, and the changed one is marked", async () => {
  const run = await example("phone-letters");
  assert.deepEqual(
    [0, 3, 5, 7].map((step) => cellsAt(run, step).faces.join(" ")),
    [":empty :empty", "a:placed d:current", "a:solution d:solution", "a:placed :twin"],
  );
  for (const step of run.steps.keys()) assert.deepEqual(cellsAt(run, step).places, cellsAt(run, 0).places);
});

test("a grid tells what was given, what was written and what a prune read", async () => {
  const run = await example("maze");
  assert.deepEqual(cellsAt(run, 3).faces.slice(0, 4), [
    "→:placed",
    "→:current",
    ".:state-blank",
    "#:state-given",
  ]);
  assert.equal(cellsAt(run, 5).faces[3], "#:pruned");
});

test("a long list and a large grid stay inside the picture", async () => {
  const states = [
    ["Array(300).fill(0)", "cells[i]"],
    ["Array.from({ length: 40 }, () => Array(40).fill(0))", "cells[i][i]"],
  ];
  for (const [cells, cell] of states) {
    const run = await script(
      `const cells = ${cells};
       function fill(i) { if (i < 3) for (const n of [1, 2]) { ${cell} = n; fill(i + 1); ${cell} = 0; } }
       fill(0);`,
    );
    const { faces, places } = cellsAt(run, 1);
    assert.ok(faces.length >= 64 && faces[0].endsWith(":current"));
    assert.ok(places.every(([x, y]) => x > 10 && x < 430 && y > 38 && y < 325));
    assert.match(markup(run.watchable.picture(run.steps[1], en).content), /cells \(…\)/);
  }
});

test("a change past what is drawn is named", async () => {
  const run = await script(
    `const cells = Array(300).fill(0);
     function fill(i) { if (i < 203) for (const n of [1, 2]) { cells[i] = n; fill(i + 1); cells[i] = 0; } }
     fill(200);`,
  );
  assert.match(markup(run.watchable.picture(run.steps[1], en).content), />cells\[200\] is not drawn</);
});

test("a grid shows the visited cells that another variable holds", async () => {
  const ways = [
    ["new Set()", "seen.add(r + ',' + c)", "seen.delete(r + ',' + c)", "seen.has(r + ',' + c)"],
    ["board.map((row) => row.map(() => false))", "seen[r][c] = true", "seen[r][c] = false", "seen[r][c]"],
  ];
  for (const [empty, visit, leave, isSeen] of ways) {
    const run = await script(
      `function exist(board, word) {
         const seen = ${empty}, moves = [[0, 1], [1, 0]];
         function from(r, c, i) {
           if (i === word.length) return true;
           if (board[r]?.[c] !== word[i] || ${isSeen}) return false;
           ${visit};
           for (const [dr, dc] of moves) if (from(r + dr, c + dc, i + 1)) return true;
           ${leave};
           return false;
         }
         for (const r of [1, 0]) if (from(r, 0, 0)) return true;
       }`,
      'board = [["A","B"],["C","D"]], word = "ACD"',
    );
    const found = run.steps.findIndex(({ event }) => event.kind === "solution");
    assert.equal(
      cellsAt(run, found).faces.join(" "),
      "A:solution B:state-given C:solution D:solution",
      visit,
    );
  }
});
