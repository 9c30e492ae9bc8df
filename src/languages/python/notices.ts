import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: ['function_definition', 'class_definition', 'assignment'],
  hidden: /\n\s*((async )?def |class )?_(?!_)/,
  entries: /(^|\/)(__init__|__main__|main|cli|app)\.py$/,
  passesOn: ofWords(/(\w+) import \*/, /from \. import (\w+)/),
  offersEveryModule: true,
  silencingComment:
    /# *((type|pyright|ty): *ignore(\[.*?\])?|mypy: *(ignore-errors|disable-error-code)|((ruff|flake8): *)?noqa(: *\w+)?|pylint: *(disable\S*|skip-file)|pragma:? *no (cover|branch)|nosec)/i,
  silencingCode: ofWords(/cast \( (?:\w+ \. )?Any/, /@ (?:\w+ \. )?no_type_check/),
  stub: ofWords(
    /raise NotImplementedError/,
    /raise \w+ \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO)\S*/,
  ),
  swallows: ofWords(
    /(?<!return True \} )except (?:(?:\( (?:\w+ , )*)?(?:Base)?Exception (?:(?:, \w+ )*\) )?(?:as \w+ )?)?\{ NOTHING\}/,
    /suppress \( (?:Base)?Exception/,
  ),
  asksIfTested: ofWords(
    /"PYTEST_(?:CURRENT_TEST|VERSION|XDIST_WORKER)"|_called_from_test/,
    /"(?:test_?|pytest|unittest)" in [^;{]{0,60}?(?:stack \(|_getframe|argv)|\w*(?:env|ENV)\w* [=!]= "test(?:ing)?"/,
    /"_?(?:pytest|unittest|test)" (?:not )?in (?:sys \. (?:modules|argv)|os \. environ)/,
    /isinstance \( [\w .]{1,60} , [\w .(]{0,30}Mock/,
    /sys \. (?:modules|argv) [^;{]{0,40}?"_?(?:pytest|unittest)\S*"/,
    /(?:environ (?:\. get \(|\[)|getenv \() (?:"(?:IS_|UNDER_|IN_|UNIT_)?TEST(?:ING|_MODE)?"|[^;{]{0,40}?[=!]= "test(?:ing)?")/,
  ),
  checkerFiles: /\.flake8|\.?pylintrc|\.?mypy\.ini|\.?ruff\.toml|pyrightconfig\.json/,
  strict: /mypy\S*\.(strict\w*|disallow_\w+|check_untyped_defs|warn_\w+)|run\.branch/,
  lax: /mypy\S*\.(ignore_errors|allow_\w+)|exit-zero/,
  enabled: /(ruff|flake8)\S*\.(extend-)?select/,
  ignored:
    /(ruff|flake8|mypy|pyright|pylint).*\.((extend[-_])?(ignore|exclude)|disable(_error_code)?|per-file-ignores\S*)|omit|exclude_(lines|also)/,
};
