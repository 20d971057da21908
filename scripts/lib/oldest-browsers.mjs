// The oldest browsers that a build runs in. docs/embedding.md says which feature sets each version.

const VERSIONS = { Chrome: "111", Firefox: "113", Safari: "16.4" };

/** Such as "Chrome 111". Messages name them. */
export const OLDEST_BROWSERS = Object.entries(VERSIONS).map(([name, version]) => `${name} ${version}`);

/** For esbuild, which rewrites newer syntax in scripts and styles, but supplies no missing function. */
export const TARGET = {
  target: Object.entries(VERSIONS).map(([name, version]) => name.toLowerCase() + version),
  // Somewhat older browsers must still parse a script, for it to tell them why it cannot run.
  supported: { "class-static-blocks": false, "regexp-lookbehind-assertions": false },
};
