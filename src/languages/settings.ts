/**
 * How a language's test runners are configured and started. Each pattern is one alternative in a larger one, so it has
 * no anchors and no flags. A key is a setting's name after those of its sections, with dots between them.
 */
export interface SettingPatterns {
  /** Files that configure tests among other things. */
  files?: RegExp;
  /** Those of them that apply to an existing project as soon as they are added. */
  overrides?: RegExp;
  /** Files that are lists of options for a runner. */
  optionFiles?: RegExp;
  /** A part of the name of a tool's own file, in which to include or exclude says nothing about which tests run. */
  otherTools?: RegExp;

  /** The sections that are about tests. */
  sections?: RegExp;
  /** The sections in which spaces part a list's values. */
  spacedSections?: RegExp;
  /** The ends of the keys that leave tests out, and that take them in. */
  excludes?: RegExp;
  includes?: RegExp;
  /** The ends of the keys that keep tests from running or failing, when they have this value. */
  offWhenTrue?: RegExp;
  offWhenFalse?: RegExp;
  offWhenZero?: RegExp;
  /** The ends of the keys that give the least coverage. */
  thresholds?: RegExp;

  /** The words of a command that start a runner. */
  runners?: RegExp;
  /** The programs that run a project's named scripts. */
  scriptRunners?: RegExp;
  /** The runners for which `install` runs the tests. */
  installers?: RegExp;
  /** The runners that take any word as a filter, and those for which `.` is not the whole project. */
  filterByWord?: RegExp;
  stayInFolder?: RegExp;
  /** Options that leave tests out or let failures pass: alone, and with a value. */
  limits?: RegExp;
  limitsWithValue?: RegExp;
  /** Other options that take a value. */
  takeValue?: RegExp;
}

export interface Settings extends SettingPatterns {
  /** Matches the paths of configuration files that are in this language, and lack its extension. */
  codeFiles?: RegExp;
  /** If set, the only keys that a runner reads in a configuration file of this language. The rest is the file's own code. */
  keysInCode?: RegExp;
  /** Whether an option with a value leaves tests out, where that depends on the runner or on its file of options. */
  isLimit?: (runner: string, option: string) => boolean | undefined;
  /** Code in a configuration file that does one of these things. */
  hooks?: Partial<Record<'leavesOut' | 'hidesFailures' | 'skipsAll', RegExp>>;
  /** The name of a block of settings, if it is not the one that is written. `header` is the code before it. */
  sectionOf?: (header: string) => string | undefined;
  /** For XML elements that all have one name: the child that tells them apart. */
  namedBy?: Readonly<Record<string, string>>;
}
