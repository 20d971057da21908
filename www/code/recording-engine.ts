/** Where retrace-recording.js leaves its wasm. */
export const RECORDING_ENGINE = Symbol.for("retrace.recordingEngine");
