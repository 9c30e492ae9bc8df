// Earlier releases stored less. What they left out is filled in here, in memory, so that no other code knows of them.
import * as z from 'zod';
import type { Proof } from '../change/proof.js';
import { CrossRuns, isGreen } from '../change/results.js';

const Stored = z.looseObject({
  type: z.string(),
  at: z.string(),
  output: z.string().optional(),
  run: z.looseObject({ briefing: z.looseObject({ path: z.string() }) }).optional(),
  evidence: z
    .looseObject({ crossRuns: CrossRuns, findings: z.array(z.unknown()), changedTests: z.array(z.string()).optional() })
    .optional(),
  inspection: z.looseObject({ base: z.string(), head: z.string(), acceptedBy: z.string().optional() }).optional(),
  counsel: z.looseObject({}).optional(),
});

function proofFrom(crossRuns: CrossRuns): Proof {
  if (crossRuns.kind === 'ran') return { reason: isGreen(crossRuns.newTestsOnOldCode) ? 'pass-on-both' : 'unnamed' };
  if (crossRuns.kind === 'off') return { reason: 'not-run' };
  return { reason: crossRuns.kind === 'not-separable' ? 'inseparable' : crossRuns.kind };
}

/** A stored event as this release would have written it. What is no event is left as it is, for the schema to refuse. */
export function upgrade(stored: unknown): unknown {
  const event = Stored.safeParse(stored).data;
  if (!event) return stored;
  const { type, at, output, run, evidence, inspection, counsel } = event;
  if (type === 'approved') event.exact ??= false;
  if (type === 'requested' && counsel) counsel.holdsFork ??= true;
  const ask = { prompt: '', facts: output };
  if (type === 'chore-ran')
    event.found ??=
      output === undefined ? [] : [{ id: at, title: 'A chore has found something', body: '', data: output, ask }];
  if (run) run.number ??= Number(/\d+/.exec(run.briefing.path)?.[0] ?? 0);
  if (inspection?.acceptedBy)
    inspection.acceptance ??= { by: inspection.acceptedBy, commit: inspection.head, base: inspection.base };
  if (evidence) {
    evidence.proof ??= proofFrom(evidence.crossRuns);
    for (const file of evidence.changedTests ?? [])
      evidence.findings.push({
        severity: 'weakened',
        file,
        reason: 'It was changed to match the new code.',
        permitted: false,
      });
  }
  return event;
}
