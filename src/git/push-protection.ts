/** What GitHub's push protection says that it found. */
export interface BlockedSecrets {
  kinds: string[];
  /** Each with its line, as in `a.js:3`. */
  places: string[];
  /** Where a person can allow each one. */
  links: string[];
}

export const blockedFiles = (refusal: string): string[] => [
  ...new Set(blockedSecrets(refusal)?.places.map((place) => place.replace(/:\d+$/, ''))),
];

export function blockedSecrets(refusal: string): BlockedSecrets | undefined {
  if (!/PUSH PROTECTION/i.test(refusal)) return undefined;
  const all = (pattern: RegExp): string[] => [
    ...new Set(Array.from(refusal.matchAll(pattern), ([, found = '']) => found)),
  ];
  return {
    kinds: all(/^\s*—+ ([^—\n]+) —+\s*$/gm),
    places: all(/^\s*path: (.+)$/gm),
    links: all(/^\s*(https?:\/\/[\w.:/-]+\/secret-scanning\/unblock-secret\/[\w-]+)/gm),
  };
}
