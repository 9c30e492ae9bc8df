// Uploads, as an Enterprise Server keeps them: the address in a post needs a person's login, and only the post's HTML has a link that works.
import { randomUUID } from 'node:crypto';
import type { Reply } from './exchange.js';

export class Uploads {
  readonly files = new Map<string, Buffer | { redirect: string }>();
  /** The ids that were asked for, in order. */
  readonly served: string[] = [];

  constructor(private readonly site: { url: string; now(): string }) {}

  /** Gives the address that GitHub puts in the post. */
  add(content: Buffer | { redirect: string }) {
    const id = randomUUID();
    this.files.set(id, content);
    return `${this.site.url}/user-attachments/assets/${id}`;
  }

  /** A post in the `full` media type. Each link lasts five minutes. */
  rendered(post: object): object {
    if (Array.isArray(post)) return post.map((each) => this.rendered(each.toJSON?.() ?? each));
    const until = Date.parse(this.site.now()) + 300_000;
    const images = [...String('body' in post && post.body).matchAll(/https?:[^\s")]+/g)].map(([address]) => {
      const id = /\/assets\/(.+)/.exec(address)?.[1];
      const link = id ? `${this.site.url}/storage/1-${id}.png?v=4&amp;jwt=${String(until)}` : address;
      return `<a href="${link}"><img src="${link}"></a>`;
    });
    return { ...post, body_html: `<p>${images.reverse().join('')}</p>` };
  }

  /** Undefined for any other path. */
  answer({ pathname, searchParams }: URL): Reply | undefined {
    const id = /^\/storage\/1-(.+)\.png$/.exec(pathname)?.[1];
    if (!id) return undefined;
    const file = this.files.get(id);
    this.served.push(id);
    if (!file || !(Number(searchParams.get('jwt')) > Date.parse(this.site.now()))) return { status: 404, headers: {} };
    if ('redirect' in file) return { status: 302, headers: { location: file.redirect } };
    return { status: 200, headers: { 'content-type': 'image/png' }, body: file };
  }
}
