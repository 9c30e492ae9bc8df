import { posix } from 'node:path';
import { filesWhere, type Caches, type Home } from '../caches.js';

const RECORD = /^\.local\/lib\/python[^/]+\/site-packages\/[^/]+\.dist-info\/RECORD$/;

/** The programs and other files that packages have put outside site-packages. */
async function besidePackages(home: Home): Promise<string[]> {
  const found: string[] = [];
  for (const record of home.files.filter((file) => RECORD.test(file)))
    for (const [, path = ''] of (await home.read(record)).matchAll(/^(?:\.\.\/){3}([^,]+),/gm))
      found.push(`.local/${path}`);
  return found;
}

/** pip notes what it has built a wheel from. An archive on an index is none of the project's own source. */
async function builtFromIndex(home: Home): Promise<string[]> {
  const isFromIndex = (text: string): boolean => text.includes('"archive_info"') && /"url": *"https:/.test(text);
  const notes = await filesWhere(home, /^\.cache\/pip\/wheels\/.+\/origin\.json$/, isFromIndex);
  const folders = new Set(notes.map((note) => posix.dirname(note)));
  return home.files.filter((file) => folders.has(posix.dirname(file)));
}

export const caches: Caches = {
  askVersion: 'python3 --version',
  usual: ['.cache/pip', '.cache/uv'],
  // The wheels that uv has built are in `sdists-v*`. It finds an archive only by a link to it.
  downloads: {
    paths: ['.cache/pip/{http,http-v2}/**', '.cache/uv/{archive-v*,simple-v*,wheels-v*/pypi,wheels-v*/index}/**'],
    find: builtFromIndex,
  },
  scratch: ['.cache/{pip,uv}/**'],
  installs: {
    inHome: {
      paths: ['.local/{lib/python*,share/uv/python}/**', '.local/{pyvenv.cfg,.gitignore,bin/[aA]ctivate*}'],
      find: besidePackages,
    },
    inTree: ['**/{venv,.venv,__pycache__,*.egg-info}/**'],
  },
};
