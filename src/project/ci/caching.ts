import type { CiStep } from './steps.js';

/** A set-up action that keeps downloads between runs, with only the inputs that say how. */
export type Caching = Pick<CiStep, 'uses' | 'with'>;

/** These two cache unless they are told not to. */
const BY_DEFAULT: [RegExp, Record<string, string>][] = [
  [/^actions\/setup-go@(?!v[123]\b)/, { cache: 'true' }],
  [/^astral-sh\/setup-uv@(?!v[1-4]\b)/, { 'enable-cache': 'auto' }],
];

export function cachingBy({ uses, with: given }: CiStep): Caching[] {
  if (!/^(actions\/setup-(node|python|go|java)|astral-sh\/setup-uv)@/.test(uses)) return [];
  const own = Object.entries(given).filter(([name]) => /^(enable-cache|cache(-dependency-(path|glob))?)$/.test(name));
  const inputs = { ...BY_DEFAULT.find(([action]) => action.test(uses))?.[1], ...Object.fromEntries(own) };
  // For Poetry and Pipenv it keeps environments, and the sandbox makes its own.
  const isOn = !/^(false|poetry|pipenv|)$/.test(inputs.cache ?? inputs['enable-cache'] ?? '');
  // An input may hold a value that only CI's own run knows.
  return isOn && !/[«$]/.test(Object.values(inputs).join()) ? [{ uses, with: inputs }] : [];
}
