import { visibleCharacters } from './visible-characters.js';

/** A zero-width space: the text reads the same, and no longer matches GitHub's patterns. */
const BREAK = '\u200B';

const REPOSITORY = String.raw`[\w.-]{1,100}/[\w.-]{1,100}`;
const CLOSING = new RegExp(
  String.raw`(?<![a-z])((?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[\s:*_~\x60[(<\\]{0,8}\s*)` +
    String.raw`(?:(${REPOSITORY})?#|gh-|(?:https?://)?[\w.:-]{1,100}/(${REPOSITORY})/(?:issues|pull)/)(\d+)`,
  'gi',
);
// eslint-disable-next-line no-control-regex -- terminal escapes are made of control characters
const ANSI_ESCAPE = /(?:\x1B\[|\x9B)[0-?]*[ -/]*[@-~]|\x1B\][^\x07\x1B\n]*(?:\x07|\x1B\\)?/g;

/** Makes every line end an LF, and removes terminal escapes and invisible characters. */
export function clean(text: string): string {
  return visibleCharacters(text.replace(ANSI_ESCAPE, '').replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n'));
}

/** Rewords `fixes #1` and `[skip ci]`, even in code: a squash merge puts them in a commit, which GitHub obeys. */
export function defuseMerge(text: string): string {
  return text
    .replace(CLOSING, (_, keyword: string, named: string | undefined, linked: string | undefined, number: string) => {
      const repository = named ?? linked;
      return `${keyword}${/[a-z:]$/i.test(keyword) ? ' ' : ''}issue ${number}${repository ? ` (${repository})` : ''}`;
    })
    .replace(/\[\s*((?:skip|no)[\s_-]+ci|ci[\s_-]+skip|skip[\s_-]+actions|actions[\s_-]+skip)\s*\]/gi, '($1)')
    .replace(/(skip-checks)\s*:/gi, '$1 =');
}

/** Stops `@name` from notifying and `#12` from linking. An e-mail address stays whole. */
export function defuseLinks(text: string): string {
  return text
    .replace(/(?<![a-z\d])@(?=\S)|#(?=\d)|(?<![a-z\d])gh\\?-(?=\d)/gi, `$&${BREAK}`)
    .replace(/(?<=\/\/)(?:www\.)?(?=github\.com\/[\w.-]{1,100}\/[\w.-]{1,100}\/(?:issues|pull)\/\d)/gi, 'redirect.');
}

/** Breaks up `<!--` and `/command` in code, because bots that search a comment's raw text would still act on them. */
export function defuseRaw(text: string): string {
  return text
    .replaceAll('<!--', `<!${BREAK}--`)
    .replace(/^([^\S\n]*)(?=\/[a-z][\w-]*[.,:!]*(?:\s|$))/gim, `$1${BREAK}`);
}
