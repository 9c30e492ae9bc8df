export interface ProjectFiles {
  /** The names in the root folder. */
  files: readonly string[];
  read(path: string): Promise<string | undefined>;
}

/** How one language's tools set a repository up and check it. */
export interface Toolchain {
  program: string;
  setup?: string;
  /** In running order. A check that does not apply has no command. */
  checks: Record<string, string | undefined>;
}

/** The file's text with LF line ends and no BOM, or '' if the root has no such file. */
export async function readRoot(repo: ProjectFiles, file: string): Promise<string> {
  const text = repo.files.includes(file) ? await repo.read(file) : undefined;
  return (text ?? '').replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
