// A recording as text, for an attribute or a link. See docs/recording.md.
import { OPENING } from "./recording.js";

const [, VERSION] = OPENING;

/** Of the text, and of the bytes that it stands for. */
export const MOST_SAVED = { characters: 4_000_000, bytes: 2 ** 25 };

/** Each slice is inflated whole before its size can be seen, and can grow a thousandfold. */
const SLICE = 4096;

/** Like the engine's `RecordingFault`, which tells of the bytes. */
export interface SavedFault {
  code: "damaged-recording" | "recording-too-large" | "recording-version";
}

/** Gives nothing for a recording that is over the limits. */
export async function save(bytes: Uint8Array): Promise<string | undefined> {
  if (bytes.length > MOST_SAVED.bytes) return undefined;
  const deflating = new Blob([bytes as BlobPart]).stream().pipeThrough(new CompressionStream("deflate"));
  const deflated = new Uint8Array(await new Response(deflating).arrayBuffer());
  if (deflated.length > MOST_SAVED.characters) return undefined;
  const base64 = btoa([...slicesOf(deflated)].map((slice) => String.fromCharCode(...slice)).join(""));
  const text = `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return text.length > MOST_SAVED.characters ? undefined : text;
}

/** The text is a stranger's. Rejects with a `SavedFault`. */
export async function restore(text: string): Promise<Uint8Array> {
  if (text.length > MOST_SAVED.characters) throw fault("recording-too-large");
  const [opening = "", version] = /^\s*(\d+)\./.exec(text) ?? [];
  if (Number(version) > VERSION) throw fault("recording-version");
  if (Number(version) !== VERSION) throw fault("damaged-recording");
  const bytes = await inflate(text.slice(opening.length)).catch(() => {
    throw fault("damaged-recording");
  });
  if (!bytes) throw fault("recording-too-large");
  return bytes;
}

const fault = (code: SavedFault["code"]): SavedFault => ({ code });

/** Gives up as soon as there is too much. The stream's checksum finds what has been cut or changed. */
async function inflate(base64url: string): Promise<Uint8Array | undefined> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const slices = slicesOf(new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index)));
  const deflated = new ReadableStream<BufferSource>({
    pull(stream) {
      const { value } = slices.next();
      if (value) stream.enqueue(value);
      else stream.close();
    },
  });
  const reader = deflated.pipeThrough(new DecompressionStream("deflate")).getReader();
  const pieces: BlobPart[] = [];
  for (let length = 0; length <= MOST_SAVED.bytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    length += value.length;
  }
  reader.cancel().catch(() => {});
  return undefined;
}

function* slicesOf(bytes: Uint8Array<ArrayBuffer>): Generator<Uint8Array<ArrayBuffer>, void> {
  for (let start = 0; start < bytes.length; start += SLICE) yield bytes.subarray(start, start + SLICE);
}
