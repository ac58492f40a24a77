import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { backup } from '../../src/store/backup.ts';
import { checkStore } from '../../src/store/checkup.ts';
import { decode } from '../../src/store/codec.ts';
import { FORMAT, GATE } from '../../src/store/driver.ts';
import { ensureFormat } from '../../src/store/migrate.ts';
import { openBackend, withDriver } from '../../src/store/open.ts';
import { restore } from '../../src/store/restore.ts';
import { hasRedis } from '../support/redis.ts';
import { crowdOf, fillAsFormat1, LASTING } from './format-1.ts';
import { run } from './processes.ts';
import { bytesAt, clientOf, commit, entriesOf, log, open, plant, stores, tempDir, tempRedis } from './stores.ts';

const [ANN, BOB, CAT] = ['1037976641679464611', '1003267987956194274', '1064631508719449443'];
const HALL = '1045192724198361551';
const DUEL = '1589523788909772830';
const ignore = () => {};
const saved = (key) => LASTING.find((entry) => entry.key === key).value;

/** Every document's value by its key, and every score by `set member`. */
async function contentsOf(location) {
  const entries = await entriesOf(location);
  return Object.fromEntries(
    entries.map((one) =>
      'key' in one ? [one.key, decode(one.content).value] : [`${one.set} ${one.member}`, one.score],
    ),
  );
}

async function migrated(location) {
  await (await openBackend(location, log)).close();
  return contentsOf(location);
}

