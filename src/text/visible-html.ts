/** A comment, a tag, or one of the forms that browsers read as a comment. Each runs to the end if it is not closed. */
const MARKUP =
  /<!--(?:-?>|[^]*?(?:--!?>|$))|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?[a-z][^\s/>]*)((?:=\s*"[^"]*"?|=\s*'[^']*'?|[^>])*)>?|<[!?/][^>]*>?/gi;
const ATTRIBUTE = /([^\s=/]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S*))?/g;
/** These attributes are kept, because a reader can follow a link and see a picture. */
const SHOWN: Record<string, string> = { a: 'href', img: 'src' };

/** Raw HTML without its comments and attributes. `inComment` says that it ended inside a comment. */
export function visibleHtml(html: string): { text: string; inComment: boolean } {
  let inComment = false;
  const text = html.replace(MARKUP, (markup, tag: string | undefined, attributes: string) => {
    inComment = markup.startsWith('<!--') && !/--!?>$/.test(markup);
    if (tag === undefined) return '';
    const address = [...attributes.matchAll(ATTRIBUTE)].find(
      ([, name = '', value]) => name.toLowerCase() === SHOWN[tag.toLowerCase()] && value && !/\s/.test(value),
    );
    return `<${tag}${address ? ` ${address[0]}` : ''}${/^\s*\/$/.test(attributes) ? attributes : ''}>`;
  });
  return { text, inComment };
}
