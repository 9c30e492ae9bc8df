/** A job's home folder. Paths start there. */
export interface Home {
  files: readonly string[];
  read(path: string): Promise<string>;
}

/** Some of a home's files: folders and globs, and a search for those that no path tells apart. */
export interface HomeFiles {
  paths: readonly string[];
  find?(home: Home): Promise<string[]>;
}

/** Compiles the standard library and the dependencies once, for all trees. */
export interface Prebuild {
  /** For a command of a check, a script that builds what that needs. It first removes the source below $TREE. */
  scriptFor: (words: readonly string[]) => string | undefined;
  /** The folders that it fills. */
  inHome?: string;
  inTree?: string;
  /** Whether they only help a job that sees its home at the same path. */
  isTiedToPath: boolean;
}

export interface Caches {
  /** Prints the toolchain's version. A result that was stored under another is not used. */
  askVersion: string;
  /** The folders of a home that CI's cache actions save. Nothing in them runs unless a project asks for it. */
  usual: readonly string[];
  /** Each is named by its content or its published version. Only these, and a `prebuild`'s folder, pass to another home. */
  downloads: HomeFiles;
  /** Logs, indexes and unpacked downloads in a home. A tool makes them again if they are missing or name another path. */
  scratch: readonly string[];
  /** What else installing dependencies leaves. Whatever set-up makes besides these is taken for a build. */
  installs: { inHome?: HomeFiles; inTree?: readonly string[] };
  prebuild?: Prebuild;
}

/** Those of a home's files with such a path whose text passes `test`. */
export async function filesWhere(home: Home, path: RegExp, test: (text: string) => boolean): Promise<string[]> {
  const found: string[] = [];
  for (const file of home.files) if (path.test(file) && test(await home.read(file))) found.push(file);
  return found;
}
