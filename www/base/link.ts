// Settings as the fragment of a link: `puzzle=flip&row=++++-++&step=12`.
// URLSearchParams will not do, since it reads a plus as a space.

export type Settings = Record<string, string>;

export function readLink(fragment: string): Settings {
  const pairs = fragment.replace(/^#/, "").split("&").filter(Boolean);
  return Object.fromEntries(
    pairs.map((pair) => {
      const [key = "", ...value] = pair.split("=");
      return [decode(key), decode(value.join("="))];
    }),
  );
}

export function writeLink(settings: Settings): string {
  return Object.entries(settings)
    .map(([key, value]) => `${key}=${encode(value)}`)
    .join("&");
}

/** A `%` that begins no valid escape was typed by hand, and stands for itself. */
function decode(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Brackets and quotes are escaped as well, so that a link can be pasted into Markdown or HTML. */
function encode(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"))
    .replace(/[()'!*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/%2B|%2C|%3A/g, decodeURIComponent);
}
