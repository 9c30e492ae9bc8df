/** At most `max` UTF-16 units, never cut inside an emoji or an accented letter. */
export function clip(text: string, max: number): string {
  return cut(text, max, max >= 80 ? '… (truncated)' : '…');
}

export function cut(text: string, max: number, note: string): string {
  if (text.length <= max) return text;
  const room = Math.floor(max) - note.length;
  if (room < 0) return '';
  // The segmenter is made only here, because the first one takes 13 ms and most runs cut nothing.
  const end = new Intl.Segmenter().segment(text.slice(0, room + 2)).containing(room)?.index;
  return text.slice(0, end) + note;
}

/** Escaping lengthens text and cutting can undo an escape, so this seeks the longest cut that fits once escaped. */
export function fit(text: string, max: number, escape: (text: string) => string, shorten = clip): string {
  const whole = escape(shorten(text, max));
  if (whole.length <= max) return whole;
  let best = '';
  let [low, high] = [0, Math.min(text.length, Math.floor(max))];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    const escaped = escape(shorten(text, middle));
    if (escaped.length <= max) [best, low] = [escaped, middle];
    else high = middle;
  }
  return best;
}
