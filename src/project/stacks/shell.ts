export const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

export const runIn = (folder: string, command: string): string =>
  folder === '.' ? command : `cd ${quote(folder.replace(/^-/, './-'))} && ${command}`;

/** One command of several. A part that changes the folder or the variables does so only for itself. */
export const chain = (commands: readonly string[]): string =>
  commands
    .map((command) => (commands.length > 1 && /^(cd|export) /.test(command) ? `(${command})` : command))
    .join(' && ');
