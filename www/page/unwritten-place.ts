// The place that the address had not caught up with when the page was left. A reload has chosen its
// address by the time that the page hears of it, so the place waits in the tab's storage.

function withStorage<T>(use: (storage: Storage, key: string) => T): T | undefined {
  try {
    return use(sessionStorage, `retrace.place ${location.href}`);
  } catch {
    // A sandboxed page has no storage, and reloads at its address.
    return undefined;
  }
}

export function leavePlace(fragment: string | undefined): void {
  withStorage((storage, key) => (fragment ? storage.setItem(key, fragment) : storage.removeItem(key)));
}

/** The place left at this address, if the reader has come back by a reload or by history. A link means what it says. */
export function takePlace(): string | undefined {
  const fragment = withStorage((storage, key) => storage.getItem(key));
  leavePlace(undefined);
  return fragment && hasComeBack() ? fragment : undefined;
}

export function hasComeBack(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" || arrival?.type === "back_forward";
}
