import * as z from 'zod';

/** The size of the files that one attempt changes. GitHub refuses a file of 100 MB, and the record holds the patch. */
export const MAX_CHANGED_MB = 50;

/** A file that an agent wrote, and that its diff does not hold. */
export const LeftOut = z.object({
  path: z.string(),
  why: z.enum(['too-large', 'special', 'unreadable', 'encoding', 'name', 'submodule', 'ignored']),
});
export type LeftOut = z.infer<typeof LeftOut>;

const REASONS: Record<LeftOut['why'], string> = {
  'too-large': `is too large: the limit is ${MAX_CHANGED_MB} MB for all the files of an attempt`,
  special: 'is a pipe, a socket or a device',
  unreadable: 'has permissions that let nobody read it',
  encoding: 'is not in the encoding that .gitattributes gives it',
  name: 'has a name that git keeps for itself',
  submodule: 'is in a submodule, which is another repository',
  ignored: 'is ignored by git',
};

/** One sentence a file. `show` makes a path fit for where the text goes. */
export const leftOutText = (files: readonly LeftOut[], show = (path: string) => path): string =>
  files.map(({ path, why }) => `${show(path)} ${REASONS[why]}.`).join(' ');
