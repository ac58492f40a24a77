import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

export interface DistantRedis {
  readonly url: string;
  close(): void;
}

/** A way to a Redis on which every answer takes `milliseconds` longer. */
export async function distantRedis(redisUrl: string, milliseconds: number): Promise<DistantRedis> {
  const { hostname, port } = new URL(redisUrl);
  const server = createServer({ noDelay: true }, (client) => {
    const redis = connect({ host: hostname, port: Number(port), noDelay: true });
    client.pipe(redis);
    redis.on('data', (chunk) => setTimeout(() => client.write(chunk), milliseconds));
    for (const socket of [client, redis]) {
      socket.on('error', () => socket.destroy());
      socket.on('close', () => (socket === client ? redis : client).destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}
