import { code } from '../text/escape.js';

const REFUSED_LOGIN = new RegExp(
  [
    // npm, pnpm and Yarn 2 or later
    /\b(E40[13]|ENEEDAUTH|ERR_PNPM_FETCH_40[13]|YN0041)\b/,
    // Yarn 1, Go, Poetry, uv and most others quote the reply.
    /\b(401\W{1,3}(Unauthori[sz]ed|Error)|403\W{1,3}Forbidden|Unauthori[sz]ed\W{1,3}401|Forbidden\W{1,3}403)\b/,
    // pip, Bun, Maven, Gradle, Cargo, curl and git
    /\b(HTTP( error)?|status( code)?|response code|returned error|got)\W{1,3}40[13]\b|\b40[13] Client Error|GET \S+ - 40[13]\b/,
    // Bundler
    /Authentication is required for|Bad username or password for/,
    // A settings file names a variable that set-up does not have.
    /Failed to replace env in config|Environment variable not found/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

/**
 * Advice for a failed set-up whose output shows that a registry wants a login. The gateway answers 403 too, so a 403
 * says nothing when it has refused a host. `passed` is `sandbox.setup.env`.
 */
export function registryLoginHint(
  { output, refusedHosts }: { output: string; refusedHosts: readonly string[] },
  passed: readonly string[] = [],
): string | undefined {
  const lines = output.split('\n').filter((line) => refusedHosts.length === 0 || !line.includes('403'));
  if (!lines.some((line) => REFUSED_LOGIN.test(line))) return undefined;
  if (passed.length > 0) {
    return `A registry refused set-up's login. Check that the workflow sets each variable of ${code('sandbox.setup.env')} (${passed.map((name) => code(name)).join(', ')}), and that its token may read these packages.`;
  }
  return `A registry wants a login. Put its token in a variable of the workflow, and name that in the config, as in ${code('sandbox: { setup: { env: [NPM_TOKEN] } }')}. Only set-up sees the variables of ${code('sandbox.setup.env')}.`;
}
