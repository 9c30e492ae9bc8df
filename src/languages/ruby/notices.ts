import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: ['method', 'singleton_method', 'class', 'module', 'assignment'],
  hidden: /\n\s*(private def |def (self\.)?_)/,
  namesReach: 'project',
  silencingComment: /# *((rubocop|standard) *: *(disable|todo) \S+|:nocov:|typed: *(ignore|false)|steep:ignore)/,
  silencingCode: ofWords(/T \. unsafe/),
  stub: ofWords(
    /(?:raise|fail) \( (?:NotImplementedError|(?:\w+ , )?"\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO)\S*)/,
  ),
  swallows: ofWords(/(?<!true \} )rescue (?:(?:StandardError|Exception) )?(?:=> \w+ )?(?:\{ NOTHING\}|(?=[;}])\S)/),
  asksIfTested: ofWords(
    /env \. test\?|env [=!]= (?:"test"|:test)|"\w+_ENV" [^;{]{0,30}?[=!]= "test"/,
    /defined\? \( (?::: )?(?:RSpec|Mini[tT]est|Test :: Unit)/,
    /ENV (?:\[|\. \S+ \() "(?:IS_|UNDER_|IN_)?TEST(?:ING|_MODE)?"/,
    /(?:\$0|\$PROGRAM_NAME|caller) [^;{]{0,40}?["/]\S*(?:spec|_test)\S*/,
  ),
  checkerFiles: /\.rubocop\w*\.yml|\.standard\.yml/,
  strict: /rubocop\S*\.Enabled/,
  ignored: /rubocop\S*\.Exclude|standard\.yml\.ignore|add_filter/,
};
