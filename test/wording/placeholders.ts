import type { World } from '../world/world.js';

/** Gives a function that replaces what differs from run to run. A commit keeps its number for the whole conversation. */
export function placeholders(world: World): (text: string) => string {
  const numbered: string[] = [];
  const listed = (...args: string[]) => world.git('rev-list', ...args).split('\n');

  function hash(digits: string): string {
    const isMeant = (commit: string) => commit.startsWith(digits);
    if (!numbered.some(isMeant)) {
      // How many commits a record has depends on when a run saved it, so those get no number.
      if (listed('--glob=refs/ai-al-gaib/tasks').some(isMeant)) return '{record}';
      const commit = listed('--branches').find(isMeant);
      if (!commit) return '{hash}';
      numbered.push(commit);
    }
    return `{${digits.length === 40 ? 'commit' : 'short'}-${String(numbered.findIndex(isMeant) + 1)}}`;
  }

  return (text) =>
    text
      // A plan that runs at once shows the base's result only if that has come first.
      .replace(/\*\*On the base\*\*[^]*?(?=\*\*Plan review\*\*[^]*Running now under)/, '')
      .replaceAll(world.github.url, 'https://github.test')
      .replace(/\b3\d{9}\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g, '{id}')
      .replace(/\b(?:[\da-f]{40}|[\da-f]{12}|[\da-f]{7,8})\b/g, hash)
      // A comment's number is one higher if the base's result came too late for the plan's first version.
      .replace(/(?<=ai-al-gaib:\{hash\}-)\d+/g, '{n}')
      .replace(/\b(?:\d+ min )?\d+(?:\.\d)? s\b/g, '{time}')
      .replace(/(?<=\| )\d{4}-\d\d(-\d\d)?(?= \|)/g, '{date}')
      // A briefing's size depends on the prompts, and on the paths of the machine.
      .replace(/(?<=Briefings: )\d+%/, '{percent}');
}
