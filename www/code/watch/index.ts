// A recording as something to watch.
import { svg } from "lit-html";
import type { CodeScene, RunReport } from "#recording";
import letterStyles from "../../kit/drawing/letter.css";
import type { Answers, Counter, Step } from "../../kit/step.js";
import { valueText } from "../../kit/value-text.js";
import type { Listing, Watchable } from "../../kit/watchable.js";
import type { Recorded } from "../recorded.js";
import { clip } from "./clip.js";
import pictureStyles from "./picture.css";
import { Painter } from "./picture.js";
import { answerText, sentence } from "./sentence.js";
import { anchorOf, openTimeline } from "./timeline.js";
import { wordsIn } from "./words.js";

export const styles = letterStyles + pictureStyles;

/** How many steps, and how many of the first solutions, are looked at to size the picture. */
const SAMPLES = { steps: 40, solutions: 12 };
/** The columns of an answer in the last step's picture, and of a value beside its call. */
const BRIEF = { answer: 30, returned: 24 };

const asCode = (step: Step) => step as Step<CodeScene>;

export async function watchableOf(recorded: Recorded): Promise<Watchable> {
  const { report } = recorded;
  const { language, counts } = report;
  const { steps, solutions } = await sample(recorded);
  const painter = new Painter([...steps, ...solutions], language);
  // A run that was cut short has not shown that there is no solution.
  const hasAnswers = counts.solutions > 0 || (report.seeksAnswers && !report.stop);
  const listsAnswers = hasAnswers && !(solutions.length && solutions.every(saysNothing));
  const means: Record<Counter, unknown> = { nodes: true, pruned: counts.pruned, solutions: hasAnswers };
  return {
    language: language === "python" ? language : "javascript",
    open: () => openTimeline(recorded),
    listing: () => listingOf(report),
    strategyNames: () => ({}),
    sentence: (step, text) => sentence(asCode(step), language, wordsIn(text)),
    picture: painter.hasState ? (step, text) => painter.picture(asCode(step), wordsIn(text)) : undefined,
    variables(step) {
      const { variables, shared } = asCode(step).focus.scene;
      return [...variables, ...shared];
    },
    answers: listsAnswers ? answersOf(language, painter, [...steps.slice(0, 1), ...solutions]) : undefined,
    returned({ scene }) {
      const { deed } = scene as CodeScene;
      const value = "value" in deed ? deed.value : undefined;
      return value === undefined ? "" : clip(valueText(value, language), BRIEF.returned);
    },
    counters: (Object.keys(means) as Counter[]).filter((counter) => means[counter]),
  };
}

async function sample(recorded: Recorded): Promise<{ steps: CodeScene[]; solutions: CodeScene[] }> {
  const timeline = await recorded.open();
  try {
    const { last } = await timeline.call("index", 20);
    const stride = Math.ceil((last + 1) / SAMPLES.steps);
    const numbers = Array.from({ length: Math.floor(last / stride) + 1 }, (_, nth) => nth * stride);
    const steps = await Promise.all(numbers.map((number) => timeline.call("at", number)));
    const solutions = await timeline.call("solutions", 1, SAMPLES.solutions);
    const sceneOf = ({ focus }: Pick<Step, "focus">) => focus.scene as CodeScene;
    return { steps: steps.map(sceneOf), solutions: solutions.map(sceneOf) };
  } finally {
    timeline.free();
  }
}

function listingOf({ source, language, steppedLines }: RunReport): Listing {
  const stepped = new Set(steppedLines);
  const lines = source.trimEnd().split("\n");
  return {
    label: language,
    lines: lines.map((code, index) => ({
      code,
      anchors: stepped.has(index + 1) ? [anchorOf(index + 1)] : [],
    })),
  };
}

/** A base case that gives just a yes, a count or `[[]]` has no answer to list: the calls above it make the result. */
function saysNothing({ deed }: CodeScene): boolean {
  const isPassedUp = deed.kind === "solution" && (deed.how === "returned" || deed.how === "counted");
  return isPassedUp && /^(true|-?\d+|[[\](),"]+)$/.test(valueText(deed.answer, ""));
}

/** `scenes` are the first step's and the first solutions'. A grid that tells them all apart is worth drawing. */
function answersOf(language: string, painter: Painter, scenes: CodeScene[]): Answers<CodeScene> {
  const written = (scene: CodeScene) => answerText(scene, language);
  const grids = scenes.flatMap(({ picture }) => (picture?.isGrid ? JSON.stringify(picture.value) : []));
  const drawn = ({ picture }: CodeScene) => (picture ? painter.thumbnail(picture) : svg``);
  return {
    written,
    brief: (scene) => clip(written(scene), BRIEF.answer),
    drawn: new Set(grids).size === scenes.length ? drawn : undefined,
    marksRepeats: true,
  };
}
