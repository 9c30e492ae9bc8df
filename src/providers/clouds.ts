import type { Provider } from '../config/agents.js';
import { bedrock } from './aws.js';
import { azure } from './azure.js';
import { vertex } from './google.js';
import type { LoginPlace, Reached } from './login.js';

interface Cloud {
  /** The action that logs a workflow in. */
  action: string;
  /** The variables which that action sets, and which are needed without it too. */
  needs: readonly string[];
  /** With these variables, the gateway logs in by itself. */
  identity?: readonly [string, ...string[]];
  /** The variables that hold a secret, or the path of one. */
  secrets: readonly string[];
  reach(vendor: string, baseUrl: string | undefined, place: LoginPlace): Reached;
}

const AZURE = { action: 'azure/login', needs: [], identity: ['AZURE_CLIENT_ID', 'AZURE_TENANT_ID'] } as const;

export const CLOUDS: Record<Provider, Cloud> = {
  bedrock: {
    action: 'aws-actions/configure-aws-credentials',
    needs: ['AWS_REGION'],
    identity: ['AWS_ROLE_ARN'],
    secrets: ['AWS_BEARER_TOKEN_BEDROCK', 'AWS_SECRET_ACCESS_KEY', 'AWS_SESSION_TOKEN'],
    reach: (_, baseUrl, place) => bedrock(baseUrl, place),
  },
  vertex: {
    action: 'google-github-actions/auth',
    needs: ['GOOGLE_CLOUD_PROJECT'],
    secrets: ['GOOGLE_APPLICATION_CREDENTIALS'],
    reach: (vendor, baseUrl, place) => vertex(vendor === 'google' ? vendor : 'anthropic', baseUrl, place),
  },
  foundry: {
    ...AZURE,
    secrets: ['ANTHROPIC_FOUNDRY_API_KEY'],
    reach: (_, baseUrl = '', place) => azure('anthropic', baseUrl, place),
  },
  azure: {
    ...AZURE,
    secrets: ['AZURE_OPENAI_API_KEY'],
    reach: (_, baseUrl = '', place) => azure('openai', baseUrl, place),
  },
};
