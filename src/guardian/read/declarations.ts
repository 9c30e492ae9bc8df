import type { Language } from '../files/kinds.js';
import { nameOf, type Chain } from './chain.js';
import { truthOf } from './conditions.js';
import { assertionOf, word } from './matchers.js';
import { MAY_FAIL, SKIPPED, SOMETIMES, UNCOLLECTED, type RawAssertion, type Mark } from './model.js';
import type { Annotation, Routine } from './routines.js';
import { token, type Token } from './tokens.js';
import { flat, isBlock, split, textOf } from './tree.js';

/** A test or a suite, however its framework declares it. */
export interface Declaration {
  isSuite: boolean;
  name: string;
  /** The expression that gives its name, if it is declared by a call. */
  title?: Token[];
  line: number;
  marks: Mark[];
  focused: boolean;
  /** The expressions that list its cases, if it is parameterised. */
  tables: Token[][];
  assertions: RawAssertion[];
  body: Token[];
}

const skipIf = (condition: Token[], skipsWhen = true): Mark[] => {
  const truth =
    truthOf(condition) ?? (condition.length === 1 && condition[0]?.kind === 'string' ? skipsWhen : undefined);
  return truth === undefined ? [SOMETIMES] : truth === skipsWhen ? [SKIPPED] : [];
};

export function marksOf({ name, args }: Annotation): Mark[] {
  const text = textOf(args);
  if (/^(skip|Disabled|Ignore|ignore)$/.test(name) || (name === 'Test' && text.includes('enabled = false')))
    return [SKIPPED];
  if (/^(xfail|expectedFailure)$/.test(name)) return [MAY_FAIL];
  if (/^skip(if|If|Unless)$/.test(name)) return skipIf(split(args)[0] ?? [], name !== 'skipUnless');
  if (name === 'cfg' && /^(any \( \)|false|FALSE|not \( test \))$/.test(text)) return [SKIPPED];
  if (name === 'cfg') return text === 'test' ? [] : [SOMETIMES];
  if (name === 'fixture') return [UNCOLLECTED];
  return /^(skip|(Dis|En)abled(If|On|For|In))/.test(name) || (name === 'cfg_attr' && /\bignore\b/.test(text))
    ? [SOMETIMES]
    : [];
}

export interface Surroundings {
  language: Language;
  /** The class or module around the routine. */
  container?: Routine;
  isInTest: boolean;
  /** The names of the classes that others in the file extend. */
  bases: ReadonlySet<string>;
}

function isTest(
  { name, annotations, header, parameters }: Routine,
  { language, container, isInTest }: Surroundings,
): boolean {
  const has = (pattern: RegExp): boolean => annotations.some((annotation) => pattern.test(annotation.name));
  if (isInTest || header.some((next) => /^:?=$/.test(next.text))) return false;
  if (language === 'python') return name.startsWith('test');
  if (language === 'ruby') return name.startsWith('test_');
  if (language === 'go') return /^(Test|Fuzz|Example)(?![a-z])/.test(name) && name !== 'TestMain';
  if (language === 'rust') return has(/^(\w*_)?(rs)?test(_case)?$|^quickcheck$/);
  const isJUnit3 =
    name.startsWith('test') && parameters.length === 0 && /extends \w*TestCase/.test(textOf(container?.header ?? []));
  return (
    language === 'java' &&
    (isJUnit3 || has(/^(Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)$/))
  );
}

