// What nobody would test. A gap there wastes a reviewer's time, which costs more than one that is missed.
import type { Node } from 'web-tree-sitter';
import { matcher } from '../change/paths.js';
import { choiceOf, isFunction, nameOf, statementsIn, upFrom } from './nodes.js';

/** It is made from other files, and may be what the tests run in their place. */
export const isBuilt = (path: string): boolean =>
  /(^|\/)generated\/|\.(min|bundle|umd)\.[cm]?js$|(?<!(^|\/)(src|lib|internal|pkg|cmd)\b.*)(^|\/)(dist|build|out|bundled?)\//.test(
    path,
  );

const isAside = matcher([
  '**/{example,examples,_examples,sample,samples,demo,demos,bench,benches,benchmark,benchmarks,fuzz,migrations,vendor,third_party}/**',
  'bench{,mark,marks}.*',
  '{doc,docs,website,script,scripts,tool,tools,hack,xtask,ci,playground}/**',
  '**/{.*,*.config.*,*.conf.*,*.d.{ts,mts,cts},*.stories.*,*.bench.*,{gulp,Grunt,nox}file.*,setup.py,build.rs,magefile.go}',
]);

const SAYS_GENERATED = /@generated|\bgenerated\b.*\bdo not (edit|modify)|\bauto-?generated (file|by|from)/i;

