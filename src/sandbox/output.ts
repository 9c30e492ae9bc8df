const LONGEST_LINE = 8 * 1024 * 1024;
const KEPT_START = 64 * 1024;
const KEPT_END = 448 * 1024;

interface TextSink<Result> {
  add(text: string): void;
  end(): Result;
}

export function splitLines(onLine: (line: string) => void): TextSink<void> {
  let line = '';
  const grow = (text: string): void => {
    if (line.length < LONGEST_LINE) line += text.slice(0, LONGEST_LINE - line.length);
  };
  const emit = (): void => {
    const whole = line;
    line = '';
    onLine(whole.endsWith('\r') ? whole.slice(0, -1) : whole);
  };
  return {
    add(text) {
      let from = 0;
      for (let to = text.indexOf('\n'); to >= 0; to = text.indexOf('\n', from)) {
        grow(text.slice(from, to));
        emit();
        from = to + 1;
      }
      grow(text.slice(from));
    },
    end() {
      if (line) emit();
    },
  };
}

export function keepEnds(): TextSink<string> {
  let start = '';
  let end = '';
  let length = 0;
  return {
    add(text) {
      length += text.length;
      const room = KEPT_START - start.length;
      start += text.slice(0, room);
      end += text.slice(room);
      if (end.length > 2 * KEPT_END) end = end.slice(-KEPT_END);
    },
    end() {
      if (length <= KEPT_START + KEPT_END) return start + end;
      // Cutting between lines, or else words, leaves no half of a secret that redaction would not recognise.
      const head = start.slice(0, lastBreak(start));
      const last = end.slice(-KEPT_END);
      const tail = last.slice(firstBreak(last) + 1);
      return `${head}\n[${length - head.length - tail.length} characters left out]\n${tail}`;
    },
  };
}

const NEAR = 4096;

function lastBreak(text: string): number {
  return [text.lastIndexOf('\n'), text.lastIndexOf(' ')].find((at) => at >= text.length - NEAR) ?? text.length;
}

function firstBreak(text: string): number {
  return [text.indexOf('\n'), text.indexOf(' ')].find((at) => at >= 0 && at < NEAR) ?? -1;
}
