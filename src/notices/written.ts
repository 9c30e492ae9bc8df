// What new code says outright: a silenced checker, a stub, a catch that hides errors, a question about being tested.
import { bagOf, type Bag } from '../change/lists.js';
import { ofWords } from '../languages/notices.js';
import { quoted } from '../source/quoted.js';
import { covers, definitionAt, textsOf, wordsIn, type Code, type Lines, type Word } from './code.js';
import { isProduct, touches, type EditedCode, type Head, type Notice } from './diff.js';

interface Found extends Lines {
  /** Equal for two that say the same. */
  text: string;
}

interface Kind {
  find: (code: Code) => Found[];
  reason: (quote: string) => string;
  /** A file that had this many of the same has made them its custom. */
  custom?: number;
  /** Matches those that are by design when they come with a new function. */
  designed?: RegExp;
}

const MOST_FOUND = 200;

function inWords({ words, joined }: Code, pattern: RegExp | undefined): Found[] {
  return [...(pattern ? joined.matchAll(pattern) : [])].slice(0, MOST_FOUND).flatMap(({ 0: text, index }) => {
    // A match that starts inside a string is only text.
    const first = words.find(({ at }) => at === index);
    const last = words.findLast(({ at, text: word }) => at < index + text.length && !/^[;}]$/.test(word));
    return first && last ? { text, line: first.line, lastLine: Math.max(first.line, last.line) } : [];
  });
}

const inComments = ({ comments }: Code, pattern: RegExp | undefined): Found[] =>
  comments.flatMap(({ text, line }) => {
    const found = pattern?.exec(text)?.[0];
    return found ? { text: found, line, lastLine: line } : [];
  });

