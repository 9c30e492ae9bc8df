import type { Task } from '../state/task.js';
import { hasRefusedPictures } from '../task/picture.js';
import { code } from '../text/escape.js';
import { count, names, some } from './format.js';
import type { View } from './links.js';

/** Each is linked, because a page can show a picture too small to notice. */
export function picturesSeen({ state, links }: View): string | false {
  const files = [...state.pictures.values()].flatMap(({ file }) => file ?? []);
  const linked = files.slice(-20).map(({ path }, at) => links.recordFile(path, String(at + 1)));
  return (
    files.length > 0 &&
    `**Pictures:** agents get ${count(files.length, 'picture')} from the conversation: ${linked.join(', ')}`
  );
}

export function picturesUnseen({ pictures, runs }: Task): string | false {
  const unread = [...pictures.values()].filter(({ file }) => !file);
  const blind = [...new Set(runs.map(({ agent }) => agent))].filter((agent) => hasRefusedPictures(runs, agent));
  const parts = [
    ...some(
      unread,
      5,
      ({ url, problem = '' }) => `${code(url.length > 100 ? `${url.slice(0, 100)}…` : url)} (${problem})`,
    ),
    ...(blind.length > 0 && unread.length < pictures.size
      ? [`any picture by ${names(blind)}, whose model refused them`]
      : []),
  ];
  return parts.length > 0 && `**Not read:** ${parts.join('; ')}`;
}
