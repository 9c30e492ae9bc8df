const PHRASES = [
  '(many )?thanks?( you)?( (so|very) much| a lot)?|thx|ty|cheers|please|pls',
  'lgtm|sgtm|approved?|agreed|ok(ay)?|yes|yep|yeah|sure|\\+1',
  "((this|that|it|(the )?plan|all) )?(looks?|sounds?|seems?|is)|(it|that)'s",
  '(all |very |really )?(good|great|fine|nice|perfect|excellent|awesome|cool)( (to me|to go|work|job|plan))?',
  "go( ahead| for it| on)?|let'?s (go|do (it|this))|do it|ship it|proceed|carry on|well done|and",
];
const COURTESY = new RegExp(`(?<![a-z])(${PHRASES.join('|')})(?![a-z])`, 'g');

/** The line that a mail program puts above its quote. People also answer below the quote. */
const QUOTE_HEADING = /^On\b.{0,200}(\n.{0,200})?wrote: *$(?=\s*>)/m;
/** A signature, or the start of a message that is repeated without quote marks. */
const MAIL_TAIL =
  /^(-- $|-{2,} ?Original Message ?-{2,}$|_{10,}\nFrom: |Sent from my \w+( \w+)?$|Get Outlook for \w+)/m;
const OBJECTION = /[?\uFF1F👎❌🛑⛔🚫]|:-1:|:x:|:thumbsdown:/u;

/** Without what a mail program adds, apart from the lines that it marks as quoted. */
export const withoutMail = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(QUOTE_HEADING, '').split(MAIL_TAIL, 1)[0] ?? '';

/** Whether text after a command may be an instruction. In doubt it says yes: asking costs less than ignoring one. */
export function asksForChange(text: string): boolean {
  const written = withoutMail(text);
  const lines = written.split('\n').filter((line) => !line.trimStart().startsWith('>'));
  const own = lines
    .join(' ')
    .toLowerCase()
    .replace(/\u2019/g, "'")
    .replace(/\s+/g, ' ');
  return OBJECTION.test(own) || /[\p{L}\p{N}]/u.test(own.replace(/:[\w+-]{1,40}:/g, ' ').replace(COURTESY, ''));
}
