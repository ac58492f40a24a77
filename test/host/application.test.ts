import { once } from 'node:events';
import { createServer } from 'node:http';
import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { fetchApplication } from '../../src/discord/application.ts';

test('a call that Discord never answers is explained in words', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => silent.close().closeAllConnections());
  await once(silent, 'listening');
  const rest = new REST({ api: `http://127.0.0.1:${silent.address().port}`, timeout: 50, retries: 0 });
  await expect(fetchApplication(rest.setToken('token'))).rejects.toThrow('cannot be reached (no answer in time)');
});