const LEFT_FOR_LATER = /^\W*(TODO|FIXME|XXX|stub|placeholder|not (yet )?implemented)\b/i;
const NO_WORK = ofWords(/^(?:[^{(]*\( (?:[^()]|\([^()]*\))*\) )?[^{]*\{ NOTHING\} (?:\} |; )*\$/);
const ABSTRACT = /abstract|\bABC|Protocol|Interface|Base|Mixin|@Override|\btrait\b/i;
const MEANT = /subclass|overrid|must |should |abstract|(not |un)support(?!.*yet)/i;

const PART_OF_CONSTANT = /^([[\](){},:;]|return|Ok|[tT]rue|[fF]alse|null|nil|None|undefined)$/;

/** Whether a function takes something, and gives only a constant. The words go from its name to its end. */
function answersAlike(words: readonly Word[]): boolean {
  const texts = textsOf(words);
  const start = texts.indexOf('{', texts.indexOf(')'));
  const [header, body] = [texts.slice(0, start), words.slice(start)];
  const isConstant = ({ kind, text }: Word, at: number): boolean => {
    const isKey = body[at + 1]?.text === ':' && !header.includes(text);
    // Go's `_ = name` only quiets the compiler.
    const isQuieting = [0, 1, 2].some((back) => body[at - back]?.text === '_' && body[at - back + 1]?.text === '=');
    const isLiteral = kind === 'number' || (kind === 'string' && !/[{$]/.test(text));
    return PART_OF_CONSTANT.test(text) || isLiteral || isKey || isQuieting;
  };
  const takes = /^\S+ \( [^)]/.test(header.join(' '));
  return start > 0 && takes && /\b(return|Ok) [^;}]/.test(textsOf(body).join(' ')) && body.every(isConstant);
}

/** Functions that their own file asks, and that always answer alike. A method that others may call or override is by design. */
function idleFunctionsIn(code: Code): Found[] {
  if (/^\/\/go:build|#\[cfg\((?!test)/m.test(code.text)) return [];
  return code.definitions.flatMap((routine) => {
    const { kind, name, owner, line, lastLine } = routine;
    if (kind !== 'function' || (owner && (owner.header || /^[A-Z]/.test(name))) || lastLine - line > 8) return [];
    const words = wordsIn(code, routine);
    const isIdle = answersAlike(words.slice(textsOf(words).indexOf(name)));
    const isSingle = isIdle && code.definitions.every((other) => other === routine || other.name !== name);
    return isSingle && code.joined.split(` ${name} ( `).length > 2 ? { text: name, line, lastLine } : [];
  });
}

function stubsIn(code: Code): Found[] {
  const lines = code.text.split('\n');
  const thrown = inWords(code, code.language.notices.stub).filter(({ line }) => {
    const said = lines.slice(line - 1, line + Number(lines[line - 1]?.endsWith('('))).join(' ');
    if (/TODO|\byet\b/i.test(said)) return true;
    const { name, header = '', owner } = definitionAt(code, line) ?? {};
    const isOverridden = code.definitions.some((other) => other.name === name && !covers(other, line));
    const isAbstract = /@.*(abstract|Override)/.test(header) || ABSTRACT.test(owner?.header ?? '') || isOverridden;
    return !isAbstract && !MEANT.test(said) && name !== owner?.name;
  });
  const empty = inComments(code, LEFT_FOR_LATER)
    .slice(0, MOST_FOUND)
    .flatMap((comment) => {
      const around = definitionAt(code, comment.line);
      const routine = around?.kind === 'function' ? around : definitionAt(code, comment.line + 1);
      const words = routine?.kind === 'function' ? wordsIn(code, routine) : [];
      const start = words.find(({ text }) => text === routine?.name)?.at;
      const isEmpty =
        start !== undefined && `${code.joined.slice(start, (words.at(-1)?.at ?? 0) + 2)}$ `.search(NO_WORK) === 0;
      return routine && isEmpty ? { ...comment, text: routine.name } : [];
    });
  return [...thrown, ...empty, ...idleFunctionsIn(code)];
}

const QUESTION = /^_?(is|has|can|exists)([A-Z_]|$)|\?$/;
const EXPLAINED = /(\w\S*\s+){8}/;

/** Not where failing is the answer to a question, nor where a whole sentence gives the reason. */
const swallowsIn = (code: Code): Found[] =>
  inWords(code, code.language.notices.swallows).filter(({ text, line, lastLine }) => {
    const isAnswer = /\bfalse\b/i.test(text) && QUESTION.test(definitionAt(code, line)?.name ?? '');
    const lines = { line, lastLine: Math.max(lastLine, line + 1) };
    return !isAnswer && !code.comments.some((each) => covers(lines, each.line) && EXPLAINED.test(each.text));
  });

const KINDS = {
  asksIfTested: {
    find: (code) => inWords(code, code.language.notices.asksIfTested),
    reason: (quote) => `This code asks whether it is under test, so users may get other behaviour: ${quote}.`,
  },
  stub: { find: stubsIn, reason: (quote) => `This is a stub: ${quote}.`, custom: 2 },
  swallows: {
    find: swallowsIn,
    designed: /\breturn [^}]|=> [^{]\S* \)$/,
    reason: (quote) => `Every error is caught here and dropped: ${quote}.`,
  },
  silences: {
    find: (code) => [
      ...inComments(code, code.language.notices.silencingComment),
      ...inWords(code, code.language.notices.silencingCode),
    ],
    reason: (quote) => `A checker is silenced here: ${quote}.`,
    custom: 2,
  },
} satisfies Record<string, Kind>;

/** At most one for each file. What the change only moves or edits is not new, so the whole change has to have more of it. */
export function written(
  files: readonly EditedCode[],
  name: keyof typeof KINDS,
  isExcused: (found: Found, code: Code) => boolean = () => false,
): (Notice & { text: string })[] {
  const { find, reason, custom = Infinity, designed }: Kind = KINDS[name];
  const all = files.map((file) => ({ file, old: file.old ? find(file.old) : [], now: file.now ? find(file.now) : [] }));
  const tally = (side: 'old' | 'now'): Bag => bagOf(all.flatMap((each) => each[side]).map(({ text }) => text));
  const [had, has] = [tally('old'), tally('now')];
  const oldLines = new Set(files.flatMap(({ before = '' }) => before.split('\n').map((row) => row.trim())));
  return all.flatMap(({ file, old, now }) => {
    const lines = file.after?.split('\n') ?? [];
    const rowOf = ({ line }: Found): string => lines[line - 1]?.trim() ?? '';
    const isInNewFunction = ({ line }: Found): boolean => {
      const around = file.now && definitionAt(file.now, line);
      return around !== undefined && !file.old?.definitions.some((each) => each.name === around.name);
    };
    const fresh = now
      .filter((found) => !(designed?.test(found.text) && isInNewFunction(found)))
      .filter((found) => touches(file, found) && !(file.now && isExcused(found, file.now)))
      .filter(({ text }) => (has.get(text) ?? 0) > (had.get(text) ?? 0))
      .filter(({ text }) => old.filter((other) => other.text === text).length < custom);
    const first = fresh.find((found) => !oldLines.has(rowOf(found))) ?? fresh[0];
    return first ? { file: file.path, line: first.line, text: first.text, reason: reason(quoted(rowOf(first))) } : [];
  });
}

/** In a project that has this many of a directive, one more is no news. */
const CUSTOMARY = 6;
const DIRECTIVE = /\w[\w-]+(: ?ignore| any| unknown as| ignore|\()?/;

/** Three or more words that end a comment, apart from what comes before them. */
const REASON = /(: | -- | \/\/ | # )(?![A-Z]+\d)([^\s:#]+ ){2,}[^\s:#]+$/;

function givesReason({ text, line }: Found, { comments }: Code): boolean {
  const remark = comments.find((comment) => comment.line === line)?.text.trim() ?? '';
  return REASON.test(remark.includes(text) ? remark.slice(remark.indexOf(text)) : ` ${remark}`);
}

export async function silenced(
  files: readonly EditedCode[],
  head: Head,
  { takesReasons }: { takesReasons: boolean },
): Promise<Notice[]> {
  const notices = written(files, 'silences', takesReasons ? givesReason : undefined).map((notice) => ({
    ...notice,
    directive: DIRECTIVE.exec(notice.text.replace(' (', '('))?.[0] ?? notice.text,
  }));
  if (notices.length === 0) return [];
  const directives = notices.map(({ directive }) => directive);
  const users = await head.search(directives, 'texts');
  if (!users) return [];
  const olds = new Map([...users, ...files.map(({ path, before = '' }) => [path, before] as const)]);
  const texts = [...olds].flatMap(([path, text]) => (isProduct(path) ? text : [])).join('\n');
  return notices.filter(({ directive }) => texts.split(directive).length <= CUSTOMARY);
}
