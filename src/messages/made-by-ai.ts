// Whether a box of a pull request's template only says that AI made the change.

const AI = /^(ai|llms?|genai|agents?)$/;
const MAKING =
  /^(generated|generation|written|wrote|write|created?|made|produced?|authored|author|assisted|assistance|help|aid|used?|using|generate)$/;
const NEUTRAL = new Set(
  `yes i we you i've did do have has had is are was were been this these that it its the a an of in on to by with for or and
   pr pull request change changes code content contribution patch commit commits contains contain includes include
   tool tools tooling assistant assistants coding generative co any some all at least
   part parts partly partially fully entirely wholly whole completely`.split(/\s+/),
);
/** Examples and requests in brackets claim nothing. */
const ASIDE = /<!--.*?-->|\((e\.?g\b|such as|like|for example|please|specify)[^)]*\)/g;

/**
 * Every word must be one that we know. So a denial is never taken for this, and neither is a promise that only a person
 * can make, such as to have read the code. `isAllOurs`: no person's commit is among the changes.
 */
export function saysMadeByAi(label: string, isAllOurs: boolean): boolean {
  const plain = label
    .toLowerCase()
    .replace(ASIDE, ' ')
    .replace(/artificial intelligence|large language models?|\ba\.i\./g, 'ai')
    .replaceAll('’', "'");
  const words = plain.match(/[\p{L}\p{N}'%]+/gu) ?? [];
  const saysAll = /\b(all|fully|entirely|wholly|whole|completely)\b/.test(plain);
  const saysPart = /\b(parts?|partly|partially)\b/.test(plain);
  // Where the template offers both, only one is right.
  if (saysAll !== saysPart && saysAll !== isAllOurs && !plain.includes('at least')) return false;
  return (
    [AI, MAKING].every((kind) => words.some((word) => kind.test(word))) &&
    words.every((word) => NEUTRAL.has(word) || AI.test(word) || MAKING.test(word))
  );
}

/** A bare yes, which answers the question above it. */
export const isYes = (label: string): boolean => /^\W*yes\W*$/.test(label.toLowerCase().replace(ASIDE, ' '));
