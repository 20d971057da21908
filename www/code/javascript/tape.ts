// Where events are written, and where the limits on their number and on time are kept.
import { type Cause, stopEvent } from "../events.js";
import { LIMITS } from "../recording.js";
import type { Emit } from "../sandbox/runtime.js";
import { Halt } from "./halt.js";

/** The program is given a clock that stands still. */
const now = Date.now;

const LONGEST_MESSAGE = 1000;
const LONGEST_PIECE = 2048;
/** At most this share of a run waits to be emitted, and is lost if a built-in function never returns. */
const WAITING_SHARE = 1 / 64;

export class Tape {
  /** Where the program was last heard from. */
  line = 0;
  #buffer = new Int32Array(2 * LONGEST_PIECE);
  #length = 0;
  #total = 0;
  #pieceLength = 0;
  #halt?: Halt;
  #hasOutcome = false;
  readonly #deadline = now() + LIMITS.time;

  constructor(readonly emit: Emit) {}

  /** Whether the recorded run is over, so that what is written is only counted. */
  get hasOutcome(): boolean {
    return this.#hasOutcome;
  }

  /** Most events are this short, and an array for each would cost more than the rest of the work. */
  write(head: number, first?: number, second?: number, third?: number): void {
    const buffer = this.#buffer;
    let end = this.#length;
    buffer[end++] = head;
    if (first !== undefined) buffer[end++] = first;
    if (second !== undefined) buffer[end++] = second;
    if (third !== undefined) buffer[end++] = third;
    this.#admit(end - this.#length);
    this.#length = end;
    if (end >= this.#pieceLength) this.#endPiece();
  }

  writeAll(event: number[]): void {
    this.#admit(event.length);
    if (event.length > LONGEST_PIECE) {
      this.#flush();
      if (!this.#hasOutcome) this.emit(Int32Array.from(event));
      this.#endPiece();
    } else {
      for (let index = 0; index < event.length; index++)
        this.#buffer[this.#length++] = event[index] as number;
      if (this.#length >= this.#pieceLength) this.#endPiece();
    }
  }

  /** A program may catch a halt, but meets it again at its next event. */
  checkRunning(): void {
    if (this.#halt) throw this.#halt;
  }

  stop(cause: Cause, message = "", line = this.line): never {
    throw this.end(new Halt(cause, message, line));
  }

  /** Gives the halt that ended the run, which is the first. */
  end(halt: Halt): Halt {
    this.#halt ??= halt;
    this.conclude(stopEvent(halt.cause, halt.message.slice(0, LONGEST_MESSAGE), halt.line));
    return this.#halt;
  }

  /** Ends the recorded run with this mark. What is written afterwards is counted afresh, and dropped. */
  conclude(outcome: Int32Array): void {
    if (this.#hasOutcome) return;
    this.#flush();
    this.emit(outcome, true);
    this.#hasOutcome = true;
    this.#total = 0;
  }

  #admit(count: number): void {
    this.checkRunning();
    if (this.#total + count > LIMITS.events) this.stop("events");
    this.#total += count;
  }

  #endPiece(): void {
    this.#flush();
    if (now() > this.#deadline) this.stop("time");
  }

  #flush(): void {
    if (this.#length && !this.#hasOutcome) this.emit(this.#buffer.subarray(0, this.#length));
    this.#length = 0;
    this.#pieceLength = Math.min(LONGEST_PIECE, Math.ceil(this.#total * WAITING_SHARE));
  }
}
