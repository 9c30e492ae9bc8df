const NAME = /[A-Za-z_$][\w$]*/g;
const VALUE = /^(true|false|null|nil|none|undefined)$/i;

/** The names that a change takes out of these files altogether, and those that it brings in. A rename does both. */
export function renamedIn(files: readonly { before?: string; after?: string }[]): Set<string> {
  const namesOn = (side: 'before' | 'after'): Set<string> =>
    new Set(files.flatMap((file) => file[side]?.match(NAME) ?? []));
  const [old, now] = [namesOn('before'), namesOn('after')];
  const gone = [...old].filter((name) => !now.has(name));
  const fresh = gone.length > 0 ? [...now].filter((name) => !old.has(name)) : [];
  return new Set([...gone, ...fresh].filter((name) => !VALUE.test(name)));
}
