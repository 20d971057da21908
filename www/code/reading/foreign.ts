// Recognises a program in another language, whose syntax error would only mislead.
import type { CodeLanguage } from "../language.js";
import { codeOf } from "./source.js";

/** Lines that are in no valid Python or JavaScript, but for that language's own. The first match wins. */
const SIGNS = {
  "C++": /^ *(?:(?:public|private): *$|using namespace |(?:std::)?vector<.*> *&? +\w+ *[(;])/m,
  "C#": /^ *(?:using System\b|public +(?:static +)?IList<)/m,
  Java: /^ *(?:import java\.|(?:public|private|protected) +(?:static +)?\w[\w<>[\], ]* \w+ *[({])/m,
  "C or C++": /^ *(?:void|int|bool|char)\** +\**(?!function\b)\w+ *\(.*\) *\{/m,
  Go: /^ *func +\w+ *\(.*\{/m,
  Rust: /^ *(?:pub +)?fn +\w+ *\(/m,
  TypeScript: /^ *(?:export +)?function +\w+ *\( *\w+ *: *\w/m,
  JavaScript: /^ *(?:(?:var|let|const) +\w+ *=[^=]|function\*? +\w+ *\()/m,
  Python: /^ *def +\w+ *\(/m,
};

/** The name of the language that the source is evidently in, if that is not the chosen one. */
export function foreignLanguage(chosen: CodeLanguage, source: string): string | undefined {
  const code = codeOf(chosen, source).replaceAll("\t", " ");
  return Object.entries(SIGNS).find(([name, sign]) => name.toLowerCase() !== chosen && sign.test(code))?.[0];
}
