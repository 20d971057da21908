function ipAddresses(digits) {
  const found = [];
  const parts = [];

  function split(rest) {
    if (parts.length === 4) {
      if (rest === "") found.push(parts.join("."));
      return;
    }
    const longest = Math.min(3, rest.length);
    for (let size = 1; size <= longest; size++) {
      const part = rest.slice(0, size);
      if (size > 1 && part[0] === "0") break;
      if (Number(part) > 255) break;
      parts.push(part);
      split(rest.slice(size));
      parts.pop();
    }
  }

  split(digits);
  return found;
}