function isCollected(routine: Routine, { language, container, bases }: Surroundings): boolean {
  const header = textOf(routine.header);
  if (routine.kind === 'function') return language !== 'java' || !/\b(private|static)\b/.test(header);
  const hasConstructor = routine.body.some((next) => next.text === '__init__');
  if (language === 'python' && hasConstructor && !header.includes('(')) return false;
  if (bases.has(routine.name) || /Mixin|Base/.test(routine.name)) return true;
  if (language === 'python') return routine.name.startsWith('Test') || /\( .*(Test|Case|Base|Mixin)/.test(header);
  if (language === 'ruby') return !/^class \w+$/.test(header);
  if (language !== 'java') return true;
  return (
    !header.includes('abstract') &&
    (!container || header.includes('static') || routine.annotations.some(({ name }) => name === 'Nested'))
  );
}

function tablesOf({ annotations, name: own }: Routine): Token[][] {
  const list = (items: Token[]): Token[] => [token('group', '[', items[0]?.line ?? 0, items)];
  return annotations.flatMap(({ name, args }) => {
    if (name === 'parametrize') return split(args).slice(1, 2);
    if (/^(CsvSource|ValueSource|expand)$/.test(name)) return [args];
    if (name === 'MethodSource') return [word(args[0]?.text.slice(1, -1) ?? own)];
    return /^(case|test_case)$/.test(name) ? [list(list(args))] : [];
  });
}

export function declaredBy(routine: Routine, surroundings: Surroundings): Declaration | undefined {
  const { kind, name, line, annotations, body } = routine;
  if (kind === 'function' && !isTest(routine, surroundings)) return undefined;
  const marks = [...annotations.flatMap(marksOf), ...(isCollected(routine, surroundings) ? [] : [UNCOLLECTED])];
  const assertions = annotations
    .filter(({ name, args }) => name === 'should_panic' || (name === 'Test' && args[0]?.text === 'expected'))
    .map(({ args }) => ({ ...assertionOf('throws', [], [args.slice(2)], false), matcher: 'annotation' }));
  const isSuite = kind === 'container';
  return { isSuite, name, line, marks, focused: false, tables: tablesOf(routine), assertions, body };
}

const ROOTS: Partial<Record<Language, RegExp>> = {
  js: /^(?:(?:t|tt|tap|Deno|QUnit|test|ctx)\.)?([xf]?)(test|it|specify|describe|context|suite)((?:\.\w*)*)$/,
  ruby: /^(?:RSpec\.)?([xf]?)(it|its|test|specify|example|scenario|should|skip|pending|focus|describe|context|feature|shared_examples(?:_for)?)()$/,
  go: /^(?:(?:t|s|suite)\.(?=Run))?([XFP]?)(Run|It|Describe|Context)()$/,
};
const MODIFIER =
  /^(|skip|todo|only|each|for|concurrent|sequential|serial|failing|fails?|fixme|skipIf|runIf|cb|parallel)$/;

function optionMarks(options: readonly Token[][]): Mark[] {
  return options.flatMap(([key, , ...value]) => {
    const name = key?.text.replace(/[":]/g, '') ?? '';
    if (name === 'if' || name === 'unless') return skipIf(value, name === 'unless');
    if (!/^(skip|todo|pending|fails|expectFailure)$/.test(name)) return [];
    return key?.kind === 'string' && value.length === 0 ? [SKIPPED] : skipIf(value);
  });
}

/** A test that is declared by a call, as `it('…', …)` is. */
export function declaredByCall(chain: Chain, language: Language): Declaration | undefined {
  const { links, tokens } = chain;
  const [first] = tokens;
  // The test function may be chosen by a condition: `(onWindows ? it.skip : it)(…)`.
  const chooses =
    language === 'js' && first?.text === '(' && /\b(it|test|describe) \. skip/.test(textOf(first.items.slice(-9)));
  const [, prefix = '', root, rest = ''] = ROOTS[language]?.exec(chooses ? 'it' : nameOf(chain)) ?? [];
  const modifiers = rest.split('.');
  const { args = [], block } = links.at(-1) ?? {};
  if (!root || !first || !modifiers.every((modifier) => MODIFIER.test(modifier))) return undefined;
  const [title = []] = args;
  const isFunction = (arg: Token[]): boolean => arg.some((next) => /^(=>|function|func)$/.test(next.text));
  const body = block
    ? [block]
    : (args.find(isFunction) ?? args.slice(1).find((arg) => !isBlock(arg[0]) && language !== 'ruby'));
  const isCall = /^(skip|pending|should|test|context)$/.test(root) && language === 'ruby';
  if (!body && (title[0]?.kind !== 'string' || isCall)) return undefined;
  if (modifiers.includes('skip') && !args.some(isFunction) && title[0]?.kind !== 'string') return undefined;
  const options = args
    .slice(1)
    .flatMap((arg) => (isBlock(arg[0]) ? split(arg[0].items) : language === 'ruby' ? [arg] : []));
  const marks = [...optionMarks(options), ...(chooses ? [SOMETIMES] : [])];
  const isSkipped = /^[xXP]$/.test(prefix) || /^(skip|pending)$/.test(root) || /\.(skip|todo|fixme)\b/.test(rest);
  if (isSkipped || !body) marks.push(SKIPPED);
  if (rest.includes('.fail')) marks.push(MAY_FAIL);
  for (const { name, args: given } of links)
    if (/^(skip|run)If$/.test(name)) marks.push(...skipIf(given?.[0] ?? [], name === 'skipIf'));
  const hasFocus = options.some((option) => /^"?:?(only|focus)\b(?!.*false)/.test(textOf(option.slice(0, 3))));
  return {
    isSuite: /^(describe|context|suite|feature|shared)/i.test(root),
    name: isFunction(title) ? '' : flat(title).join('').replace(/^"|"$/g, ''),
    title: isFunction(title) ? [] : title,
    line: first.line,
    marks,
    focused: /^f$/i.test(prefix) || root === 'focus' || modifiers.includes('only') || hasFocus,
    tables: links.filter(({ name }) => name === 'each' || name === 'for').map((link) => link.args?.[0] ?? []),
    assertions: [],
    body: body ?? [],
  };
}

const SKIPS =
  /^((t|ctx|context|this|test|pytest)\.(skip|todo|xfail|fixme|exit)|skip|pending|omit|self\.skipTest|(\w+\.)?SkipTest|(\w+\.)?(t|T|tb)\.Skip(f|Now)?|Skip|(Assumptions\.)?abort)$/;

/** The mark for a call that skips its test. `words` is the test's code, which starts with its parameters. */
export function skipOf(chain: Chain, language: Language, words: readonly string[]): Mark | undefined {
  const name = nameOf(chain);
  const args = chain.links.at(-1)?.args;
  if (!args && language !== 'ruby') return undefined;
  if (/^(Assum\w+\.)?assume[A-Z]\w+$|^pytest\.importorskip$/.test(name)) return SOMETIMES;
  if (language === 'js' && words.slice(0, 3).some((parameter) => name === `${parameter}.skip`)) return SKIPPED;
  return SKIPS.test(name) && (name !== 'abort' || language === 'java') ? SKIPPED : undefined;
}