/** Whether a file of code is no part of what the project ships, or is not written by hand. */
export const isFileLeftAlone = (path: string, text: string): boolean =>
  isBuilt(path) || (isAside(path) && !/(^|\/)src\/main\//.test(path)) || SAYS_GENERATED.test(text.slice(0, 1_000));

const LOGS =
  /^(await |return |_ = )?((self|this|\w)\.|@)?(_*(console|s?log(ger|ging|rus)?|k?log[fw]?|\w+[lL]ogger|debug\w*|warn(ings?)?|trac(e|ing)|metrics|deprecate\w*|emitWarning)\b|(process\.(stderr|emitWarning)|sys\.stderr|System\.(out|err)|Rails\.logger|\$stderr|STDERR)\b|fmt\.(Print|Fprint\w*\(os\.Stderr)|\w+\.printStackTrace|(e?print(ln)?|info|error|dbg)!|(print|puts)\b)(?! *=)/i;
const CANNOT_HAPPEN =
  /^(debug_)?assert|^(unreachable|unimplemented|todo)!|^(throw|raise|panic)\b.*(unreachable|never|impossible|not ?(yet )?implemented|AssertionError|UnsupportedOperation|internal|\bbug\b)/is;
const THROWS = /^(throw|raise|panic|(return )?(Err|reject|next|callback|cb|done)\()/;
const PASSES_ON = /^(\w+ *:?= *[^;]+; *)?\w*[eE]rr(or)? *(!= *nil)?$/;
const HANDLER = /^(catch_clause|except_clause|rescue|switch_default|default_case)$/;
const ONLY_ELSEWHERE =
  /\b(process\.(platform|versions?)|sys\.(platform|version_info)|os\.name|platform\.\w+(?=\()|runtime\.GO(OS|ARCH)|cfg!|RUBY_(VERSION|PLATFORM|ENGINE)|TYPE_CHECKING|__name__|__FILE__|require\.main|import\.meta\.(main|url)|typeof (window|document|define)|is_?win(dows)?|win32|ImportError|LoadError|ModuleNotFoundError|InterruptedException|KeyboardInterrupt)\b/i;
const DESCRIBES = /^(toString|__(repr|str)__|(Go)?String|Error|fmt|expecting|description|inspect|to_s|main|usage)$/;
const ACCESSOR = /^(return\b)? ?&?(mut )?(?!\d|[tT]rue|[fF]alse)[@\w.]*( = \w+)?;?$/;

const NAMES_RELEASE = /^(export )?(const |let |var )?\w*version\w* *(: *\w+ *)?= *["'(\d]/i;

const isIdle = ({ text }: Node): boolean => [LOGS, CANNOT_HAPPEN, NAMES_RELEASE].some((form) => form.test(text));

/** Whether all that lies in `node` is left alone. `inner` is the part of it that is asked about. */
function excuses(node: Node, inner: Node | undefined): boolean {
  const body = node.childForFieldName('body');
  if (isFunction(node)) {
    const [only, ...others] = body ? statementsIn(body) : [];
    const isMember = node.type.includes('method') || /\bself\./.test(only?.text ?? '');
    return DESCRIBES.test(nameOf(node)) || (isMember && others.length === 0 && ACCESSOR.test(only?.text ?? ''));
  }
  const choice = choiceOf(node);
  if (choice) {
    if (ONLY_ELSEWHERE.test(choice.condition.text)) return true;
    const isInElse =
      inner !== undefined && inner.startIndex >= choice.then.endIndex && inner.startIndex > choice.condition.endIndex;
    return !isInElse && (PASSES_ON.test(choice.condition.text) || statementsIn(choice.then).every(isIdle));
  }
  if (node.type === 'match_arm') return /^Err\(.*=> *(return )?Err\(/.test(node.text);
  if (HANDLER.test(node.type)) {
    const statements = node.lastNamedChild ? statementsIn(node.lastNamedChild) : [];
    const [header = ''] = node.text.split('\n', 1);
    return ONLY_ELSEWHERE.test(header) || statements.every((each) => isIdle(each) || THROWS.test(each.text));
  }
  return /statement$|call|invocation|^(assignment|lexical_declaration)$/.test(node.type) && isIdle(node);
}

/** Logging, passing an error on, what cannot happen, what runs only elsewhere, and what only describes or hands out a value. */
export function isLeftAlone(node: Node): boolean {
  const chain = upFrom(node);
  return chain.some((each, at) => excuses(each, chain[at - 1]));
}

const LACKS =
  /^(!|not )(?!is|has|can)[\w@]+$|^not isinstance\(\w+, [\w., ()]+\)$|^typeof \S+ !==? \S+$|^[\w.@]+(\.(nil\?|empty\?|is_?(empty|none)\(\))| (is|===?) (null|undefined|nil|None|""|''))$/i;
const GIVES_UP = /^(continue|next|break|return( (null|undefined|nil|None))?);?$/;

/** Whether it only gives up, with no result and no error, where a value is missing. Often nothing can reach that. */
export function isPrecaution(node: Node): boolean {
  const holder = upFrom(node).slice(1, 4).find(choiceOf);
  const choice = holder && !holder.type.startsWith('unless') && choiceOf(holder);
  if (!choice || !GIVES_UP.test(node.text) || statementsIn(choice.then)[0]?.id !== node.id) return false;
  return choice.condition.text
    .split(/ (?:\|\||or) /)
    .every((clause) => LACKS.test(clause) && !clause.includes(' and '));
}

const FOR_SPEED = /cach|memo|pool|capacity|reserve|grow|alloc|\bmake\(|buf(fer)?_?size|sleep|delay|jitter|random|hash/i;
/** To forget what was kept does change the result. */
const FORGETS = /\.(clear|delete|invalidate|evict|remove|pop)\w*\(/i;
const MESSAGE =
  /^(throw|raise)_statement$|^(type_annotation|decorator|(inner_)?attribute_item|(marker_)?annotation)$|comment|import/;
const MAKES_ERROR =
  /^(new |raise |errors\.|fmt\.)?[\w.:]*(Error|Errorf|Exception|New|panic|bail|anyhow|expect)!?\(|^raise\b/;

/** Whether a fault in `node` would change only a message, or only how fast the code is. `line` is the text of its line. */
export const takesNoFault = (node: Node, line: string): boolean =>
  (FOR_SPEED.test(line) && !FORGETS.test(line)) ||
  isLeftAlone(node) ||
  upFrom(node).some(
    (each) =>
      MESSAGE.test(each.type) ||
      (/call|invocation|new_|creation/.test(each.type) && MAKES_ERROR.test(each.text)) ||
      (isFunction(each) && FOR_SPEED.test(nameOf(each))),
  );
