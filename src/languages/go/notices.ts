import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: ['function_declaration', 'method_declaration', 'type_spec', 'const_spec', 'var_spec'],
  hidden: /\n(func (\([^)]*\) )?|type |var |const |\t)[a-z_]|(^|\/)(internal\/|cmd\/|main\.go\n)/,
  namesReach: 'folder',
  silencingComment: /^\W*(nolint(:[\w,]+)?|lint:(file-)?ignore \w+|nosec|revive:disable|coverage[-:]ignore)/,
  stub: ofWords(
    /(?:panic|New|Errorf) \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|implement_me)\S*/,
  ),
  swallows: ofWords(
    /(?<=[{;] )(?:_ = )?recover \( \)(?= [;}])/,
    /if (?:\w+ := recover \( \) ; \w+|recover \( \)) != nil \{ NOTHING\}/,
    /if err != nil \{ return (?:VALUE , )+nil \}/,
  ),
  asksIfTested: ofWords(
    /testing \. Testing \( \)|Lookup \( "test\.\w+"|Args [^;{]{0,30}?"(?:\.test|-test\.\w*)"/,
    /(?:Getenv|LookupEnv) \( (?:"(?:GO_|IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"|\S+ \) [=!]= "test(?:ing)?")/,
  ),
  checkerFiles: /\.golangci\.\w+|staticcheck\.conf|\.testcoverage\.ya?ml/,
  enabled: /linters\.enable/,
  ignored:
    /linters\.disable|(skip|exclude)-(dirs|files)|(exclusions|exclude)\.paths|(exclude-|exclusions\.)rules\.path/,
};
