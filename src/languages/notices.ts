/**
 * What the notices need to know of a language. A pattern "of words" matches a file's tokens with a space between them,
 * and `;` between statements. There every block has braces, and a string has double quotes and `_` for each space.
 */
export interface NoticeStyle {
  /** The types of the nodes that define a name. */
  definitions: readonly string[];
  /** Matches the header of a definition that is test code inside a source file. */
  testItems?: RegExp;
  /** Matches the path and header, with a line break between them, of a definition that other projects cannot use. */
  hidden: RegExp;
  /** The files that say which of the names in and below their folder other projects can use. */
  entries?: RegExp;
  /** Of words: passes on all the names of the module that it captures. */
  passesOn?: RegExp;
  /** Other projects may import a module that no entry names. */
  offersEveryModule?: true;
  /** Where a name can be used with no import. */
  namesReach?: 'folder' | 'project';

  /** A comment that silences a checker. */
  silencingComment?: RegExp;
  /** Of words. */
  silencingCode?: RegExp;
  stub: RegExp;
  swallows: RegExp;
  asksIfTested: RegExp;

  /** The files that configure its checkers. The rest match the end of a setting's key, in any file and any case. */
  checkerFiles: RegExp;
  /** Looser when it is false, and when it is true. */
  strict?: RegExp;
  lax?: RegExp;
  /** Lists of rules that are on, and of rules or paths that are left out. */
  enabled?: RegExp;
  ignored?: RegExp;
}

/** Joins the alternatives, in which `VALUE` stands for a constant, and `NOTHING` for statements that do no work. */
export function ofWords(...alternatives: RegExp[]): RegExp {
  const source = alternatives
    .map((each) => each.source)
    .join('|')
    .replaceAll(
      'NOTHING',
      String.raw`(?:(?:pass|continue|next|break|\.\.\.|(?:return |\w+ = )?VALUE|return) (?:[;,] )?){0,4}`,
    )
    .replaceAll(
      'VALUE',
      String.raw`(?:-?\d\S*|"\S*"|[tT]rue|[fF]alse|null|nil|None|undefined|NaN|\[ \]|\{ \}|\( (?:\{ \} )?\)|\w+ (?:\.|::) (?:empty\w*|of|new|default) \( \))`,
    );
  return new RegExp(`(?:${source})(?= )`, 'g');
}
