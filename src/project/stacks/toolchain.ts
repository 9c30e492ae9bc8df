export type Language = 'node' | 'python' | 'go' | 'rust' | 'java' | 'ruby' | 'make';

/** How one language's tools set a folder up and check it. */
export interface Toolchain {
  language: Language;
  /** The file that gave these commands, named from its own folder. */
  file: string;
  program: string;
  /** The npm package of the version of `program` that the project declares. */
  pinned?: string;
  setup?: string;
  /** In running order. A check that does not apply has no command. */
  checks: Record<string, string | undefined>;
}

/** A toolchain and the folder that it works in, which is '.' for the root. */
export interface Stack extends Toolchain {
  folder: string;
}

/** The system's folders are read-only, so tools are installed here. Its `bin` is first on the PATH of every job. */
export const TOOLS = '~/.local';

/** Puts a `python` and a `pip` on PATH that may install packages. */
export const MAKE_PYTHON = `python3 -m venv ${TOOLS}`;

export const installFromNpm = (spec: string): string => `npm install --global --prefix ${TOOLS} ${spec}`;

/** Bundler would otherwise install into Ruby's own folder. */
export const GEMS_IN_HOME = 'bundle config set --global path ~/.gems';
