import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { mutex } from '../async/mutex.js';
import type { Draft } from '../briefing/briefing.js';
import type { BriefingInput } from '../briefing/drafts.js';
import { houseFilesAt } from '../briefing/house-files.js';
import { copyHouseFiles, houseRulesText } from '../briefing/house-rules.js';
import { addressesIn, withPictures } from '../briefing/pictures.js';
import type { Setting } from '../briefing/setting.js';
import { writeBriefing } from '../briefing/write.js';
import type { Config } from '../config/schema.js';
import type { Log } from '../conversation/log.js';
import type { Server } from '../conversation/server.js';
import type { Repository } from '../git/repository.js';
import type { Lessons } from '../lessons/lessons.js';
import type { TaskRecord } from '../record/record.js';
import type { Worked } from '../state/state.js';
import { hasRefusedPictures, type Picture } from '../task/picture.js';
import type { TaskRequest } from '../task/request.js';
import type { Run } from '../task/run.js';
import type { Redactor } from '../text/redact.js';
import { picturesAt } from './pictures.js';

export interface BrieferSurroundings {
  config: Config;
  repository: Repository;
  redactor: Redactor;
  log: Log;
  server?: Server;
  lessons?: Lessons;
  folder: string;
  prompts: string;
}

export interface Briefed {
  text: string;
  /** What a resumed session gets in place of `text`. */
  followUp: string;
  houseRules: string;
  /** The folders that these texts point to. */
  readable: string[];
  pictures: { path: string; type: string }[];
  /** Its size with nothing cut, and every file that it points to put in. */
  whole: number;
}

/** Prepares all that an agent is told. */
export class Briefer {
  /** By the base's commit. */
  private readonly houses = new Map<string, Promise<{ text: string; folder: string }>>();
  private readonly inTurn = mutex();

  constructor(
    private readonly around: BrieferSurroundings,
    private readonly record: TaskRecord<Worked>,
  ) {}

  async brief(
    { request, draft }: { request: TaskRequest; draft: (input: BriefingInput) => Promise<Draft> },
    setting: Setting,
    changes: { agent: string; shrink: number; repairs?: Run['failure'] },
  ): Promise<Briefed> {
    const { config, prompts, redactor, log } = this.around;
    const { record } = this;
    const folder = await mkdtemp(join(this.around.folder, 'read-'));
    const read = record.read.bind(record);
    const input = {
      state: record.state,
      request,
      read,
      prompts,
      folder,
      language: config.language,
      setting,
      lessons: async (files: readonly string[]) => (await this.around.lessons?.about(setting.base, files)) ?? [],
      warn: log.warn,
    };
    const [house, drafted] = await Promise.all([this.houseAt(setting.base), draft(input)]);
    const illustrated = await this.illustrate(drafted, folder, changes.agent);
    const { text, followUp, whole } = await writeBriefing(input, illustrated.draft, changes);
    // A diff is never redacted, and its unchanged lines may hold a secret. The briefing is stored, so it is.
    return {
      text: await redactor.prose(text),
      followUp: await redactor.prose(followUp),
      houseRules: house.text,
      readable: [folder, house.folder],
      pictures: illustrated.pictures,
      whole: whole + house.text.length,
    };
  }

  private async illustrate(
    draft: Draft,
    folder: string,
    agent: string,
  ): Promise<{ draft: Draft } & Pick<Briefed, 'pictures'>> {
    const { record } = this;
    const addresses = addressesIn(draft.request, draft.sections);
    const found = await this.inTurn(() => picturesAt({ record, server: this.around.server }, addresses));
    const pictures: Picture[] = hasRefusedPictures(record.state.runs, agent)
      ? found.map(({ url, problem = 'your model has refused the pictures' }) => ({ url, problem }))
      : found;
    const files = pictures.flatMap(({ file }) => file ?? []);
    const contents = await record.read(files.map(({ path }) => path));
    const copies = Object.fromEntries(files.map(({ path }, at) => [path, contents[at] ?? '']));
    return {
      draft: withPictures({ ...draft, files: { ...draft.files, ...copies } }, pictures, folder),
      pictures: files.map(({ path, type }) => ({ path: join(folder, path), type })),
    };
  }

  private houseAt(base: string): Promise<{ text: string; folder: string }> {
    const { repository, config, redactor } = this.around;
    const gather = async (): Promise<{ text: string; folder: string }> => {
      const [files, folder] = await Promise.all([
        houseFilesAt(repository, base),
        mkdtemp(join(this.around.folder, 'house-')),
      ]);
      await copyHouseFiles(files, folder);
      return { text: await redactor.prose(houseRulesText(files, config.instructions, folder)), folder };
    };
    const house = this.houses.get(base) ?? gather();
    this.houses.set(base, house);
    return house;
  }
}
