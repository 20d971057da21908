/** Firefox has none before version 125. */
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** The characters of a text as a reader sees them or, failing that, its code points. */
export function lettersOf(text: string): string[] {
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}
