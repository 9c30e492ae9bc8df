import * as z from 'zod';

/** A comment, a review's text or a line comment, `on` the issue or pull request of that number. */
export const PostId = z.object({ kind: z.enum(['comment', 'review', 'line']), on: z.number(), id: z.number() });
export type PostId = z.infer<typeof PostId>;

/** Code, as hashes of some of its `lines`. With none it is the whole file. `file` does the same for all of the file. */
export const Anchor = z.object({ path: z.string(), lines: z.array(z.string()), file: z.array(z.string()) });
export type Anchor = z.infer<typeof Anchor>;

/** What a writer asked to have changed in a pull request of ours that was then merged. Stored: add optional fields only. */
export const Lesson = z.object({
  post: PostId,
  url: z.url(),
  author: z.string(),
  text: z.string(),
  anchors: z.array(Anchor),
});
export type Lesson = z.infer<typeof Lesson>;

/** A lesson that applies to some work, with the files of that work that it is about. */
export type Recalled = Pick<Lesson, 'url' | 'author' | 'text'> & { paths: string[] };

/** Those that apply to a plan. `list` is the address of the page that shows all lessons. */
export const PlanLessons = z.object({ links: z.array(z.object({ url: z.url(), path: z.string() })), list: z.url() });
export type PlanLessons = z.infer<typeof PlanLessons>;
