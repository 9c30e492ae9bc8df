import { hasRefusedPictures } from '../task/picture.js';
import type { State } from '../task/state.js';
import { code } from '../text/escape.js';
import { count, names, some } from './format.js';

export function picturesSeen({ pictures }: State): string | false {
  const seen = [...pictures.values()].filter(({ file }) => file).length;
  return seen > 0 && `**Pictures:** agents get ${count(seen, 'picture')} from the conversation`;
}

export function picturesUnseen({ pictures, runs }: State): string | false {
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
