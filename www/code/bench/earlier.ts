// The recording of an earlier run, which spares a program its runtime.
import type { RunReport } from "#recording";
import type { Archive } from "../../kit/bench.js";
import { CODE_LANGUAGES } from "../language.js";
import type { Program } from "../reading/program.js";
import { isSameSource } from "../reading/source.js";
import { Recorded } from "../recorded.js";
import { restore } from "../saved.js";
import { type Trouble, troubleOfSaved } from "./trouble.js";

/** Where to look. */
export interface Earlier {
  /** The `recording` attribute. */
  saved?: string | undefined;
  /** Whether it came with this very program, so that it is a fault if it does not serve. */
  isPromised?: boolean;
  archive?: Archive | undefined;
}

interface Found {
  recorded?: Recorded | undefined;
  /** Why the saved recording was passed over. */
  passedOver?: Trouble | undefined;
}

/** Rejects only if the engine fails. */
export async function findEarlier(program: Program, { saved, isPromised, archive }: Earlier): Promise<Found> {
  const first = saved ? await open(program, restore(saved)) : {};
  if (first.recorded) return first;
  const bytes = await archive?.({ ...program });
  const { recorded } = bytes ? await open(program, bytes) : first;
  return { recorded, passedOver: isPromised ? first.passedOver : undefined };
}

/** What was run, if it is in a language that can be. */
export function programIn({ language: label, source, input }: RunReport): Program | undefined {
  const language = CODE_LANGUAGES.find((language) => language === label);
  return language && { language, source, input };
}

async function open(program: Program, bytes: Uint8Array | Promise<Uint8Array>): Promise<Found> {
  try {
    const recorded = await Recorded.read(await bytes);
    const differing = differenceOf(program, programIn(recorded.report));
    if (!differing) return { recorded };
    recorded.free();
    return { passedOver: troubleOfSaved({ code: "stale-recording", differing }) };
  } catch (thrown) {
    const passedOver = troubleOfSaved(thrown);
    if (!passedOver) throw thrown;
    return { passedOver };
  }
}

/** With no source of its own, a figure shows the recording's, in that language. */
function differenceOf({ language, source, input }: Program, run: Program | undefined) {
  if (!run) return "language";
  const isSameInput = input.trim() === run.input.trim();
  if (!source.trim()) return isSameInput || !input ? undefined : "input";
  if (language !== run.language) return "language";
  if (!isSameSource(language, source, run.source)) return "source";
  return isSameInput ? undefined : "input";
}
