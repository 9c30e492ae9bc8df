/** Our Markdown as it reads best on a terminal: no markup, aligned tables, code as it is. */
export function plain(markdown: string): string {
  const pieces = markdown.replaceAll('\u200b', '').split(/^(`{3,})\w*\n([^]*?)\n\1$/m);
  const texts = pieces.map((piece, at) =>
    at % 3 === 0 ? unmarked(piece) : at % 3 === 2 ? piece.replace(/^/gm, '    ') : '',
  );
  return texts
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

const unmarked = (text: string): string =>
  text
    .replace(/(^\|.*\|\n?)+/gm, (table) => `${aligned(table.trimEnd().split('\n'))}\n`)
    .replace(/^#+ /gm, '')
    .replace(
      /(`+).*?\1|\\([^\w\s])|&(?:lt|gt|amp);|\*\*|<\/?(?:details|summary|sub)>/g,
      (whole, ticks?: string, escaped?: string) => (ticks ? whole : (escaped ?? ENTITIES[whole] ?? '')),
    );

function aligned(lines: readonly string[]): string {
  const rows = lines.filter((_, at) => at !== 1).map((line) => line.slice(2, -2).split(' | '));
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd())
    .join('\n');
}
