// input: s = "101023"
"use strict";
function restoreIpAddresses(s) {
  const found = new Set();
  const parts = [];
  function extend(at) {
    if (parts.length === 4) {
      if (at === s.length) found.add(parts.join("."));
      return;
    }
    let size = 1;
    while (size <= 3 && at + size <= s.length) {
      const part = s.slice(at, at + size);
      if (+part <= 255 && !(size > 1 && part[0] === "0")) {
        parts.push(part);
        extend(at + size);
        parts.pop();
      }
      size++;
    }
  }
  extend(0);
  return found;
}
module.exports = { restoreIpAddresses };
