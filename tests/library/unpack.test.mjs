// The decoder that unpacks the wasm, against an independent encoder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { packBase64 } from "../../scripts/lib/plugins.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { importTypeScript } from "../import-typescript.mjs";

const { unpackBase64 } = await importTypeScript("www/engine/lzma.ts");
const roundTrips = (bytes) => Buffer.from(unpackBase64(packBase64(bytes))).equals(bytes);

test("the shipped wasm unpacks to itself", () => {
  assert.ok(roundTrips(readFileSync(join(root, "pkg/retrace_bg.wasm"))));
});

test("noise, runs and everything between unpack to themselves", () => {
  let seed = 7;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (const alphabet of [1, 2, 5, 256]) {
    for (const length of [1, 2, 300, 20_000]) {
      assert.ok(
        roundTrips(Buffer.from(Array.from({ length }, () => random(alphabet)))),
        `${length} of ${alphabet}`,
      );
    }
  }
});
