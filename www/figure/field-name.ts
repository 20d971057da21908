// What a message calls the field at fault.
import type { Messages } from "../kit/messages/index.js";
import type { Problem } from "../kit/problem.js";
import type { Options } from "./options.js";

/** Its label where the reader can see that, or where its own name would be foreign; else that name. */
export function fieldName({ code, field }: Problem, { puzzle, editable }: Options, text: Messages): string {
  if (code === "unknown-field") return field;
  const { translatedFields } = text.figure;
  const labels = editable || translatedFields ? puzzle?.words(text).parameters : undefined;
  const label = labels?.[field] ?? translatedFields?.[field];
  return label ? `“${label}”` : field;
}
