/** The only flags that are spelt with tag characters. Any other run of tags is hidden text. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map(
  (region) =>
    `\u{1F3F4}${region.replace(/./g, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0)))}\u{E007F}`,
);
const JOINING_SCRIPTS = 'Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt Hebr';
const JOINS = `[${JOINING_SCRIPTS.replace(/(\w+) ?/g, '\\p{scx=$1}')}]`;

/** The places where one invisible character changes how text looks, and so is kept. A second in a row never does. */
const NEEDED = [
  ...FLAGS,
  String.raw`[#*0-9]\uFE0F\u20E3`,
  String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]`,
  String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
  String.raw`(?<=${JOINS})[\u200C\u200D]`,
  String.raw`(?<=\p{Ideographic})[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]`,
  String.raw`(?<=(?=\p{L})\p{sc=Mong})[\u180B-\u180F]`,
];
const UNSEEN = String.raw`(?![\t\n])[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\uFFF9-\uFFFB]`;
const CHARACTERS = new RegExp(`(${NEEDED.join('|')})|${UNSEEN}`, 'gu');

/** Drops control, bidi, tag and zero-width characters, except where an emoji or a script needs them. */
export function visibleCharacters(text: string): string {
  return text.replace(CHARACTERS, '$1');
}
