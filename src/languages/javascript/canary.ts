import { around, otherLiteral, replaced, swapped, type Edits } from '../../source/edits.js';
import type { Assertion, Unit } from '../../source/model.js';
import type { Token } from '../../source/syntax/tokens.js';
import { flat, isBlock, shapeOf, statementsOf, textOf } from '../../source/syntax/tree.js';
import { mentions, type CanaryStyle, type Target } from '../canary.js';
import { finder } from './mocks.js';

const isTyped = ({ file }: Target): boolean => /\.[cm]?tsx?$/.test(file.path);
const usesNodeAssert = mentions(/node:assert/);

/** Puts `value` in the place of an expression, whose type and names stay for the compiler to see. */
const instead = (tokens: readonly Token[], value: string, target: Target): Edits =>
  around(tokens, `(Boolean(1) ? ${isTyped(target) ? `(${value} as never)` : value} : `, ')');

/** Supertest reports to whoever waits for the request. */
function wrongResponse({ expected, call = [], name, args, file: { text } }: Target): Edits {
  const before = text.slice(Math.max((call[0]?.start ?? 0) - 7, 0), call[0]?.start);
  const isHeard = /(await|return|=>) $/.test(before) ? name?.text === 'expect' : textOf(args.at(-1) ?? []) === 'done';
  return isHeard && /^(expect|end)$/.test(name?.text ?? '') ? otherLiteral(expected, text) : undefined;
}

function wrongValue(target: Target): Edits {
  const { relation, matcher, subject, expected, links, args, file } = target;
  if (relation === 'throws' && /^(throws|throwsAsync|rejects)$/.test(matcher))
    return instead(args[0] ?? [], matcher === 'throws' ? '(() => {})' : '(async () => {})', target);
  if (links.some(({ name }, at) => at > 0 && name === 'expect') && subject[0]?.start === undefined)
    return wrongResponse(target) ?? [];
  return matcher.endsWith('InlineSnapshot') ? otherLiteral(expected, file.text) : undefined;
}

/** Adds or removes the `not` of `expect(…)`. */
function toggled({ links, call = [], file }: Target): Edits {
  const isAwaited = /^(resolves|rejects)$/.test(links[1]?.name ?? '');
  const next = links[isAwaited ? 2 : 1];
  // Snapshots are rewritten, and an awaited matcher may poll until it holds.
  const polls = !isAwaited && file.text.endsWith('await ', call[0]?.start);
  if (!links[0]?.args || !next || polls || /Snapshot|Screenshot|eventually|rejected|fulfilled/.test(shapeOf(call)))
    return undefined;
  const nots = links.filter((link) => link.name === 'not');
  if (nots.length === 0) return replaced(call[next.at], '.not.');
  const [dot, not] = call.slice(nots[0]?.at);
  // With an argument, "does not throw this" and "throws this" are not the only two outcomes in every library.
  return nots.length === 1 && links.filter((link) => link.args).length <= 2
    ? [...(replaced(dot, '') ?? []), ...(replaced(not, '') ?? [])]
    : undefined;
}

const timesEnded = (words: string[]): number =>
  words
    .join(' ')
    .replace(/done \( err\w* \)/g, '')
    .match(/\b(done|t \. end)\b(?! (\) )?(=>|\{))/g)?.length ?? 0;

function mustBeCalled(before: string, callback: Token, after: string, unit: Unit): boolean {
  const [block, another] = callback.items.filter(isBlock);
  if (another || /catch|[wW]aitFor|retry|poll|[pP]romise$/.test(before) || /catch|then/.test(after)) return false;
  if (/^(return|await) .*\. then$/.test(before)) return callback.items.filter(({ text }) => text === '=>').length < 2;
  const items = block?.items ?? [];
  const endsHere = statementsOf(items).some((last) => /^(return )?(done|t \. end) \(\)$/.test(shapeOf(last)));
  return endsHere && timesEnded(unit.words) === timesEnded(flat(items));
}

function nameAskedFor({ subject, expected, relation, matcher, negated, raw }: Assertion): string | undefined {
  const [, asksType, root, path] = /^(typeof )?([\w$]+)((?: \. [\w$]+)*)$/.exec(subject.join(' ')) ?? [];
  if (relation === 'exists') return /^(null|"undefined")$/.test(expected.join(' ')) ? root : undefined;
  const onlyAsks =
    (relation === 'truthy' && (asksType !== undefined || !path)) ||
    (relation === 'part' && !path && flat(raw.call ?? []).includes('in')) ||
    (relation === 'type' && /^("function"|Function)$/.test(expected.join(' '))) ||
    (/property/i.test(matcher) && expected.length === 1 && !path);
  return onlyAsks && !negated ? root : undefined;
}

export const canary: CanaryStyle = {
  wrongSide: ({ wanted }, target) =>
    (isTyped(target) ? undefined : otherLiteral(wanted, target.file.text)) ?? instead(wanted, '"canary?"', target),
  wrongValue,
  opposite(target) {
    const { links, name, file } = target;
    if (links[0]?.name === 'expect') return toggled(target) ?? [];
    return links.length > 1 && usesNodeAssert(file) ? swapped(name, ['match doesNotMatch']) : undefined;
  },
  negate(condition, target, expected) {
    if (!isTyped(target)) return around(condition, '!(', ')');
    // TypeScript narrows types by a condition, so that has to stay.
    return expected === undefined
      ? undefined
      : around(condition, '(', expected ? ') && Boolean(0)' : ') || Boolean(1)');
  },
  flip: (literal, target) =>
    isTyped(target)
      ? instead(literal, String(textOf(literal) !== 'true'), target)
      : otherLiteral(literal, target.file.text),
  // `equal(a, b)` or `match(a, b)` may as well be the code under test.
  canBeTrusted(call, imports) {
    const root = call[0]?.text ?? '';
    if (call[1]?.text !== '(' || /^(expect|assert)$/.test(root)) return root !== 'expectTypeOf';
    return /assert/.test(imports.get(root) ?? '') || call.some(({ text }) => text === 'expect');
  },
  // Other brackets hold functions, whose `return` is their own.
  leavesFromWithin: ([first]) => /^(switch|do|\{)$/.test(first?.text ?? ''),
  mustBeCalled,
  imports: [
    /\bimport\s(?<names>[\w$\s,{}*]{1,2000}?)\sfrom\s*['"](?<from>.+?)['"]/g,
    /\b(?:const|let|var)\s(?<names>[\w$\s,{}:]{1,2000})=\s*(?:require|await import)\(['"](?<from>.+?)['"]\)(?!\()/g,
  ],
  nameAskedFor,
  mocks: { words: /\b(mock|spyOn|stub|import|require)\b/, finder },
};
