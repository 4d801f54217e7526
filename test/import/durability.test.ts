import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/main/methods/math/random.ts';
import { listCities, refreshCities } from '../../src/main/workspace/cities.ts';
import { changeWorkspace, openWorkspace } from '../../src/main/workspace/workspace.ts';
import { addCorpus } from '../../src/main/workspace/write-photos.ts';
import { cicerone, ciceroneJson, cliEntry, newWorkspaceFile, openEngine } from '../support/engine.ts';
import { projectRoot } from '../support/scratch.ts';
import { csv, fileOf, HEADER, imported, photoRows, storedPhotos } from './support.ts';

const photosFile = (count, options?) => fileOf('photos.csv', csv([HEADER, ...photoRows(count, options)]));
const start = (...words) =>
  spawn(process.execPath, [cliEntry, ...words, '--threads', words[0] === 'import' ? '2' : '1'], {
    stdio: 'ignore',
  });
const isPosix = process.platform !== 'win32';

function inspect(file, read) {
  const workspace = openWorkspace(file);
  try {
    return read(workspace);
  } finally {
    workspace.close();
  }
}

test('killed 100 times in imports and sweeps, a workspace is sound and holds each import whole or not at all', async () => {
  const [BASE, ROWS] = [1200, 2500];
  const { file: original } = await imported(photosFile(BASE));
  const sweep = (seed) => [
    'sweep',
    '--vary',
    'nz=3,4,5',
    '--methods',
    'atcf',
    '--set',
    'ns=5',
    '--set',
    'iterations=20',
    '--set',
    `seed=${seed}`,
  ];
  const logSize = (file) => statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? -1;
  const survived = { whole: 0, absent: 0 };

  function check(workspace) {
    expect(workspace.pragma('integrity_check', { simple: true })).toBe('ok');
    const counts = workspace
      .prepare('SELECT count(*) FROM photos GROUP BY import ORDER BY import')
      .pluck()
      .all();
    expect(counts).toEqual(
      workspace
        .prepare('SELECT id FROM imports')
        .all()
        .map((_, at) => (at === 0 ? BASE : ROWS)),
    );
    const cities = listCities(workspace);
    workspace.exec('BEGIN');
    refreshCities(
      workspace,
      cities.map(({ id }) => id),
    );
    expect(listCities(workspace)).toEqual(cities);
    workspace.exec('ROLLBACK');
    return counts.length;
  }

  async function lane(name, wordsFor) {
    const random = new Random(1, name);
    const file = newWorkspaceFile();
    let [imports, usualMs, rounds] = [1, 0, 0];
    copyFileSync(original, file);
    for (let kills = 0; kills < 50;) {
      const child = start(...wordsFor(++rounds), '--workspace', file);
      const ended = once(child, 'exit');
      const until = async (condition) => {
        while (child.exitCode === null && !condition()) await sleep(1);
      };
      // The clock starts when the workspace is open. Half the kills wait for the first write, to land in a commit.
      await until(() => logSize(file) >= 0);
      const began = performance.now();
      if (rounds > 1) {
        const inCommit = random.next() < 0.5;
        if (inCommit) await until(() => logSize(file) > 0);
        await sleep(random.next() * (inCommit ? 6 : usualMs));
        child.kill('SIGKILL');
      }
      const [code, signal] = await ended;
      if (signal) kills++;
      else [usualMs] = [performance.now() - began, expect(code).toBe(0)];
      const now = inspect(file, check);
      if (signal && name === 'imports') survived[now > imports ? 'whole' : 'absent']++;
      imports = now;
    }
    return { file, rounds };
  }

  const [, swept] = await Promise.all([
    lane('imports', (round) => ['import', photosFile(ROWS, { seed: round + 1 })]),
    lane('sweeps', sweep),
  ]);
  expect(survived.whole).toBeGreaterThan(0);
  expect(survived.absent).toBeGreaterThan(0);
  // What the killed sweeps left in the cache is right.
  const [after, clean] = [swept.file, original].map(
    (file) => ciceroneJson(...sweep(swept.rounds), '--workspace', file).points,
  );
  expect(after).toEqual(clean);
}, 400_000);

