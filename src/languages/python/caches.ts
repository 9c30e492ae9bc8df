import type { Caches, Home } from '../caches.js';

const RECORD = /^\.local\/lib\/python[^/]+\/site-packages\/[^/]+\.dist-info\/RECORD$/;

/** The programs and other files that packages have put outside site-packages. */
async function besidePackages(home: Home): Promise<string[]> {
  const found: string[] = [];
  for (const record of home.files.filter((file) => RECORD.test(file)))
    for (const [, path = ''] of (await home.read(record)).matchAll(/^(?:\.\.\/){3}([^,]+),/gm))
      found.push(`.local/${path}`);
  return found;
}

export const caches: Caches = {
  askVersion: 'python3 --version',
  usual: ['.cache/pip', '.cache/uv'],
  // The wheels that pip and uv have built are in `wheels` and `sdists-v*`. uv finds an archive only by a link to it.
  downloads: {
    paths: ['.cache/pip/{http,http-v2}/**', '.cache/uv/{archive-v*,simple-v*,wheels-v*/pypi,wheels-v*/index}/**'],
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
