import { ofWords, type NoticeStyle } from '../notices.js';

export const notices: NoticeStyle = {
  definitions: ['function_item', 'struct_item', 'enum_item', 'const_item', 'trait_item', 'impl_item', 'mod_item'],
  testItems: /#\[(cfg\((all\()?test\b[^]*\b(mod|fn|impl|struct)\b|(\w+::)?test\b)/,
  hidden: /\n\s*(pub\(\w+\) )?(async |const )?(fn|struct|enum) |(^|\/)main\.rs\n/,
  silencingComment: /(LCOV|GRCOV)_EXCL_(LINE|START)/,
  silencingCode: ofWords(/# (?:! )?\[ (?:(?:allow|expect) \( [^()]*\)|coverage \( off \)|cfg \( not \( tarpaulin\w*)/),
  stub: ofWords(/(?:todo|unimplemented) !/, /panic ! \( "\S*(?:[nN]ot_(?:yet_)?[iI]mplemented|TODO|\btodo)\S*/),
  swallows: ofWords(
    /let _ = (?:\w+ :: )*catch_unwind|catch_unwind \( [^;]{0,300}?\) \. (?:ok|unwrap_or\w*)/,
    /Err \( _\w* \) => (?:\{ \}|\( \)|(?:return )?Ok \( VALUE \))/,
  ),
  asksIfTested: ofWords(
    /cfg ! \( (?:(?:not|any|all) \( )?test|# \[ cfg \( not \( test \) \) \](?! (?:use|extern) )/,
    /# \[ cfg \( test \) \] (?:\{|if|return|let)/,
  ),
  checkerFiles: /\.?clippy\.toml/,
};
