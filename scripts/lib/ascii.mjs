/**
 * ASCII survives a host page that is not UTF-8 and a server that names no charset. esbuild's own
 * option for it passes over regular expressions and tagged templates.
 * @param {string} script
 */
export function escapeToAscii(script) {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
