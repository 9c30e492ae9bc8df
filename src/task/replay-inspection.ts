import type { Acceptance } from '../change/acceptance.js';
import type { EventOf } from './events.js';
import { acceptancesOn } from './grants.js';
import type { Inspection } from './inspection.js';
import { forgetFailures } from './replay-checks.js';
import { present } from './replay-work.js';
import type { State } from './state.js';
import { isPause, type Stop } from './stop.js';

const acceptanceIn = ({ acceptance, acceptedBy: by, head, base }: Inspection): Acceptance[] =>
  acceptance ? [acceptance] : by ? [{ by, commit: head, base }] : [];

export function applyToInspection(state: State, event: EventOf<'inspecting' | 'inspected' | 'inspection-shown'>): void {
  switch (event.type) {
    case 'inspecting': {
      const { inspection } = event;
      const { stage, stop, tries, inspected } = state;
      const { pull, head, request } = inspection;
      const given = acceptanceIn(inspection);
      // A second `/verify` of the same head asks for another try.
      if (head === inspected?.head && !inspection.acceptance && !request) forgetFailures(state);
      state.acceptances.set(pull, [...acceptancesOn(state, pull), ...given]);
      if (inspection.tester) state.tester = undefined;
      state.unusable.clear();
      state.busy.clear();
      Object.assign(state, {
        stage: 'inspecting',
        inspection,
        stop: undefined,
        tries: [],
        setAside: { stage, stop, tries },
      });
      break;
    }
    case 'inspected': {
      const inspection = present(state.inspection, 'inspection');
      const { evidence, opinion, accepted = acceptanceIn(inspection), reruns } = event;
      const earlier = state.inspected?.pull === inspection.pull ? state.inspected.review : undefined;
      const review = opinion ? { commit: inspection.head, opinion } : earlier;
      Object.assign(state, {
        stage: 'showing-inspection',
        inspected: { ...inspection, evidence, review, accepted, reruns },
      });
      break;
    }
    case 'inspection-shown':
      present(state.inspected, 'evidence').shown = event.comment;
      goBack(state);
  }
}

/** An inspection that cannot be finished is given up, and leaves the task as it found it. */
export function stopInspection(state: State, stop: Stop, id: string): void {
  // When the record could not be written, the comment came first.
  if (stop.kind !== 'unsaved')
    state.notices.push({ id, kind: 'inspection-stop', stop, inspection: present(state.inspection, 'inspection') });
  if (isPause(stop)) state.stop = stop;
  else goBack(state);
}

function goBack(state: State): void {
  Object.assign(state, present(state.setAside, 'inspection'), { setAside: undefined, resumes: 0 });
}
