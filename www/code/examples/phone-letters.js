const KEYS = {
  2: "abc", 3: "def", 4: "ghi", 5: "jkl",
  6: "mno", 7: "pqrs", 8: "tuv", 9: "wxyz",
};

function phoneWords(digits) {
  const found = [];
  const path = [];

  function spell(i) {
    if (i === digits.length) {
      found.push(path.join(""));
      return;
    }
    for (const letter of KEYS[digits[i]]) {
      path.push(letter);
      spell(i + 1);
      path.pop();
    }
  }

  spell(0);
  return found;
}
