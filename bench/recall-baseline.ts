// Plain BM25 over path and contents. It shares no code with the ranker that it is compared with.
import type { Repository } from '../src/git/repository.js';

interface Document {
  counts: Map<string, number>;
  length: number;
}

const [K1, B] = [1.2, 0.75];

/** Each identifier's parts, and the whole identifier when it has several. */
function words(text: string): string[] {
  return (text.match(/[\p{L}\p{N}_]+/gu) ?? []).flatMap((identifier) => {
    const parts = identifier.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+/gu) ?? [];
    return (parts.length > 1 ? [...parts, identifier] : parts).map((word) => word.toLowerCase());
  });
}

export function plainBm25(repository: Repository) {
  const known = new Map<string, Document>();
  return async (files: { path: string; blob: string }[], request: string, most: number): Promise<string[]> => {
    const fresh = files.filter(({ path, blob }) => !known.has(blob + path));
    const blobs = await repository.blobs(fresh.map(({ blob }) => blob));
    fresh.forEach(({ path, blob }, at) => {
      const all = blobs[at]?.includes(0) ? [] : words(`${path} ${String(blobs[at])}`);
      const counts = new Map<string, number>();
      for (const word of all) counts.set(word, (counts.get(word) ?? 0) + 1);
      known.set(blob + path, { counts, length: all.length });
    });
    const ranked = files
      .map(({ path, blob }) => ({ path, score: 0, ...known.get(blob + path)! }))
      .filter(({ length }) => length > 0);
    const usual = ranked.reduce((sum, { length }) => sum + length, 0) / ranked.length;
    for (const word of new Set(words(request))) {
      const holders = ranked.filter(({ counts }) => counts.has(word));
      const rarity = Math.log(1 + (ranked.length - holders.length + 0.5) / (holders.length + 0.5));
      for (const file of holders) {
        const count = file.counts.get(word)!;
        file.score += (rarity * count) / (count + K1 * (1 - B + (B * file.length) / usual));
      }
    }
    return ranked
      .sort((a, b) => b.score - a.score)
      .slice(0, most)
      .map(({ path }) => path);
  };
}
