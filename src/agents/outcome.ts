import type { Cause } from '../gateway/causes.js';
import type { JobResult } from '../sandbox/job.js';
import { tokensOf } from '../task/usage.js';
import type { Transcript } from './cli.js';
import { classify, type Failure, failureFor, lastLines, vendorMessage, STOPPED, timedOut } from './failure.js';

export interface Ending {
  title: string;
  transcript: Transcript;
  result: Pick<JobResult, 'ended' | 'code' | 'usage' | 'modelError'>;
  stderr: string;
  stopped: boolean;
  timeoutMs: number;
  /** How long the gateway waited for a busy vendor in all, and why it last did. */
  waited?: { cause: Cause; ms: number };
}

/** A run that lost this share of its time to waiting is not to blame for running out of it. */
const LONG_WAIT = 0.1;

function whyNoAnswer({ title, transcript, result, stderr, stopped, timeoutMs, waited }: Ending): Failure {
  const { modelError, ended, code } = result;
  const crash = (detail: string): Failure => ({ outcome: 'crash', detail });
  if (stopped) return STOPPED;
  if (modelError === 'budget') return { outcome: 'budget', detail: 'A limit on tokens or dollars was reached.' };
  if (ended === 'timeout' && !modelError) {
    return waited && waited.ms >= LONG_WAIT * timeoutMs
      ? failureFor(waited.cause, `the agent ran out of time after waiting for ${Math.round(waited.ms / 1000)} s.`)
      : timedOut(timeoutMs);
  }
  if (modelError === 'silence')
    return { outcome: 'outage', detail: 'The model stopped responding in the middle of a call.' };
  if (ended === 'missing') return crash(`${title} could not be started. ${lastLines(stderr)}`.trim());

  // The vendor's own reply says more than the CLI's account of it.
  if (modelError?.cause) {
    const { cause, body, status, until } = modelError;
    return { ...failureFor(cause, body, status), ...(until && { until }) };
  }
  if (transcript.failure) return transcript.failure;
  if (modelError) {
    const { status, body } = modelError;
    return crash(`The vendor refused the request${status ? ` (HTTP ${status})` : ''}: ${vendorMessage(body)}`);
  }
  if (transcript.end === 'success' && !code) {
    return crash(
      transcript.text.trim() ? `${title} ended without calling the model.` : `${title} gave an empty answer.`,
    );
  }
  const reason = transcript.error ?? lastLines(stderr);
  const how = transcript.end === 'error' ? 'failed' : code ? `exited with code ${code}` : 'ended without a result';
  return classify(reason, transcript.status) ?? crash(`${title} ${how}${reason ? `: ${vendorMessage(reason)}` : '.'}`);
}

/** Each CLI has failures that exit 0, or that say "success", or both. So an answer must pass all of these tests. */
export function outcomeOf(ending: Ending): { outcome: 'answered'; text: string } | Failure {
  const { transcript, result } = ending;
  const answered =
    (transcript.end === 'rejected' || (transcript.end === 'success' && !result.code)) &&
    !transcript.failure &&
    transcript.text.trim() !== '' &&
    tokensOf(result.usage) > 0;
  return answered ? { outcome: 'answered', text: transcript.text } : whyNoAnswer(ending);
}
