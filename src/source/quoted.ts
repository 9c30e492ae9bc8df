/** Quotes text from the repository for a finding, on one line of at most 80 characters. It cuts no long word, which may be a secret. */
export function quoted(text: string): string {
  const line = text.slice(0, 400).replace(/\s+/g, ' ').trim();
  return `"${line.length > 80 ? `${line.slice(0, 79).replace(/[\w+/=:-]{12,}$/, '')}…` : line}"`;
}
