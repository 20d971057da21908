// Breaks correct programs in the three usual ways. It goes by their text, and knows nothing of the inference.

const DEFINITION =
  /^\s*(?:def |(?:export )?function\*? ?|(?:const|let|var) (?=\w+ = (?:function|\(.*\) =>|\w+ =>))|[\w.]+\.(?=\w+ = function)|(?:static )?\*?(?=#?\w+\(.*\) \{$))(#?[\p{L}\w]+)/u;
const KEYWORDS = ["if", "for", "while", "switch", "catch"];
const PATH = String.raw`[\p{L}\w.#]+`;
const COPIES = [
  String.raw`(${PATH})\[:\]`,
  String.raw`(${PATH})\.(?:copy|slice|concat)\(\)`,
  String.raw`\b(?:list|Array\.from|structuredClone|deepcopy)\((${PATH})\)`,
  String.raw`\[(?:\*|\.\.\.)(${PATH})\]`,
].map((pattern) => new RegExp(pattern, "u"));
const CHANGE = new RegExp(
  String.raw`^\s*(?:\w+, |(?:const|let) \w+ = |\w+ = (?=.*\.pop\())?\[?(?:del |delete |swap\()?(${PATH}?)(?:\[.*\])*(?:\.(?:append|push|pop|add|remove|discard|delete|set|insert|splice|shift|unshift|extend)\(|(?:, .*)? [-+^|&]?= |\+\+|--|(?<=(?:del|delete) .*);?$|(?<=swap\(.*),)`,
  "u",
);

const indent = (line) => line.search(/\S/);

/** Each function's name, its lines, and those of them that call it again. */
function recursions(lines) {
  return lines.flatMap((line, start) => {
    const name = DEFINITION.exec(line)?.[1];
    if (!name || KEYWORDS.includes(name)) return [];
    const length = lines.slice(start + 1).findIndex((later) => later.trim() && indent(later) <= indent(line));
    const body = Array.from(
      { length: length < 0 ? lines.length - start - 1 : length },
      (_, at) => start + 1 + at,
    );
    const call = new RegExp(String.raw`(?<![\w#])(?:self\.|this\.)?${name}\(`, "u");
    const calls = body.filter((at) => call.test(lines[at]));
    return calls.length ? [{ body, calls, call }] : [];
  });
}

/** `{ code, lines, source }` for each mutant, where `lines` are those that a finding may blame. */
export function mutantsOf(source, language) {
  const lines = source.split("\n");
  const isPython = language === "python";
  const nothing = (at) => " ".repeat(indent(lines[at])) + (isPython ? "pass" : ";");
  const mutant = (code, blamed, edits) => ({
    code,
    lines: blamed.map((at) => at + 1),
    edited: lines[Object.keys(edits)[0]].trim(),
    source: Object.assign([...lines], edits).join("\n"),
  });
  const target = (at) => CHANGE.exec(lines[at])?.[1];
  const swapper = lines.flatMap((line, at) =>
    /^\s*(def|function|const) swap\b/.test(line) ? [at, at + 1] : [],
  );

  return recursions(lines).flatMap(({ body, calls, call }) => {
    // An undo changes, after a recursive call, what was changed before it.
    const undos = body.flatMap((at) => {
      const choices = body.filter((earlier) => earlier < at && target(earlier) === target(at));
      const isUndo = target(at) && !calls.includes(at) && calls.some((one) => one > choices[0] && one < at);
      const isChoice =
        /\.(append|push|add)\(/.test(lines[at]) && lines[choices[0]]?.match(/\.(append|push|add)\(/);
      const isLocal = choices.some((earlier) =>
        new RegExp(`^\\s*(let |var )?${target(at)} = `).test(lines[earlier]),
      );
      if (!isUndo || isChoice || isLocal) return [];
      return mutant("not-undone", [...choices, ...swapper], { [at]: nothing(at) });
    });
    const copies = body.flatMap((at) => {
      const copy =
        !calls.includes(at) &&
        /append|push|yield|return|best/.test(lines[at]) &&
        COPIES.find((one) => one.test(lines[at]));
      return copy ? mutant("not-copied", [at], { [at]: lines[at].replace(copy, "$1") }) : [];
    });
    const returns = calls.flatMap((at) => {
      const [, space, start, rest] = /^(\s*)(return |if \(?)?(.*)/.exec(lines[at]);
      const only = /^(.*\))(?:;?|:|\) \{|\) return true;)$/.exec(rest)?.[1];
      const asked = start?.startsWith("if (") ? rest.replace(/\)( \{| return true;)$/, "") : only;
      if (!start || !asked || asked.search(call) !== 0 || / (or|and|\|\||&&|\+) \S*\(/.test(asked)) return [];
      if (start === "return " || rest.endsWith("true;"))
        return mutant("result-dropped", [at], { [at]: space + asked });
      if (!/^\s*return true;?$/i.test(lines[at + 1])) return [];
      return mutant("result-dropped", [at], { [at]: space + asked + (isPython ? "" : "; {"), [at + 1]: "" });
    });
    return [...undos, ...copies, ...returns];
  });
}
