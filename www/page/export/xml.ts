// Text and numbers as they go into an SVG file.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters, so they become their pictures: ␀, ␁ and so on. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Control}\p{Surrogate}\ufffe\uffff]/gu, (sign) => {
    const code = sign.charCodeAt(0);
    return ENTITIES[sign] ?? (code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd");
  });
}

export function rounded(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}

/** Spaces may be part of the input, so any that would collapse are kept. */
export function textElement(attributes: string, content: string): string {
  return `<text${attributes}${/^ | {2}| $/.test(content) ? ' xml:space="preserve"' : ""}>${content}</text>`;
}
