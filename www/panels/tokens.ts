// Colours for code in any language. A listing is short, so one pattern for each way of writing comments will do.
import type { Line } from "../kit/listing.js";

interface Token {
  kind: string;
  text: string;
}

const KEYWORDS =
  `and as assert auto bool boolean break case catch char class const continue def del do double elif else
  elsif enum except export extends false False final finally float fn for foreach from fun func function
  global if impl import in include int is lambda let local long loop match mut namespace new nil None
  nonlocal not null nullptr of or pass private protected pub public raise record return static struct switch
  then this throw true True try typeof undefined unless use using val var void when while with yield`.split(
    /\s+/,
  );

/** A string ends with its line. A lone quote, such as that of a Rust lifetime, starts none. */
const LITERAL = String.raw`"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\\\n])*"|(?<=(?<![\w&<])[bfr]{0,2})'(?:\\.|[^'\\\n])*'|\b\d+\b`;
/** Of the languages that comment with slashes, some have strings in backticks, which may span lines. */
const TEMPLATE = "`(?:\\\\.|[^`\\\\])*`";
const COMMENTS = {
  slashes: String.raw`\/\/.*|\/\*[^]*?\*\/`,
  hash: "#.*",
  dashes: "--.*",
  // In Python two slashes divide.
  guessed: String.raw`#(?: .*)?$|(?<=^|\s\s)\/\/.*`,
};
const KINDS = ["", "comment", "literal", "keyword", "function"];

/** By how they write a comment, languages' names and then the other labels that code blocks give them. */
const LANGUAGES = {
  slashes: [
    ...["C", "C# csharp cs", "C++ cpp cc cxx", "Dart", "Go golang", "Java", "JavaScript js mjs jsx"],
    ...["Kotlin kt", "PHP", "Rust rs", "Scala", "Swift", "TypeScript ts tsx", "Zig"],
  ],
  hash: ["Bash sh shell", "Elixir", "Julia", "Perl", "Python py python3 py3", "R", "Ruby rb"],
  dashes: ["Elm", "Haskell hs", "Lua", "SQL"],
};

const tokenised = new WeakMap<Line[], Token[][]>();

/** A label that is not known here stands as its author wrote it. */
export function languageName(label: string): string {
  return Object.values(LANGUAGES).flat().find(hasLabel(label))?.split(" ")[0] ?? label;
}

/** The tokens of each line. `label` names the language, and may be empty. */
export function tokensOf(lines: Line[], label: string): Token[][] {
  const tokens = tokenised.get(lines) ?? tokenise(lines.map(({ code }) => code).join("\n"), label);
  tokenised.set(lines, tokens);
  return tokens;
}

function tokenise(source: string, label: string): Token[][] {
  const comment = COMMENTS[commentsIn(source, label)];
  const literal = comment === COMMENTS.slashes ? `${TEMPLATE}|${LITERAL}` : LITERAL;
  const call = String.raw`\b[a-z_]\w*(?=!?\()`;
  const pattern = new RegExp(`(${comment})|(${literal})|\\b(${KEYWORDS.join("|")})\\b|(${call})`, "m");
  const tokens: Token[][] = [[]];
  // Splitting on a pattern with groups gives plain text and the groups in turn.
  for (const [index, piece] of source.split(pattern).entries()) {
    for (const [row, text] of (piece ?? "").split("\n").entries()) {
      if (row > 0) tokens.push([]);
      if (text) tokens.at(-1)?.push({ kind: KINDS[index % KINDS.length] ?? "", text });
    }
  }
  return tokens;
}

function commentsIn(source: string, label: string): keyof typeof COMMENTS {
  const styles = Object.keys(LANGUAGES) as (keyof typeof LANGUAGES)[];
  const hasBraces = /\{ *(\/\/.*)?$/m.test(source) && !/^ *def /m.test(source);
  return (
    styles.find((style) => LANGUAGES[style].some(hasLabel(label))) ?? (hasBraces ? "slashes" : "guessed")
  );
}

function hasLabel(label: string): (names: string) => boolean {
  return (names) => names.toLowerCase().split(" ").includes(label.toLowerCase());
}
