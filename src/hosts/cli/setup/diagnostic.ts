/** `text` says what is wrong, then how to fix it. A problem stops work; a note may be just as the user wants it. */
export interface Diagnostic {
  severity: 'problem' | 'note';
  text: string;
}

export const problem = (text: string): Diagnostic => ({ severity: 'problem', text });
export const note = (text: string): Diagnostic => ({ severity: 'note', text });

export const either = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map((item) => `\`${item}\``));
