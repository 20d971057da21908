// input: digits = "23"
const LETTERS = { 2: "abc", 3: "def", 4: "ghi", 5: "jkl", 6: "mno", 7: "pqrs", 8: "tuv", 9: "wxyz" };

function letterCombinations(digits) {
  if (!digits) return [];
  var words = [];
  var word = "";
  function spell(at) {
    if (at == digits.length) {
      words.push(word);
      return;
    }
    for (var letter of LETTERS[digits[at]]) {
      word += letter;
      spell(at + 1);
      word = word.slice(0, -1);
    }
  }
  spell(0);
  return words;
}
