import type { Usage } from '../task/usage.js';

/** Dollars per million tokens. Cache reads and writes cost as much as input unless they are given. */
export interface Prices {
  input: number;
  cached?: number;
  cacheWrite?: number;
  output: number;
}

/** What one call has used. `input` leaves out the `cached` tokens, and includes those written to the cache. */
export interface CallCount {
  input: number;
  cached: number;
  output: number;
  cacheWrites?: number;
  /** Those of the `cacheWrites` that are kept for an hour, which costs more. */
  hourWrites?: number;
  model?: string;
  serviceTier?: string;
  isUsOnly?: boolean;
  isFast?: boolean;
  /** What the reply says that the call has cost. */
  dollars?: number;
}

/** `asked` is the model that the request named. It counts where the reply names none that can be priced. */
export type Pricer = (count: CallCount, asked?: string) => Usage;

const VENDORS = ['anthropic', 'openai', 'google'];

export async function openPricer(prices: Prices | undefined): Promise<Pricer> {
  if (prices) return (count) => ({ ...tokensIn(count), dollars: atOwnPrices(count, prices) });
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const ids = VENDORS.flatMap((providerId) => findProvider({ providerId })?.models ?? []).map(({ id }) => id);
  const listed = (count: CallCount, model: string): number | undefined => {
    const { input, cached, output, cacheWrites = 0, hourWrites = 0, serviceTier } = count;
    const usage = {
      input_tokens: input + cached,
      cache_read_tokens: cached,
      cache_write_tokens: Math.min(cacheWrites, input),
      cache_write_1h_tokens: Math.min(hourWrites, cacheWrites, input),
      output_tokens: output,
    };
    const price = calcPrice(usage, model, { priceContext: serviceTier ? { service_tier: serviceTier } : {} });
    return price ? price.total_price * surchargeOn(count, model) : undefined;
  };

  return (count, asked) => {
    const names = [count.model, asked].flatMap((name) => (name ? plainName(name) : []));
    const first = (models: readonly string[]): number | undefined =>
      models.reduce<number | undefined>((found, model) => found ?? listed(count, model), undefined);
    const exact = count.dollars ?? first(names);
    if (exact !== undefined) return { ...tokensIn(count), dollars: exact, ...(count.isFast && { about: true }) };
    const dearest = (models: readonly string[]): number | undefined =>
      models.flatMap((model) => listed(count, model) ?? []).sort((a, b) => b - a)[0];
    const dollars =
      first(names.flatMap((name) => familyOf(name, ids))) ?? dearest(names.flatMap((name) => newestOf(name, ids)));
    return { ...tokensIn(count), ...(dollars !== undefined && { dollars, about: true }) };
  };
}

/** The factor for two of Anthropic's options that the table lacks. That of fast mode differs by model, so it is an estimate. */
function surchargeOn({ isUsOnly, isFast }: CallCount, model: string): number {
  const fast = versionOf(model) < versionOf('4.8') ? 6 : 2;
  return (isUsOnly ? 1.1 : 1) * (isFast ? fast : 1);
}

const tokensIn = ({ input, cached, output }: CallCount): Usage => ({ input, cached, output });

function atOwnPrices({ input, cached, output, cacheWrites = 0 }: CallCount, prices: Prices): number {
  const reading = (input - cacheWrites) * prices.input + cached * (prices.cached ?? prices.input);
  return (reading + cacheWrites * (prices.cacheWrite ?? prices.input) + output * prices.output) / 1e6;
}

/** Without what a router or a cloud adds, as in `anthropic/claude-…` and `us.anthropic.claude-…-v1:0`. */
const plainName = (model: string): string =>
  model
    .slice(-200)
    .toLowerCase()
    .replace(/^.*(\/|anthropic\.)/, '')
    .replace(/(-v\d+:\d+|[@[].*)$/, '');

const wordsOf = (model: string): string[] => model.split(/[-.:]/).filter((part) => !/\d|^(latest|preview)$/.test(part));

function versionOf(model: string): number {
  const [major = 0, minor = 0] = model
    .replace(/-\d{4}.*/, '')
    .split(/[-.]/)
    .flatMap((part) => (/^\d{1,2}$/.test(part) ? Number(part) : []));
  return major + minor / 100;
}

/** The listed models that share more than the vendor's word, the nearest and then the newest first. */
function familyOf(model: string, ids: readonly string[]): string[] {
  const words = wordsOf(model);
  const nearness = (id: string): number => {
    const theirs = wordsOf(id);
    const differs = words.findIndex((word, at) => word !== theirs[at]);
    return differs >= 0 ? differs : words.length + Number(words.length > 1 && theirs.length === words.length);
  };
  return ids
    .map((id) => ({ id, near: nearness(id) }))
    .filter(({ near }) => near > 1)
    .sort((a, b) => b.near - a.near || versionOf(b.id) - versionOf(a.id))
    .map(({ id }) => id);
}

/** The listed models of the highest major version that begin with the same word. Older ones can cost many times more. */
function newestOf(model: string, ids: readonly string[]): string[] {
  const [vendor] = wordsOf(model);
  const theirs = ids.filter((id) => vendor && wordsOf(id)[0] === vendor);
  const major = Math.floor(Math.max(...theirs.map(versionOf)));
  return theirs.filter((id) => versionOf(id) >= major);
}