for (const { name, available, create } of stores) {
  async function oldStore(entries = LASTING) {
    const location = await create();
    await fillAsFormat1(location, entries);
    return location;
  }

  describe.skipIf(!available)(name, () => {
    test('opening gives each document its new shape, and changes nothing else', async () => {
      const location = await oldStore([...LASTING, { key: 'reply:1', value: { followUp: {} }, ttl: 600_000 }]);
      const before = await contentsOf(location);
      const after = await migrated(location);
      const changed = Object.keys(before).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
      expect(new Set(changed.map((key) => key.split(':')[0]))).toEqual(
        new Set(['store', 'game', 'player', 'duel', 'reply']),
      );
      expect(after['reply:1']).toBeUndefined();
      expect(after['game:1589523797298380849']).not.toHaveProperty('code');
      expect(after['game:1589523787232051226'].day).toBe(20822);
      expect(after['game:1589523793104076840'].difficulty).toBe(4);
      expect(after['game:1589523798976102452']).toEqual(saved('game:1589523798976102452'));
      expect(after[`game:${DUEL}-0`]).toEqual({ ...saved(`game:${DUEL}-0`), duel: undefined, match: DUEL });
      const { sides, ...duel } = saved(`duel:${DUEL}`);
      expect(after[`duel:${DUEL}`]).toEqual({ ...duel, entrants: sides });
      const { seats, finished, ...ann } = saved(`player:${ANN}`);
      const words = { id: seats[0].game, kind: 'solo', channel: HALL };
      expect(after[`player:${ANN}`]).toEqual({ ...ann, running: [words], focus: [{ ...words, since: 0 }] });
      expect(after[`history:${ANN}`].map(({ kind }) => kind)).toEqual(['duel', 'daily', 'solo', 'solo', 'solo']);
      expect(after[`history:${CAT}`]).toMatchObject([{ guesses: 1, solved: true, fair: true, at: 1799042402600 }]);
      expect(after[`history:${BOB}`]).toBeUndefined();
      expect(after['past-dailies:digits']).toEqual({ 8503: 20822 });
      const boards = new Set(LASTING.flatMap(({ set }) => (set?.startsWith('board:') ? set : [])));
      expect([...boards].map((set) => after[`deadlines ${set}`])).toEqual(Array(22).fill(0));
    });

    test('an undecided duel gets a card and counts no game twice, and an unseen game is not in focus', async () => {
      const { end, sides, ...duel } = saved(`duel:${DUEL}`);
      const seats = [
        { game: 'a', kind: 'duel', channel: HALL, unseen: true },
        { game: 'b', kind: 'solo', channel: HALL },
        { game: 'c', kind: 'daily', channel: HALL },
        { game: 'd', kind: 'channel', channel: HALL },
      ];
      const after = await migrated(
        await oldStore([
          ...LASTING,
          { key: `duel:${DUEL}`, value: { ...duel, sides: [sides[0], { player: sides[1].player }] } },
          { key: 'duel:quit', value: { ...duel, id: 'quit', sides: [{ player: sides[0].player }, sides[1]] } },
          { key: `player:${BOB}`, value: { ...saved(`player:${BOB}`), seats } },
        ]),
      );
      expect(after[`duel:${DUEL}`].card).toEqual({ channel: HALL, access: 'post' });
      expect(after[`duel:${DUEL}`].entrants.map(({ counted }) => counted)).toEqual([true, undefined]);
      expect(after['duel:quit'].entrants.map(({ counted }) => counted)).toEqual([undefined, undefined]);
      const { running, focus } = after[`player:${BOB}`];
      expect([running, focus].map((games) => games.map(({ id }) => id).join(''))).toEqual(['abcd', 'bd']);
    });

    test('damaged documents keep their bytes', async () => {
      const location = await oldStore();
      const damaged = {
        [`player:${ANN}`]: JSON.stringify({ value: { ...saved(`player:${ANN}`), settings: 7 } }),
        [`game:${DUEL}-0`]: JSON.stringify({ value: { ...saved(`game:${DUEL}-0`), code: '1' } }),
        [`duel:${DUEL}`]: Buffer.from([0xff, 0xfe]),
        'daily:2027-01-04:digits': '{"value":null}',
        'index:nobody': 'no set',
      };
      for (const [key, content] of Object.entries(damaged)) await plant(location, key, content);
      expect((await migrated(location))[`history:${ANN}`]).toHaveLength(4);
      for (const [key, bytes] of Object.entries(damaged))
        expect(await bytesAt(location, key)).toEqual(Buffer.from(bytes));
    });

    test('a migration that stops after any commit, or is killed, or runs in four places at once, ends the same', async () => {
      const crowd = [...crowdOf(150)];
      const expected = await migrated(await oldStore(crowd));
      let allowed = 0;
      for (let stopped = true; stopped; allowed++) {
        const location = await oldStore(crowd);
        let left = allowed;
        stopped = await withDriver(location, log, async (driver, backend) => {
          const apply = driver.apply.bind(driver);
          driver.apply = (changes) => (left-- > 0 ? apply(changes) : Promise.reject(new Error('stopped')));
          await ensureFormat(driver, backend, log).catch(({ message }) => expect(message).toBe('stopped'));
          return left < 0;
        });
        expect(await migrated(location)).toEqual(expected);
      }
      expect(allowed).toBeGreaterThan(5);

      const killed = await oldStore(crowd);
      expect((await run('dying-migration.js', killed).ended)[1]).toBe('SIGKILL');
      await expect(backup(killed, join(await tempDir(), 'b'), log, ignore)).rejects.toThrow(/half migrated/);
      expect((await checkStore(killed, log))[0].text).toMatch(/half migrated/);
      expect(await migrated(killed)).toEqual(expected);

      const shared = await oldStore(crowd);
      await Promise.all([1, 2, 3, 4].map(() => open(shared)));
      expect(await contentsOf(shared)).toEqual(expected);
    }, 120_000);

    test('a process that lags behind in a migration does not undo what has been played since', async () => {
      const location = await oldStore();
      await withDriver(location, log, async (driver, backend) => {
        const apply = driver.apply.bind(driver);
        let overtaken: Promise<unknown> | undefined;
        driver.apply = async (changes) => {
          if (changes.writes.some(({ key }) => key === `player:${ANN}`)) {
            overtaken ??= open(location).then((other) => other.set(`player:${ANN}`, 'played'));
            await overtaken;
          }
          return apply(changes);
        };
        await ensureFormat(driver, backend, log);
      });
      expect((await contentsOf(location))[`player:${ANN}`]).toBe('played');
    });

    test('doctor and backup leave format 1 as it is, and a restore or a start migrates it and says so', async () => {
      const [location, other] = [await oldStore(), await create()];
      const before = await contentsOf(location);
      const file = join(await tempDir(), 'backup');
      const formatOfBackup = async (from) => {
        await backup(from, file, log, ignore, { force: true });
        return JSON.parse(readFileSync(file, 'utf8').split('\n')[0]).format;
      };
      expect((await checkStore(location, log))[0]).toMatchObject({
        level: 'warning',
        text: expect.stringContaining('format 1'),
      });
      expect(await formatOfBackup(location)).toBe(1);
      expect({ ...(await contentsOf(location)), 'store:identity': undefined }).toEqual(before);

      const stages = new Set();
      await restore(other, file, log, (_, migrating) => stages.add(migrating));
      expect(stages).toContain(true);
      const lines: string[] = [];
      await (await openBackend(location, pino({}, { write: (line) => lines.push(line) }))).close();
      expect(lines.join('')).toMatch(/from format 1 to format 2.*"entries":\d.*has format 2/s);
      const [opened, restored] = [await contentsOf(location), await contentsOf(other)];
      for (const key of [FORMAT, GATE, `player:${BOB}`, `history:${ANN}`]) expect(restored[key]).toEqual(opened[key]);
      expect(await formatOfBackup(other)).toBe(2);
    });

    test('once a newer release has stamped the store, every call fails and changes nothing', async () => {
      const location = await oldStore();
      const backend = await open(location);
      await plant(location, FORMAT, '{"value":3}');
      const before = await contentsOf(location);
      const refusal = /^[^\n]*format 3.*Upgrade mastermind-bot\.$/;
      await expect(backend.read([`player:${ANN}`])).rejects.toThrow(refusal);
      await expect(backend.superseded).rejects.toThrow(refusal);
      await expect(backend.set('a', 1)).rejects.toThrow(refusal);
      await expect(commit(backend, { moves: [{ from: `player:${ANN}`, to: 'b' }] })).rejects.toThrow(refusal);
      await expect(backup(location, join(await tempDir(), 'b'), log, ignore)).rejects.toThrow(refusal);
      expect(await contentsOf(location)).toEqual(before);
    });
  });
}

test.skipIf(!hasRedis)('release 1.0.0 loses no commit to a migration, and makes none after it has begun', async () => {
  const location = { redisUrl: (await tempRedis()).url };
  await fillAsFormat1(location, [...LASTING, ...crowdOf(150)]);
  const client = await clientOf(location.redisUrl);
  // The test that every script of that release begins with, and then a write in its format.
  const script = `if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end redis.call('SET', KEYS[2], ARGV[1]) return 1`;
  const commitAsOld = (rating) =>
    client.eval(script, {
      keys: ['{mastermind}:store:restoring', `{mastermind}:player:${ANN}`],
      arguments: [JSON.stringify({ value: { ...saved(`player:${ANN}`), rating } })],
    });
  const opening = commitAsOld(0).then(() => open(location));
  let rating = 0;
  while (await commitAsOld(rating + 1)) rating++;
  // That release's `restore` would take over the gate, but for this.
  expect(JSON.parse(await client.get('{mastermind}:store:format')).value).toBe(2);
  await opening;
  expect(await commitAsOld(-1)).toBe(0);
  expect((await contentsOf(location))[`player:${ANN}`]).toMatchObject({ rating, running: [{ kind: 'solo' }] });
});
