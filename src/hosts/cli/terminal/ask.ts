import { createInterface, type Interface } from 'node:readline';

/** Reads answers a line at a time, typed or piped. Input is not touched until the first question. */
export function askOn(
  input: NodeJS.ReadStream,
  output: NodeJS.WriteStream,
  signal: AbortSignal,
): { ask: (prompt: string) => Promise<string | undefined>; close: () => void } {
  let reader: Interface | undefined;
  let lines: AsyncIterator<string, undefined> | undefined;
  return {
    async ask(prompt) {
      if (signal.aborted) return undefined;
      output.write(prompt);
      // Not in raw mode, so that Ctrl-C stays a signal while the agents work.
      reader ??= createInterface({ input, terminal: false, signal });
      lines ??= reader[Symbol.asyncIterator]();
      const { value } = await lines.next();
      if (!input.isTTY || value === undefined) output.write('\n');
      return value;
    },
    close: () => reader?.close(),
  };
}
