// Private to this package: the element's methods that phrases call.

/** Takes the settings of a phrase in a host's text. */
export const FOLLOW_PHRASE = Symbol.for("retrace.followPhrase");

/** Plays the range, and drops it at its end so that the reader can step on. */
export const PLAY_ONCE = Symbol.for("retrace.playOnce");
