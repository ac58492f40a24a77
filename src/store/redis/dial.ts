import { isIP } from 'node:net';
import { createCluster, RedisClient, type RedisClientOptions, type RedisClientType } from '@redis/client';
import { ignoreRefusal, isASentinel } from './failure.ts';
import { MARK } from './keys.ts';
import type { Sender } from './scripts.ts';

/** A cluster may announce an address that this host cannot reach. This leaves time to try a direct link instead. */
const NODE_CONNECT_MS = 2000;
/** The client writes one buffer in each turn of the event loop. Node's 16 KiB hold a dozen commits, too few for a long turn. */
const WRITE_BUFFER = 2 ** 20;

/** Not every provider speaks RESP 3. `Connection` notices a silent link, so a command needs no timer of its own. */
const PROTOCOL = { RESP: 2, commandOptions: { timeout: undefined } } as const;

/** The library's `createClient` would build a class of all its commands for each new address, which is slow. */
const createClient = RedisClient.factory(PROTOCOL);

type None = Record<never, never>;
export type Client = RedisClientType<None, None, None, typeof PROTOCOL.RESP>;

/** A connection to the server that holds the bot's keys. It ends when any of its sockets breaks. */
export interface Link extends Sender {
  /** The client of that one server, which follows no redirect. */
  primary(): Promise<Client>;
  /** The URLs of a cluster's nodes, any of which can name the primary after this one has died. */
  readonly nodes: readonly URL[];
}

/**
 * Connects to a single server or a cluster, whichever is at `url`. A broken socket aborts `life`, and aborting it
 * destroys every socket. `certified` is the host name that certificates must bear.
 */
export async function dial(url: URL, certified: string, verifyTls: boolean, life: AbortController): Promise<Link> {
  const common = { reconnectStrategy: false, signal: life.signal, highWaterMark: WRITE_BUFFER } as const;
  // Hosted Redis often routes by the TLS server name, which Node does not send unasked.
  const servername = isIP(withoutBrackets(certified)) ? undefined : certified;
  const tls = { tls: true, servername, ...(!verifyTls && { rejectUnauthorized: false }) } as const;
  const options = {
    ...PROTOCOL,
    disableOfflineQueue: true,
    socket: url.protocol === 'rediss:' ? { ...common, ...tls } : common,
  };

  const client: Client = createClient({ ...options, url: url.href });
  await client.on('error', (error) => life.abort(error)).connect();
  const [hello] = await Promise.all([client.hello(2).catch(ignoreRefusal), client.ping()]);
  if (hello?.mode === 'sentinel') throw isASentinel(url);

  const direct: Link = { sendCommand: client.sendCommand.bind(client), primary: async () => client, nodes: [] };
  if (hello?.mode !== 'cluster') return direct;
  try {
    const link = await joinCluster(client, url, options, life);
    client.destroy();
    return link;
  } catch {
    // Behind a proxy or a mapped port the announced addresses cannot be reached, but this node may hold the keys
    // itself.
    await client.exists(MARK);
    return direct;
  }
}

/** The cluster client follows redirects. It does not look for a new primary when one dies, so that ends the link. */
async function joinCluster(
  seed: Client,
  url: URL,
  options: Pick<RedisClientOptions, 'disableOfflineQueue' | 'socket'>,
  life: AbortController,
): Promise<Link> {
  const [shards, slot] = await Promise.all([seed.clusterSlots(), seed.clusterKeySlot(MARK)]);
  const host = withoutBrackets(url.hostname);
  const port = Number(url.port || 6379);
  const cluster = createCluster({
    rootNodes: [{ socket: { host, port } }],
    minimizeConnections: true,
    ...PROTOCOL,
    // A node that has met no other does not know its own address.
    nodeAddressMap: (address) => (address.startsWith(':') ? { host, port } : undefined),
    defaults: {
      disableOfflineQueue: options.disableOfflineQueue,
      username: seed.options?.username,
      password: seed.options?.password,
      socket: { ...options.socket, connectTimeout: NODE_CONNECT_MS },
    },
  });
  // A failed search for the nodes also rejects the call that began it.
  await cluster.on('error', () => undefined).connect();
  const link: Link = {
    sendCommand: (args, commandOptions) => cluster.sendCommand(MARK, false, args, commandOptions),
    async primary(): Promise<Client> {
      const shard = cluster.slots[slot];
      if (!shard) throw new Error('CLUSTERDOWN Hash slot not served');
      return cluster.nodeClient(shard.master);
    },
    nodes: shards.flatMap(({ master, replicas }) => [master, ...replicas]).map((node) => urlOf(node, url)),
  };
  await link.sendCommand(['EXISTS', MARK]);
  cluster.on('node-error', (error) => life.abort(error));
  return link;
}

function urlOf({ host, port }: { host: string; port: number }, seed: URL): URL {
  return Object.assign(new URL(seed), { hostname: isIP(host) === 6 ? `[${host}]` : host, port });
}

function withoutBrackets(hostname: string): string {
  return hostname.replace(/[[\]]/g, '');
}
