import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchApplication } from '../../src/discord/application.ts';
import { Sender } from '../../src/discord/sender.ts';
import { readTileArt, tileArt } from '../../src/discord/tile-art.ts';
import { TileUploader } from '../../src/discord/tile-uploader.ts';
import { DAY } from '../../src/game/calendar.ts';
import { MODES } from '../../src/game/rules.ts';
import { openBackend } from '../../src/store/open.ts';
import { TILE_SETS } from '../../src/view/tiles.ts';
import { startBot } from '../support/bot-process.ts';
import { until } from '../support/until.ts';
import { callsTo, own, ownDiscord, ownRedis, runVerb, scratchFolder } from './fixtures.ts';

const ALL = await readTileArt();
const ART = ALL.slice(0, TILE_SETS.digits.length + TILE_SETS.pegs.length);
const QUICK = { betweenUploads: 0, whileOthersWork: 10, afterFirstFailure: 10, atRest: 20 };

/** Uploaders that share Discord, a store and a clock, as the processes of one bot do. */
async function fleet(location = { dataDir: scratchFolder() }) {
  const discord = await ownDiscord();
  discord.emoji.items.length = 0;
  const logs = [];
  const log = pino({ level: 'warn' }, { write: (line) => logs.push(line) });
  const backend = await openBackend(location, log);
  onTestFinished(() => backend.close());
  const clock = { now: Date.now() };
  async function launch(art = ART, pauses = QUICK) {
    const sender = new Sender(discord.apiUrl);
    const application = await fetchApplication(sender.restClient(discord.token));
    const parts = { application, backend, ban: sender.ban, clock, log };
    const uploader = new TileUploader({ ...parts, readArt: async () => art, pauses });
    onTestFinished(() => uploader.stop());
    uploader.start();
    return uploader;
  }
  const calls = (method) => callsTo(discord, 'emoji').filter((call) => call.method === method);
  const ledger = async () => (await backend.read([`store:tiles:${calls('GET')[0]?.params[0]}`]))[0].value;
  return { discord, backend, clock, logs, launch, calls, ledger };
}

const hasAll = (uploader) => uploader.tiles.covers(MODES.colors.rules);
const digit = ({ tiles }, symbol) => tiles.symbol(MODES.digits.rules, symbol, false)?.emoji;
const names = (list) => list.map(({ name }) => name);

test.each(['lmdb', 'redis'])(
  'on %s, three processes upload each tile once, in order, and all use them',
  async (store) => {
    const { discord, launch, calls } = await fleet(
      store === 'redis' ? { redisUrl: (await ownRedis()).url } : undefined,
    );
    const uploaders = await Promise.all([launch(), launch(), launch()]);
    await until(() => uploaders.every(hasAll));
    expect(calls('POST').map(({ body }) => body.name)).toEqual(names(ART));
    expect(discord.violations).toEqual([]);
  },
);

test('a process that has its tiles calls nobody', async () => {
  const { discord, backend, launch, ledger } = await fleet();
  await launch(ART, { ...QUICK, atRest: DAY });
  await until(async () => (await ledger())?.busyUntil === 0);
  await sleep(100);
  const [read, before] = [vi.spyOn(backend, 'read'), discord.calls.length];
  await sleep(200);
  expect([read.mock.calls, discord.calls.length]).toEqual([[], before]);
});

test('new art reaches a running process before the old is deleted, and no other emoji is touched', async () => {
  const { discord, clock, launch, calls } = await fleet();
  const foreign = ['d0', 'd0_blue', 'party'].map((name, index) => ({ id: String(index + 1), name }));
  discord.emoji.items.push(...foreign);
  const older = await launch();
  await until(() => hasAll(older));
  const old = digit(older, '0');
  const redrawn = tileArt('d0', ALL.at(-1).png);
  await launch(ART.with(0, redrawn));
  await until(() => digit(older, '0').name === redrawn.name);
  expect(calls('DELETE')).toEqual([]);
  clock.now += DAY;
  await until(() => !names(discord.emoji.items).includes(old.name));
  expect(names(discord.emoji.items)).toEqual(names([...foreign, ...ART.slice(1), redrawn]));
});

test('a tile that was deleted by hand is uploaded again at the next start', async () => {
  const { discord, launch, ledger } = await fleet();
  await launch();
  await until(async () => (await ledger())?.busyUntil === 0);
  const [gone] = discord.emoji.items.splice(3, 1);
  const next = await launch();
  await until(() => ![undefined, gone.id].includes(digit(next, '3')?.id));
  expect(discord.emoji.items).toHaveLength(ART.length);
});

test('a set is used only once it is whole, and failures warn once and lose nothing', async () => {
  const { discord, launch, logs, calls, clock } = await fleet();
  const ticking = setInterval(() => (clock.now += 1000), 10);
  onTestFinished(() => clearInterval(ticking));
  discord.fault = ({ method }) => (method === 'POST' && discord.emoji.items.length === 30 ? 500 : undefined);
  const uploader = await launch();
  await until(() => calls('GET').length > 2);
  expect([uploader.tiles.covers(MODES.digits.rules), hasAll(uploader), logs.length]).toEqual([true, false, 1]);
  discord.fault = undefined;
  await until(() => hasAll(uploader));
  expect(names(discord.emoji.items)).toEqual(names(ART));
});

test.each(['rate limit', 'ban'])('a long %s holds back every process', async (kind) => {
  const { discord, launch, clock, ledger } = await fleet();
  discord.retryAfter = 600;
  let launched = false;
  discord.fault = ({ method }) => {
    if (method !== 'POST' || !launched) return undefined;
    return kind === 'ban' ? void discord.ban(600) : 429;
  };
  await Promise.all([1, 2].map(() => launch(ALL, { ...QUICK, betweenUploads: 50 })));
  launched = true;
  await until(() => discord.calls.some(({ status }) => status === 429));
  await until(async () => (await ledger())?.busyUntil > clock.now + 500_000);
  await sleep(100);
  expect(discord.calls.filter(({ status }) => status === 429)).toHaveLength(1);
});

test('the bot plays and stops while an upload hangs, then draws tiles, and doctor reports both', async () => {
  const [discord, DATA_DIR] = [await ownDiscord(), scratchFolder()];
  const doctor = async () => (await runVerb(discord, { args: ['doctor'] })).output;
  const ann = discord.player('Ann');
  discord.emoji.items.shift();
  expect(await doctor()).toContain(`1 of the ${ALL.length} tiles are missing`);
  discord.fault = ({ route, method }) => (route === 'emoji' && method === 'POST' ? 'nothing' : undefined);
  const stuck = own(await startBot(discord, { env: { DATA_DIR } }));
  await stuck.until(() => callsTo(discord, 'emoji').some(({ method }) => method === 'POST'));
  await ann.run('/mastermind start', { practice: true });
  expect((await ann.guess('1234')).text).toContain('1️⃣2️⃣3️⃣4️⃣');
  expect(await stuck.stop()).toBe(0);

  discord.fault = undefined;
  const bot = own(await startBot(discord, { env: { DATA_DIR } }));
  await bot.until(() => bot.output.includes('Uploaded the tiles'));
  expect((await ann.run('/mastermind board')).text).toContain(`<:${ALL[1].name}:`);
  expect(await doctor()).toContain(`All ${ALL.length} tiles are uploaded`);
});
