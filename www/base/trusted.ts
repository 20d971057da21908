// A host that requires Trusted Types takes the address of a script only from a policy.

declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules } | undefined;

let policy: { createScriptURL(own: string): string } | undefined;

/** Only for our own scripts. */
export function trusted(url: string): string {
  if (typeof trustedTypes === "undefined") return url;
  try {
    policy ??= trustedTypes.createPolicy("retrace", { createScriptURL: (own: string) => own });
    return policy.createScriptURL(url);
  } catch {
    // The host lists the policies it allows; it may still take a plain URL.
    return url;
  }
}
