/** The text of a file that we only read. It has no byte order mark, and each line ends in `\n`. */
export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
