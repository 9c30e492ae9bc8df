/** Comments that are within GitHub's limit on size, and that a Markdown parser chokes on. */
export const HOSTILE = {
  stairs: `\`\n${Array.from({ length: 20 }, (_, at) => `${'\t'.repeat(49 * at)}${'- '.repeat(98)}a`).join('\n')}`,
  addresses: `\` ${'www._'.repeat(13_000)}`,
  table: `|a|\n|-|\n${`${'|'.repeat(60)}\n`.repeat(1_000)}`,
  quotes: `\`\n${`${'>'.repeat(99)}a\n\n`.repeat(600)}`,
  definitions: `${'[a]: b\n'.repeat(4_000)}\n${'[a]\n\n'.repeat(7_000)}`,
  tags: `<a ${'b= '.repeat(21_000)}`,
  keys: '-----BEGIN PRIVATE KEY-----\n'.repeat(2_300),
};
