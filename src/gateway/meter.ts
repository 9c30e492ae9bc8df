import { NO_USAGE, type Usage } from '../task/usage.js';
import type { Vendor } from './access.js';
import { DIALECTS } from './vendors.js';

const CHARACTERS_PER_TOKEN = 4;
export const LARGEST_REPLY = 32 * 1024 * 1024;

interface Meter {
  /** Takes whole lines of the reply. */
  add(lines: string): void;
  end(requestBytes: number): void;
}

/** Counts one call, streamed or plain, and tells `onCount` what it has cost so far. */
export function openMeter(vendor: Vendor, onCount: (usage: Usage) => void): Meter {
  let usage = NO_USAGE;
  let final = false;
  let written = 0;
  let plain = '';

  const read = (json: string): void => {
    for (const event of eventsIn(json)) {
      const reading = DIALECTS[vendor].read(event);
      usage = { ...usage, ...reading.usage };
      final ||= reading.final ?? false;
      written += reading.written ?? 0;
      onCount(usage);
    }
  };

  return {
    add(lines) {
      // The content type is not asked: not every server in front of a model sets it.
      for (const line of lines.split('\n')) {
        if (line.startsWith('data:')) read(line.slice('data:'.length));
        else if (plain.length < LARGEST_REPLY) plain += line;
      }
    },
    end(requestBytes) {
      read(plain);
      if (final) return;
      // A reply cut before its count was still paid for, and must not be a way around the budget.
      const tokens = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
      const input = usage.input + usage.cached > 0 ? usage.input : tokens(requestBytes);
      onCount({ input, cached: usage.cached, output: Math.max(usage.output, tokens(written)) });
    },
  };
}

function eventsIn(json: string): unknown[] {
  try {
    return [JSON.parse(json) as unknown].flat();
  } catch {
    return [];
  }
}
