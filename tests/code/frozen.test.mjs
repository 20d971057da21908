// Recordings of version 1, as authors have them in their posts. They and their steps never change.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { restore } from "./carried.mjs";
import { openBytes, told } from "./recordings.mjs";

for (const language of ["python", "javascript"]) {
  test(`a version 1 recording of ${language} opens with the same steps`, async () => {
    const { saved, result, steps } = JSON.parse(
      readFileSync(new URL(`frozen/${language}.json`, import.meta.url)),
    );
    const recording = openBytes(await restore(saved));
    const trace = recording.trace();
    const found = Array.from({ length: trace.reach("end") + 1 }, (_, step) => told(trace.at(step)));
    assert.deepEqual(found, steps);
    assert.deepEqual(
      [recording.report().language, JSON.parse(recording.report().result)],
      [language, result],
    );
  });
}
