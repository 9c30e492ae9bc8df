// Draws the plan's Mermaid flowchart. Mermaid itself would add megabytes of script to the page.
import MarkdownIt from 'markdown-it';

const { escapeHtml } = new MarkdownIt().utils;
const [HEIGHT, ROW, GAP, LETTER] = [34, 48, 56, 8];

function readGraph(source: string): { labels: Map<string, string>; edges: [string, string][] } {
  return {
    labels: new Map([...source.matchAll(/^ *(\w+)\["(.*)"\]$/gm)].map(([, id = '', label = '']) => [id, label])),
    edges: [...source.matchAll(/^ *(\w+) --> (\w+)$/gm)].map(([, from = '', to = '']) => [from, to]),
  };
}

/** Each subtask stands one column to the right of the last that it depends on. A plan has no cycle. */
export function graphSvg(source: string): string {
  const { labels, edges } = readGraph(source);
  const width = 32 + LETTER * Math.max(...[...labels.values()].map(({ length }) => length));
  const columnOf = (id: string): number =>
    Math.max(0, ...edges.filter(([, to]) => to === id).map(([from]) => columnOf(from) + 1));
  const ids = [...labels.keys()];
  const place = (id: string): { x: number; y: number } => ({
    x: 1 + columnOf(id) * (width + GAP),
    y: 1 + ids.filter((other) => columnOf(other) === columnOf(id)).indexOf(id) * ROW,
  });

  const arrows = edges.map(([from, to]) => {
    const [start, end] = [place(from), place(to)];
    return `<path d="M${start.x + width} ${start.y + HEIGHT / 2} L${end.x - 8} ${end.y + HEIGHT / 2} h8 m-7 -4 l7 4 l-7 4"/>`;
  });
  const boxes = [...labels].map(([id, label]) => {
    const { x, y } = place(id);
    return `<rect x="${x}" y="${y}" width="${width}" height="${HEIGHT}" rx="4"/><text x="${x + width / 2}" y="${y + 22}">${escapeHtml(label)}</text>`;
  });
  const right = Math.max(...ids.map((id) => place(id).x)) + width + 1;
  const bottom = Math.max(...ids.map((id) => place(id).y)) + HEIGHT + 1;
  return `<svg class="graph" role="img" aria-label="The order of the subtasks" width="${right}" viewBox="0 0 ${right} ${bottom}">${arrows.join('')}${boxes.join('')}</svg>`;
}
