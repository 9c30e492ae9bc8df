import * as z from 'zod';
import { NO_USAGE } from '../task/usage.js';
import { parsedAs } from '../text/parsed.js';
import type { Api } from './access.js';
import type { CallCount } from './prices.js';
import { DIALECTS } from './vendors.js';

const CHARACTERS_PER_TOKEN = 4;
export const LARGEST_REPLY = 32 * 1024 * 1024;

export interface Meter {
  /** Takes whole lines of the reply. */
  add(lines: string): void;
  end(requestBytes: number): void;
  /** The event that said that the call had failed, if one did. */
  failure(): string | undefined;
}

/** Counts one call, streamed or not, and tells `onCount` what it has cost so far. */
export function openMeter(api: Api, onCount: (count: CallCount, isEstimate: boolean) => void): Meter {
  let usage: CallCount = NO_USAGE;
  let failure: string | undefined;
  let final = false;
  let written = 0;
  let unstreamed = '';

  const read = (json: string): void => {
    for (const event of [parsedAs(z.unknown(), json) ?? []].flat()) {
      const report = DIALECTS[api].read(event);
      usage = { ...usage, ...report.usage };
      final ||= report.final ?? false;
      written += report.written ?? 0;
      if (report.failed) failure = json.trim();
      if (report.usage) onCount(usage, false);
    }
  };

  return {
    failure: () => failure,
    add(lines) {
      // A stream is recognised by its lines, because not every server in front of a model sets the content type.
      for (const line of lines.split('\n')) {
        if (line.startsWith('data:')) read(line.slice('data:'.length));
        else if (unstreamed.length < LARGEST_REPLY) unstreamed += line;
      }
    },
    end(requestBytes) {
      read(unstreamed);
      if (final) return;
      // The reply ended before the vendor's token count. It was still paid for, so the budget is charged an estimate.
      const tokens = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
      const input = usage.input + usage.cached > 0 ? usage.input : tokens(requestBytes);
      onCount({ ...usage, input, output: Math.max(usage.output, tokens(written)) }, true);
    },
  };
}
