// How much of an attribute an input field can show.

/** Anything but printable ASCII, its full-width forms, and dashes. */
const COMPLEX = /[^ -~\uff01-\uff5e\u2010-\u2015\u2212]/;
/** No puzzle takes more of such text. */
const LONGEST_COMPLEX = 20_000;

/** Accents, tabs and changes of direction are slow to lay out: up to minutes, for what a link can hold. */
export function fieldText(value: string): string {
  const isTooSlow = value.length > LONGEST_COMPLEX && COMPLEX.test(value);
  return isTooSlow ? `${value.slice(0, LONGEST_COMPLEX)}…` : value;
}
