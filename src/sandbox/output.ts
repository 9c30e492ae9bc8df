const LONGEST_LINE = 8 * 1024 * 1024;
const KEPT_START = 64 * 1024;
const KEPT_END = 450 * 1024;

interface TextSink<Result> {
  add(text: string): void;
  end(): Result;
}

// Both sinks reuse one buffer. Keeping strings would use far more memory, because V8 is slow to free long-lived ones.

export function splitLines(onLine: (line: string) => void): TextSink<void> {
  let partialLine: Buffer | undefined;
  let used = 0;
  const emit = (rest: string): void => {
    const line = partialLine && used ? partialLine.toString('utf8', 0, used + partialLine.write(rest, used)) : rest;
    used = 0;
    onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
  };
  return {
    add(text) {
      let from = 0;
      for (let to = text.indexOf('\n'); to >= 0; to = text.indexOf('\n', from)) {
        emit(text.slice(from, to));
        from = to + 1;
      }
      if (from < text.length) used += (partialLine ??= Buffer.allocUnsafe(LONGEST_LINE)).write(text.slice(from), used);
    },
    end() {
      if (used) emit('');
    },
  };
}

/** The first `startBytes` and the last `endBytes`. `end` may be called more than once. */
export function keepEnds(startBytes = KEPT_START, endBytes = KEPT_END): TextSink<string> {
  const kept = Buffer.allocUnsafe(startBytes + 3 * endBytes);
  // A UTF-16 unit takes at most three bytes in UTF-8, so a piece of this length always fits in `endBytes`.
  const piece = Math.floor(endBytes / 3);
  let used = 0;
  let total = 0;
  return {
    add(text) {
      total += Buffer.byteLength(text);
      for (let from = 0; from < text.length; from += piece) {
        if (used > startBytes + 2 * endBytes) used = startBytes + kept.copy(kept, startBytes, used - endBytes, used);
        used += kept.write(text.slice(from, from + piece), used);
      }
    },
    end() {
      if (total <= startBytes + endBytes) return kept.toString('utf8', 0, used);
      // We cut between lines, or else between words, because redaction would not recognise half of a secret.
      const start = kept.toString('utf8', 0, startBytes);
      const end = kept.toString('utf8', used - endBytes, used);
      const head = start.slice(0, lastBreak(start));
      const tail = end.slice(firstBreak(end) + 1);
      return `${head}\n[${total - Buffer.byteLength(head + tail)} bytes left out]\n${tail}`;
    },
  };
}

const BREAK_WITHIN = 4096;

function lastBreak(text: string): number {
  return [text.lastIndexOf('\n'), text.lastIndexOf(' ')].find((at) => at >= text.length - BREAK_WITHIN) ?? text.length;
}

function firstBreak(text: string): number {
  return [text.indexOf('\n'), text.indexOf(' ')].find((at) => at >= 0 && at < BREAK_WITHIN) ?? -1;
}
