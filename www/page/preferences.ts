// The reader's language, theme and code language, and their drafts, kept between visits.
export type Preference = "lang" | "theme" | "code" | "drafts";

export function recall(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`retrace.${name}`) ?? undefined;
  } catch {
    // A sandboxed page has no storage.
    return undefined;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`retrace.${name}`, value);
  } catch {
    // The choice still holds until the page is closed.
  }
}
