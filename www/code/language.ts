/** The languages that can be run. */
export const CODE_LANGUAGES = ["python", "javascript"] as const;

export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
