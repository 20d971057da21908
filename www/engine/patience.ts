/**
 * Calls `giveUp` once the page has been awake for that many seconds, unless the returned function is
 * called first. It counts ticks, so that a tab which slept or stalled loses only one.
 */
export function waitAwake(seconds: number, giveUp: () => void): () => void {
  let left = seconds;
  const ticks = setInterval(() => {
    if (--left > 0) return;
    clearInterval(ticks);
    giveUp();
  }, 1000);
  return () => clearInterval(ticks);
}
