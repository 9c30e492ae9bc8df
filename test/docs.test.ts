import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const MANUAL = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md'))
  .map((path) => join('docs', path));
const PAGES = ['README.md', 'bench/README.md', ...MANUAL];

const flatten = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(flatten) : [])];
const nodesOf = (page: string): Nodes[] => flatten(fromMarkdown(readFileSync(page, 'utf8')));

/** The anchors that GitHub gives a page's headings. A repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(page: string): string[] {
  const slugs = nodesOf(page)
    .filter(({ type }) => type === 'heading')
    .map((heading) =>
      flatten(heading)
        .map((node) => ('value' in node ? node.value : ''))
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

/** A page's relative links and images, each with the file that it points to. */
function linksOf(page: string): { url: string; file: string; anchor?: string }[] {
  return nodesOf(page)
    .flatMap((node) => ('url' in node && !/^[a-z]+:/i.test(node.url) ? [node.url] : []))
    .map((url) => {
      const [path, anchor] = decodeURI(url).split('#');
      return { url, file: path ? join(dirname(page), path) : page, anchor };
    });
}

test.each(PAGES)('every relative link and anchor in %s resolves', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ url }) => url)).toEqual([]);
});

test('the README links to every page of the manual', () => {
  const linked = linksOf('README.md').map(({ file }) => file);
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([]);
});
