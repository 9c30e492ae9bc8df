import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: [
    ...['class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'],
    ...['method_declaration', 'constructor_declaration', 'variable_declarator'],
  ],
  hidden: /^(?![^]*\b(public|protected|default)\s)/,
  namesReach: 'folder',
  silencingComment: /^\W*(NOSONAR|NOPMD|CHECKSTYLE[:. ]*OFF)/i,
  silencingCode: ofWords(/@ Suppress(?:FB)?Warnings \( [^()]*\)/, /@ \w*Generated\w*/),
  stub: ofWords(
    /throw new (?:NotImplemented\w*|UnsupportedOperationException \( \))/,
    /throw new \w+ \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|[uU]nimplemented|TODO|\btodo|[nN]ot_\w*yet)\S*/,
  ),
  swallows: ofWords(
    /(?<!return true \} )catch \( (?:final )?(?:\w+ \| )*(?:Exception|Throwable|RuntimeException) (?:\| \w+ )*\w+ \) \{ NOTHING\}/,
  ),
  asksIfTested: ofWords(
    /(?:forName|contains|startsWith) \( "(?:org\.)?(?:junit|testng)\S*/,
    /(?:getProperty|getBoolean|getenv) \( "(?:surefire\S*|org\.gradle\.test\S*|(?:\w+[._])?(?:test|TEST)(?:ing|ING|[._]?[mM]ode|_MODE)?)"/,
  ),
  checkerFiles: /(?!)/,
  strict: /failOn(Warnings?|Violation|Error)|failsOnError|haltOnFailure/,
  lax: /(jacoco|checkstyle|spotbugs|pmd)\S*\.(skip|ignoreFailures)/,
  ignored: /(jacoco|checkstyle|spotbugs|pmd)\S*\.excludes?/,
};
