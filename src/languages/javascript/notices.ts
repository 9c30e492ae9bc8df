import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: [
    ...['function_declaration', 'generator_function_declaration', 'class_declaration', 'abstract_class_declaration'],
    ...['method_definition', 'variable_declarator', 'assignment_expression', 'enum_declaration'],
  ],
  hidden: /\n\s*(private |(export )?(async )?(function |const |exports\.)?_)/,
  entries: /(^|\/)(index|main|cli|app|server)\.[cm]?[jt]sx?$/,
  passesOn: ofWords(
    /export \* (?:as \S+ )?from (\S+)|import \* as \S+ from (\S+)/,
    /(?<!\} = )require \( (\S+) \)(?! \.)/,
  ),
  silencingComment:
    /^\W*(@ts-(ignore|nocheck|expect-error)|(eslint|oxlint|tslint)[-:]disable.*|eslint .*: *["']?(off|0)\b|(biome|deno-lint)-ignore.*|(istanbul|[cv]8) ignore(?! (stop|end))|node:coverage (ignore|disable)|\$FlowFixMe)/,
  silencingCode: ofWords(/as any/, /as unknown as/),
  stub: ofWords(
    /(?:throw|reject \() (?:new )?(?:NotImplemented\w*|\w*Error \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|[iI]mplement_me)\S*)/,
  ),
  swallows: ofWords(
    /(?<!return true \} )catch (?:\( [^()]{0,40}\) )?\{ NOTHING\}/,
    /(?<!(?:cancel|close|destroy|unlink|rm) \( [^;()]{0,40}\) \. |true \) \. )catch \( (?:noop|(?:async )?(?:function )?(?:\( [^()]{0,40}\)|\w+) (?:=> )?(?:\{ NOTHING\}|VALUE)) \)/,
  ),
  asksIfTested: ofWords(
    /"?(?:\w*(?:ENV|[eE]nv(?:ironment)?)|MODE)"? (?:\] )?(?:[=!]==?|\??\. (?:startsWith|includes) \() "test\w*"|"test" [=!]==? (?:process|import \. meta) \. env/,
    /"?(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT)"?|env (?:\??\.|\[) "?(?:IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"?/,
    /typeof (?:global\w* \. )?(?:jest|vi|describe|it|expect) [=!]==?|global(?:This)? \. (?:jest|describe|it|expect|__vitest\w+)/,
    /_isMockFunction|isSinonProxy|typeof [\w .?]{1,60} \. mock [=!]==? "object"/,
    /(?:argv|execArgv|npm_lifecycle_event|stack) [^;{]{0,60}?["/](?:--|\\?\.)?(?:test|jest|mocha|vitest)\b\S*/,
  ),
  checkerFiles:
    /[jt]sconfig[\w.-]*\.json|\.eslintrc[\w.]*|eslint\.config\.\w+|\.eslintignore|biome\.jsonc?|\.oxlintrc\.json/,
  strict:
    /compilerOptions\.(strict\w*|alwaysStrict|checkJs|no(Implicit|Unused|Unchecked|Fallthrough)\w+|noEmitOnError)|check-?coverage/,
  lax: /noCheck|ignoreBuildErrors|ignoreDuringBuilds/,
  ignored:
    /(coveragePath)?ignore(s|-?Patterns?)|globalIgnores|(tsconfig\.json|coverage|nyc|c8)\S*\.exclude|collectCoverageFrom!/,
};