describe('a full disk', () => {
  test('is named, and changes nothing', async () => {
    const { file, photos } = await imported(photosFile(50));
    const filling = changeWorkspace(file, (workspace) => {
      workspace.pragma(`max_page_count = ${workspace.pragma('page_count', { simple: true }) + 2}`);
      addCorpus(workspace, 'More', {
        photos: photoRows(5000, { seed: 2 }).map(([id, user]) => ({ id, user, city: 'X', tags: [] })),
      });
    });
    await expect(filling).rejects.toThrow('the disk is full');
    expect(inspect(file, storedPhotos)).toEqual(photos);
  });

  test.skipIf(!isPosix)('as the system reports it, likewise', async () => {
    const { file, photos } = await imported(photosFile(50));
    const words = [
      process.execPath,
      cliEntry,
      'import',
      photosFile(20_000, { seed: 2 }),
      '--workspace',
      file,
    ];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 1500; exec "$@"', 'sh', ...words], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .* disk (is|may be) full.*\n$/)]);
    expect(inspect(file, storedPhotos)).toEqual(photos);
  });
});

test.skipIf(!isPosix)('a read-only folder is named, for a workspace in it and for a new one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'cicerone-read-only-'));
  copyFileSync((await imported(photosFile(5))).file, join(folder, 'old'));
  chmodSync(folder, 0o555);
  // Root may write anywhere, so the check runs as nobody.
  const code = `
    const { openWorkspace } = await import('./src/main/workspace/workspace.ts');
    new (await import('better-sqlite3')).default(':memory:');
    if (process.getuid() === 0) process.setuid(65534);
    for (const name of ['old', 'new']) try { openWorkspace(process.argv[1] + '/' + name, { create: true }); } catch (error) { console.log(error.message); }`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', code, folder], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  chmodSync(folder, 0o755);
  rmSync(folder, { recursive: true });
  expect(stdout.match(/its folder is read-only/g)).toHaveLength(2);
});

test('a file that is no workspace, or a newer one, is refused and left as it was', async () => {
  const [foreign, { file: newer }, text] = [
    newWorkspaceFile(),
    await imported(photosFile(5)),
    photosFile(50),
  ];
  new Database(foreign).exec('CREATE TABLE mine (x)').close();
  inspect(newer, (workspace) => workspace.pragma('user_version = 999'));
  for (const [file, message] of [
    [text, 'is not a Cicerone workspace'],
    [foreign, 'is not a Cicerone workspace'],
    [newer, 'newer Cicerone'],
  ]) {
    const before = readFileSync(file);
    expect(cicerone('import', text, '--workspace', file)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});

describe('a window and the command line on one workspace', () => {
  test('each sees what the other imported, and imports that start together all arrive', async () => {
    const engine = openEngine(undefined, 1);
    const file = engine.workspace.name;
    const children = [2, 3].map((seed) =>
      once(start('import', photosFile(3000, { seed }), '--workspace', file), 'exit'),
    );
    await engine.call('imports.run', { paths: [photosFile(3000)] });
    expect((await Promise.all(children)).map(([code]) => code)).toEqual([0, 0]);
    const { cities } = await engine.call('workspace.info', {});
    expect(cities[0].photos + cities[1].photos).toBe(9000);
    await engine.close();
  });

  test('a change that waits for another leaves the engine free to answer', async () => {
    const engine = openEngine(undefined, 1);
    let waiting;
    await changeWorkspace(engine.workspace.name, async () => {
      waiting = engine.call('places.chooseStreetMap', { file: null });
      expect(await engine.call('places.streetMap', {})).toBeNull();
    });
    expect(await waiting).toBeNull();
    await engine.close();
  });

  test('during a long change, experiments run on the corpus as it was, and a second change is told to wait', async () => {
    const { file } = await imported(photosFile(1200));
    await changeWorkspace(file, async (workspace) => {
      workspace.exec('DELETE FROM photos');
      const second = spawn(process.execPath, [
        cliEntry,
        'import',
        photosFile(5, { seed: 2 }),
        '--workspace',
        file,
      ]);
      expect(ciceroneJson('evaluate', '--methods', 'po', '--workspace', file)).toMatchObject({ pairs: 2 });
      expect((await second.stderr.toArray()).join('')).toContain('is busy with another change');
    });
  });
});
