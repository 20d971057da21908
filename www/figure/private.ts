// Members of the element that only this package uses. The page's script is not the element's, so
// the symbols are registered ones.

/** Takes the settings of a phrase in a host's text. */
export const FOLLOW_PHRASE = Symbol.for("retrace.followPhrase");

/** Takes the element of a phrase that has just set attributes, and shows its subject beside it. */
export const SHOW_BESIDE = Symbol.for("retrace.showBeside");

/** Takes whether the latest link or phrase was too long to read. */
export const NOTE_LINK = Symbol.for("retrace.noteLink");

/** Plays the range, and drops it at its end so that the reader can step on. */
export const PLAY_ONCE = Symbol.for("retrace.playOnce");

/** Whether the search is playing. */
export const IS_PLAYING = Symbol.for("retrace.isPlaying");

/** The puzzles that the element's script holds. */
export const CATALOGUE = Symbol.for("retrace.catalogue");

/** The figure's state, for sharing and exporting to read. */
export const STATE = Symbol.for("retrace.state");
