import { MOST_PICTURES, TOO_MANY, withinLimits } from '../briefing/pictures.js';
import type { Server } from '../conversation/server.js';
import type { TaskRecord } from '../record/record.js';
import type { Worked } from '../state/state.js';
import type { Picture } from '../task/picture.js';
import { hashOf } from '../text/hash.js';

/** The types that all vendors take. */
const TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];
/** A picture that fails uses up one of these too. */
const MOST_DOWNLOADS = 2 * MOST_PICTURES;

async function download(server: Server, url: string, files: Record<string, Buffer>): Promise<Picture> {
  const got = await server.download(url);
  if ('problem' in got) return { url, problem: got.problem };
  const { fileTypeFromBuffer } = await import('file-type');
  // The first bytes are enough for a picture, and no archive gets unpacked.
  const kind = await fileTypeFromBuffer(got.bytes.subarray(0, 256)).catch(() => undefined);
  if (!kind || !TYPES.includes(kind.mime)) return { url, problem: 'it is no PNG, JPEG, GIF or WebP picture' };
  const path = `pictures/${hashOf(url).slice(0, 12)}.${kind.ext}`;
  files[path] = got.bytes;
  return { url, file: { path, type: kind.mime, bytes: got.bytes.length } };
}

/** What lies at each address. What the record lacks is downloaded into it, because GitHub's links last only minutes. */
export async function picturesAt(
  { record, server }: { record: TaskRecord<Worked>; server?: Server },
  addresses: readonly string[],
): Promise<Picture[]> {
  if (!server) return [];
  const all: Picture[] = [];
  const added: Picture[] = [];
  const files: Record<string, Buffer> = {};
  for (const url of addresses) {
    const isFull = all.filter(({ file }) => file).length >= MOST_PICTURES || added.length >= MOST_DOWNLOADS;
    const known = record.state.pictures.get(url);
    const picture = known ?? (isFull ? { url, problem: TOO_MANY } : await download(server, url, files));
    all.push(picture);
    if (!known) added.push(picture);
  }
  const shown = withinLimits(all);
  const pictures = shown.filter(({ url, file }) => {
    const known = record.state.pictures.get(url);
    return !known || known.file?.path !== file?.path;
  });
  const kept = Object.entries(files).filter(([path]) => pictures.some(({ file }) => file?.path === path));
  if (pictures.length > 0) record.note({ type: 'downloaded', pictures }, { files: Object.fromEntries(kept) });
  return shown;
}
