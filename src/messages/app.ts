import { WORKFLOW_PATH } from '../config/parse.js';
import { inline } from '../text/escape.js';

const FILE = `\`${WORKFLOW_PATH}\``;
const TEMPLATE = "AI Al-Gaib's `templates/workflow-dispatch.yml`";

export interface Refused {
  why: 'missing' | 'disabled' | 'no-input' | 'forbidden' | 'other';
  /** GitHub's own words. */
  detail: string;
}

function remedy({ why, detail }: Refused, url: string): string {
  switch (why) {
    case 'missing':
      return `this repository has no AI Al-Gaib workflow. Save ${TEMPLATE} as ${FILE} on the default branch, and add a model key, such as \`ANTHROPIC_API_KEY\`, to the [Actions secrets](${url}/settings/secrets/actions).`;
    case 'disabled':
      return `the workflow ${FILE} is disabled. Enable it in the [Actions tab](${url}/actions).`;
    case 'no-input':
      return `the workflow ${FILE} needs a \`workflow_dispatch\` trigger with the input \`task\`. Copy that from ${TEMPLATE} to the default branch.`;
    case 'forbidden':
      return "the App may not start workflows here. In the App's settings, give it write access to Actions, and accept that for this installation.";
    case 'other':
      return `GitHub refused to run ${FILE}: ${inline(detail, 500)}. Compare the workflow with ${TEMPLATE}.`;
  }
}

export const notStarted = (refused: Refused, url: string, by: 'comment' | 'label'): string =>
  `No run was started: ${remedy(refused, url)}\n\nThen ${by === 'label' ? 'take the label off and put it on' : 'give the command'} again.`;
