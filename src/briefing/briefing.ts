import { joinParts, SEPARATOR, type Part } from './request.js';

/** A briefing apart from its subject: the request, and the plan or diff under review. */
const BRIEFING_LIMIT = 16_000;
const REQUEST_LIMIT = 100_000;
const SUBJECT_LIMIT = 60_000;
/** The fixed steps by which long sections shrink. */
const CAPS = [Infinity, 8_000, 4_000, 2_000, 1_000, 500, 200];
/** A part of the request shorter than this is not worth cutting. */
const SMALLEST_PART = 400;
const SMALLEST_SHARE = 2_000;

export interface Section {
  title: string;
  text: string;
  /** A shorter form, tried before any cut. */
  brief?: string;
  /** What is under review has a limit of its own. */
  subject?: boolean;
  /** It is new since the last run, so a session that is resumed is told this too. */
  news?: boolean;
  /** People wrote it, so the pictures in it are shown. */
  hasPictures?: boolean;
}

export interface Draft {
  /** Our own words. They come first, because a CLI may read a leading slash as its own command. */
  prompt: string;
  request: readonly Part[];
  sections: readonly (Section | false | undefined)[];
  /** Files for the agent to read when it wants to, by path within `folder`. */
  files: Readonly<Record<string, string | Buffer>>;
}

export interface Briefing {
  text: string;
  files: Record<string, string | Buffer>;
}

/** Keeps both ends, so that a closing tag or a last line survives. */
function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const head = text.slice(0, Math.ceil(most * 0.7)).replace(/[\uD800-\uDBFF]$/, '');
  const tail = text.slice(text.length - Math.floor(most * 0.3)).replace(/^[\uDC00-\uDFFF]/, '');
  return `${head}\n[cut: ${text.length - head.length - tail.length} characters]\n${tail}`;
}

const sizeOf = (parts: readonly Part[], cap: number): number =>
  parts.reduce((sum, { text }) => sum + Math.min(text.length, cap + 30) + 2, 0);

/** Long parts give way first, so that a short comment in the middle of a long thread arrives whole. */
function capFor(parts: readonly Part[], room: number): number {
  let cap = Math.max(room, SMALLEST_PART);
  while (cap > SMALLEST_PART && sizeOf(parts, cap) > room) cap = Math.max(SMALLEST_PART, Math.floor(cap * 0.8));
  return cap;
}

/** Comments by people without write access get the room that the rest leaves. The shortest say least, and go first. */
export function fitParts(parts: readonly Part[], limit: number): string {
  if (joinParts(parts).length <= limit) return joinParts(parts);
  const [trusted, others] = [parts.filter(({ untrusted }) => !untrusted), parts.filter(({ untrusted }) => untrusted)];
  // The margin is for the note on what was left out.
  const room = limit - (others.length > 0 ? 100 : 0);
  const cap = capFor(trusted, room);
  let left = room - sizeOf(trusted, cap);
  const otherCap = capFor(others, left);
  const dropped = new Set(
    others.toSorted((a, b) => b.text.length - a.text.length).filter((part) => (left -= sizeOf([part], otherCap)) < 0),
  );
  const kept = parts.flatMap((part) => (dropped.has(part) ? [] : shorten(part.text, part.untrusted ? otherCap : cap)));
  const note = dropped.size > 0 ? [`[Left out: ${dropped.size} of the comments by people without write access.]`] : [];
  return shorten([...kept, ...note].join(SEPARATOR), limit);
}

/** Whatever is cut is said to be, and put whole in a file. Each step of `shrink` halves the request and the rest. */
export function compose({ prompt, request, ...draft }: Draft, folder: string, shrink: number): Briefing {
  /** What may be shown of `length` characters. Halving the limit alone would not shorten a text that is below it. */
  const allowance = (limit: number, length: number): number =>
    shrink > 0 ? Math.max(SMALLEST_SHARE, Math.min(limit, length) / 2 ** shrink) : limit;
  const files: Briefing['files'] = { ...draft.files, 'input.md': joinParts(request) };
  const sections = draft.sections.filter((section): section is Section => Boolean(section && section.text));
  const fileOf = ({ title }: Section): string => `${title.toLowerCase().replace(/[^a-z\d]+/g, '-')}.md`;
  const block = (title: string, text: string, whole: string, file: string): string =>
    `## ${title}\n\n${text}${text === whole ? '' : `\n\n[Cut to fit. The whole text is in ${folder}/${file}]`}`;
  const render = (section: Section, cap: number): string => {
    const most = section.subject ? allowance(SUBJECT_LIMIT, section.text.length) : cap;
    const text = section.text.length > most ? shorten(section.brief ?? section.text, most) : section.text;
    return block(section.title, text, section.text, fileOf(section));
  };

  const bounded = sections.filter(({ subject }) => !subject);
  // The margin is for the request's own heading and note.
  const room = allowance(
    BRIEFING_LIMIT - prompt.length - 500,
    bounded.reduce((sum, { text }) => sum + text.length, 0),
  );
  const fits = (cap: number): boolean =>
    bounded.reduce((sum, section) => sum + render(section, cap).length + 2, 0) <= room;
  const cap = CAPS.find(fits) ?? Math.min(...CAPS);
  for (const section of sections) files[fileOf(section)] = section.text;

  const asked = block(
    'The request',
    fitParts(request, allowance(REQUEST_LIMIT, joinParts(request).length)),
    joinParts(request),
    'input.md',
  );
  return {
    text: `${[prompt.trim(), asked, ...sections.map((section) => render(section, cap))].join('\n\n')}\n`,
    files,
  };
}

const GO_ON =
  'Go on with your work. Your working directory is a fresh copy of the code. When you are done, answer in the same form as before, and for the whole of your work.';

/** For a session that is resumed, and so has had the rest already. */
export function followUp({ sections }: Draft): string {
  const news = sections.flatMap((section) =>
    section && section.news && section.text
      ? `## ${section.title}\n\n${shorten(section.brief ?? section.text, BRIEFING_LIMIT)}`
      : [],
  );
  return `${[GO_ON, ...news].join('\n\n')}\n`;
}
