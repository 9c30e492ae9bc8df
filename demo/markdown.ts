import MarkdownIt from 'markdown-it';
import sanitize from 'sanitize-html';
import { graphSvg } from './graph.js';

const markdown = new MarkdownIt({ html: true, breaks: true });

export const escape: (text: string) => string = markdown.utils.escapeHtml;

/** `anchorOf` gives a link's place on the page. A link that has none becomes text, and says why. */
export function render(text: string, anchorOf: (href: string) => string | undefined): string {
  const html = sanitize(markdown.render(text), {
    allowedTags: [...sanitize.defaults.allowedTags, 'details', 'summary'],
    allowedAttributes: { a: ['href'], abbr: ['title'] },
    allowedClasses: { code: ['language-mermaid'] },
    transformTags: {
      a(tagName, { href = '' }): sanitize.Tag {
        const anchor = anchorOf(href);
        return anchor
          ? { tagName, attribs: { href: `#${anchor}` } }
          : { tagName: 'abbr', attribs: { title: `This link leads outside the demo: ${href}` } };
      },
    },
  });
  // After sanitising, which would drop the drawing.
  return html.replace(/<pre><code class="language-mermaid">(flowchart LR\n[^<]*)<\/code><\/pre>/g, (_, source) =>
    graphSvg(markdown.utils.unescapeAll(source)),
  );
}
